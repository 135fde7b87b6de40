import { binaryFile } from './problems/binary';
import { isContest } from './layouts/contest/is-contest';
import { readSize } from './layouts/contest/numbers';
import { readContest } from './layouts/contest/read-contest';
import { isDash } from './layouts/dash/is-dash';
import { readDash } from './layouts/dash/read-dash';
import { readDirectives, settingsOf, type Directive } from './directives';
import type { Layout } from './layouts/layout';
import { LIMITS } from './problems/limits';
import { splitLines, type Line } from './text/lines';
import type { ParseOptions, ReaderInput, ReaderOutput } from './parsed';
import { readPlain } from './layouts/plain/read-plain';
import type { Problem } from './problems/problem';
import { ProblemList, type ProblemReport } from './problems/problem-list';
import { fileTooLarge, tooManyLines, tooManyPuzzles } from './problems/too-large';
import { readWordList } from './list/word-list';

export interface ParsedFile extends ReaderOutput, ProblemReport {
  readonly layout: Layout;
}

const READERS: Readonly<Record<Layout, (input: ReaderInput) => ReaderOutput>> = {
  contest: readContest,
  dash: readDash,
  plain: readPlain,
};

/** Reads any text, and never throws. A file with nothing but comments and directives has no puzzles and no problem. */
export function parse(text: string, options: ParseOptions = {}): ParsedFile {
  if (options.wordListAt !== undefined) return parseWithWordList(text, options.wordListAt, options);
  if (text.length > LIMITS.fileBytes) return unreadable(fileTooLarge());
  const binary = binaryFile(text, 'a word search');
  if (binary) return unreadable(binary);
  const lines = splitLines(text, LIMITS.lines);
  if (!lines) return unreadable(tooManyLines());

  const problems = new ProblemList(options);
  const directives = readDirectives(lines.directives, problems);
  const layout = options.layout ?? settingsOf(directives).layout ?? detectLayout(lines.content, directives);
  const tooMany =
    lines.content.length > LIMITS.puzzles && tooManyPuzzles(countPuzzles(lines.content, layout));
  if (tooMany) return unreadable(tooMany);
  const input = { text, lines, directives, options, problems };
  const read = lines.content.length > 0 ? READERS[layout](input) : { puzzles: [] };
  return { layout, ...read, ...problems.report() };
}

function parseWithWordList(text: string, wordListAt: number, options: ParseOptions): ParsedFile {
  const file = parse(text.slice(0, wordListAt), { ...options, wordListAt: undefined });
  const list = readWordList(text, wordListAt);
  const problems = new ProblemList(options);
  problems.addReport(file);
  problems.addReport(list);
  const puzzles = file.puzzles.map((puzzle) => ({
    ...puzzle,
    words: puzzle.words.concat(list.words),
    source: { ...puzzle.source, words: puzzle.source.words.concat(list.sources) },
  }));
  return { ...file, puzzles, ...problems.report() };
}

/** By their size lines or the lines between them, without reading them. */
function countPuzzles(content: readonly Line[], layout: Layout): number {
  const startsPuzzle = (line: Line): boolean =>
    layout === 'contest' ? readSize(line) !== undefined : line.text === '---';
  return content.reduce((count, line) => count + Number(startsPuzzle(line)), Number(layout !== 'contest'));
}

function detectLayout(content: readonly Line[], directives: readonly Directive[]): Layout {
  if (isContest(content)) return 'contest';
  return isDash(content) && !directives.some(({ name }) => name === 'words') ? 'dash' : 'plain';
}

/** A file of which nothing can be read. */
export function unreadable(problem: Problem): ParsedFile {
  return { layout: 'plain', puzzles: [], problems: [problem], moreProblems: 0 };
}
