/** Prints a file's problems and an output's mistakes, as text or as JSON. */
import type { Mistake } from '../contest/judge/mistake';
import { counted, listed } from '../core/wording';
import { COLUMN_ORDERS, type ColumnOrder } from '../format/list/clues';
import type { WordList } from '../format/list/word-list';
import {
  hasErrors,
  warning,
  type ProblemCode,
  type ProblemReport,
  type Severity,
} from '../format/problems/problem';
import type { Edit } from '../format/text/edit';
import { byPosition, positionFinder } from '../format/text/span';
import { EXIT } from './exit';
import { writeOutput } from './output';
import { printMessage } from './streams';

const COLUMN_EXPLANATIONS: Readonly<Record<ColumnOrder, string>> = {
  words: 'Every column was read as words to hide',
  'word,clue': 'The first column was read as the words, and the second as their clues',
  'clue,word': 'The first column was read as the clues, and the second as their words',
};

/** A puzzle file, or a dictionary. */
export interface CheckedFile {
  readonly name: string;
  readonly analysis: ProblemReport & { readonly text: string };
}

/** Scripts rely on this shape. Lines and columns count from 1. */
interface ProblemJson {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
  readonly fixes?: readonly FixJson[];
}

/** Scripts rely on this shape. Its offsets count UTF-16 units from 0. */
interface FixJson {
  readonly title: string;
  readonly safe: boolean;
  readonly edits: readonly Edit[];
}

export interface ProblemsJson {
  readonly problems: readonly ProblemJson[];
  /** It is present only when some problems were left out. */
  readonly moreProblems?: number;
}

export function problemsJson({ name, analysis }: CheckedFile): ProblemsJson {
  const positionOf = positionFinder(analysis.text);
  const problems = analysis.problems.map(({ span, severity, code, message }) => {
    const { line, column } = positionOf(span.start);
    return { file: name, line: line + 1, column: column + 1, severity, code, message };
  });
  return { problems, moreProblems: analysis.moreProblems || undefined };
}

export function problemsWithFixesJson(file: CheckedFile): ProblemsJson {
  const report = problemsJson(file);
  const fixesAt = (index: number): FixJson[] =>
    (file.analysis.problems[index].fixes?.() ?? []).map(({ title, safe = false, edits }) => ({
      title,
      safe,
      edits: edits.toSorted(byPosition).map(({ start, end, text }) => ({ start, end, text })),
    }));
  return {
    ...report,
    problems: report.problems.map((problem, index) => ({ ...problem, fixes: fixesAt(index) })),
  };
}

/** Several files' problems as one result. */
export function mergeProblems(reports: readonly ProblemsJson[]): ProblemsJson {
  return {
    problems: reports.flatMap(({ problems }) => problems),
    moreProblems: reports.reduce((sum, { moreProblems = 0 }) => sum + moreProblems, 0) || undefined,
  };
}

export function printProblems(file: CheckedFile): void {
  const { problems, moreProblems } = problemsJson(file);
  const lines = problems.map(
    (p) => `${p.file}:${p.line}:${p.column}: ${p.severity}: ${p.message} [${p.code}]\n`,
  );
  if (moreProblems) lines.push(`${file.name}: and ${counted(moreProblems, 'more problem')}.\n`);
  if (lines.length > 0) printMessage(lines.join(''));
}

/** Sets the exit code if the file has errors, and says whether it has. */
export function failOnErrors({ analysis }: CheckedFile): boolean {
  const failed = hasErrors(analysis);
  if (failed) process.exitCode ??= EXIT.failed;
  return failed;
}

/** With errors in the input, the valid puzzles are still reported, but on standard output: the `-o` file is kept. */
export function writeResult(file: CheckedFile, result: string, path: string | undefined): void {
  writeOutput(result, failOnErrors(file) ? undefined : path);
}

/**
 * The problems of a word list. A command can't ask what the columns hold, so if that was guessed, a warning says how
 * they were read. `spell` writes a choice as the user would give it, such as `--columns words`.
 */
export function wordListReport(
  text: string,
  list: WordList,
  spell: (order: ColumnOrder) => string,
): CheckedFile['analysis'] {
  if (!list.columnGuess) return { ...list, text };
  const { order, example } = list.columnGuess;
  const others = COLUMN_ORDERS.filter((other) => other !== order).map(spell);
  const message = `${COLUMN_EXPLANATIONS[order]}. To confirm that, give ${spell(order)}; otherwise ${listed(others, 'or')}.`;
  return { ...list, text, problems: [...list.problems, warning('ambiguous-layout', example, message)] };
}

/** Scripts rely on this shape. */
export function mistakesJson(mistakes: readonly Mistake[]): object[] {
  return mistakes.map(({ puzzle, word, line, kind, message }) => ({ puzzle, word, line, kind, message }));
}

/** One line for each of the first `most` mistakes, with the output's name and line number. */
export function mistakeLines(name: string, mistakes: readonly Mistake[], most: number): string[] {
  const lines = mistakes
    .slice(0, most)
    .map(
      ({ puzzle, line, kind, message }) =>
        `${name}:${line}: ${puzzle === null ? '' : `puzzle ${puzzle}: `}${message} [${kind}]`,
    );
  const more = mistakes.length - lines.length;
  return more > 0 ? [...lines, `${name}: and ${counted(more, 'more mistake')}.`] : lines;
}

export function asLines(lines: readonly (string | undefined)[]): string {
  return lines.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join('');
}
