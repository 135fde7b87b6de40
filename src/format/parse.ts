import { binaryFile } from './binary';
import { isContest } from './contest/is-contest';
import { readContest } from './contest/read-contest';
import { readDirectives, settingsOf } from './directives';
import type { Layout } from './layout';
import { LIMITS } from './limits';
import { splitLines } from './lines';
import type { ParseOptions, ReaderOutput } from './parsed';
import type { Problem } from './problem';
import { ProblemList, type ProblemReport } from './problem-list';
import { fileTooLarge, tooManyLines } from './too-large';

export interface ParsedFile extends ReaderOutput, ProblemReport {
  readonly layout: Layout;
}

/** Reads any text, and never throws. A file with nothing but comments and directives has no puzzles and no problem. */
export function parse(text: string, options: ParseOptions = {}): ParsedFile {
  if (text.length > LIMITS.fileBytes) return unreadable(fileTooLarge());
  const binary = binaryFile(text, 'a word search');
  if (binary) return unreadable(binary);
  const lines = splitLines(text, LIMITS.lines);
  if (!lines) return unreadable(tooManyLines());

  const problems = new ProblemList(options);
  const directives = readDirectives(lines.directives, problems);
  const layout =
    options.layout ?? settingsOf(directives).layout ?? (isContest(lines.content) ? 'contest' : 'plain');
  const read =
    lines.content.length > 0 ? readContest({ text, lines, directives, options, problems }) : { puzzles: [] };
  return { layout, ...read, ...problems.report() };
}

/** A file of which nothing can be read. */
export function unreadable(problem: Problem): ParsedFile {
  return { layout: 'plain', puzzles: [], problems: [problem], moreProblems: 0 };
}
