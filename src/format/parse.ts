/** The entry point for reading a puzzle file: checks the limits, picks the layout, and runs its reader. */
import { rowTexts } from '../core/grid';
import { readDirectives, settingsOf } from './directives';
import { gridTest } from './grid/grid-test';
import type { Layout } from './layouts/layout';
import { detectLayout, LAYOUTS } from './layouts/registry';
import { readWordList } from './list/word-list';
import type { ParseOptions, ReaderOutput } from './parsed';
import { LIMITS } from './problems/limits';
import { error, ProblemList, type Problem, type ProblemReport } from './problems/problem';
import {
  binaryFile,
  fileTooLarge,
  tooManyLines,
  tooManyPuzzles,
  tooManySearches,
  tooManyWords,
} from './problems/too-large';
import { splitLines, type Lines } from './text/lines';

export interface ParsedFile extends ReaderOutput, ProblemReport {
  readonly layout: Layout;
}

/** Reads any text, and never throws. A file with nothing but comments and directives has no puzzles and no problem. */
export function parse(text: string, options: ParseOptions = {}): ParsedFile {
  if (options.wordListAt !== undefined) return parseWithWordList(text, options.wordListAt, options);
  if (text.length > LIMITS.fileBytes) return unreadable(fileTooLarge());
  const binary = binaryFile(text, 'a word search');
  if (binary) return unreadable(binary);
  const lines = splitLines(text, LIMITS.lines);
  return lines ? parseLines(text, lines, options) : unreadable(tooManyLines());
}

/** Reads these lines of a text. They may leave out some whole puzzles, which still count as the file's. */
export function parseLines(
  text: string,
  lines: Lines,
  options: ParseOptions,
  puzzlesLeftOut = 0,
): ParsedFile {
  const problems = new ProblemList(options);
  const directives = readDirectives(lines.directives, problems);
  const pinned = options.layout ?? settingsOf(directives).layout;
  const hasRulesFile = (options.contest ?? options.rulesError) !== undefined;
  const layout = pinned ? LAYOUTS[pinned] : detectLayout(lines.content, directives, hasRulesFile);
  if (layout.isJudgeInput && options.rulesError !== undefined)
    return {
      ...unreadable(error('rules', { start: 0, end: lines.content.at(0)?.end ?? 0 }, options.rulesError)),
      layout,
    };
  const tooMany = lines.content.length > LIMITS.puzzles && tooManyPuzzles(layout.countPuzzles(lines.content));
  if (tooMany) return unreadable(tooMany);
  const input = { text, lines, directives, options, problems, puzzlesLeftOut };
  const read: ReaderOutput = lines.content.length > 0 ? layout.read(input) : { puzzles: [] };
  const words = layout.isJudgeInput ? 0 : read.puzzles.reduce((sum, puzzle) => sum + puzzle.words.length, 0);
  const tooLong = tooManyWords(words);
  return tooLong ? unreadable(tooLong) : { layout, ...read, ...problems.report() };
}

function parseWithWordList(text: string, wordListAt: number, options: ParseOptions): ParsedFile {
  const file = parse(text.slice(0, wordListAt), { ...options, wordListAt: undefined });
  // The grid of a single puzzle tells `fern moss` from `ice cream`, as it would for a list below it.
  const grid = file.puzzles.length === 1 ? file.puzzles[0].grid : undefined;
  const isInGrid = grid && gridTest(rowTexts(grid).map((packed) => ({ packed, width: grid.columns })));
  const list = readWordList(text, { start: wordListAt, isInGrid });
  const tooMany = tooManySearches(file.puzzles.length, list.words.length, {
    start: wordListAt,
    end: wordListAt,
  });
  if (tooMany) return unreadable(tooMany);
  const problems = new ProblemList(options);
  problems.addReport(file);
  problems.addReport(list);
  const puzzles = file.puzzles.map((puzzle) => ({
    ...puzzle,
    words: puzzle.words.concat(list.words),
    clues:
      (puzzle.clues ?? list.clues) &&
      [puzzle, list].flatMap(({ words, clues }) => clues ?? words.map(() => undefined)),
    source: { ...puzzle.source, words: puzzle.source.words.concat(list.sources) },
  }));
  return { ...file, puzzles, ...problems.report() };
}

/** A file of which nothing can be read. */
export function unreadable(problem: Problem): ParsedFile {
  return { layout: LAYOUTS.plain, puzzles: [], problems: [problem], moreProblems: 0 };
}
