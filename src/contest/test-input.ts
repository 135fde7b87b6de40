/**
 * Turns one input into a test: decides whether it is valid, what a program is given, and what the program should print. The
 * editor and the command share this.
 */
import type { Puzzle } from '../core/puzzle';
import { writeContest } from '../format/layouts/contest/layout';
import type { ReportStyle } from '../format/layouts/names';
import { error, hasErrors, type Problem } from '../format/problems/problem';
import { reportFormOf, writeReport, type Solution } from '../format/reports/report';
import { analyse } from '../language/analyse';
import { solvedAmong, type Analysis, type AnalysisOptions } from '../language/analysis';
import { firstError, type Diagnostic } from '../language/features/diagnostics';
import {
  compareAnswers,
  withPlainLineEnds,
  type AnswerFileComparison,
  type StoredAnswers,
} from './answer-file';
import { HEAD_LENGTH } from './data-folder';

export interface TestCase {
  /** The text for the program's standard input. */
  readonly input: string;
  /** The solved puzzles, numbered as the program should number them. */
  readonly solutions: readonly Solution[];
  readonly report: ReportStyle;
  /** The right output, if it is not our own report. There are then no `solutions`. */
  readonly expected?: string;
  /** The answer file beside the input. It decides no verdict, but may explain one. */
  readonly stored?: StoredAnswers;
}

const START = { start: 0, end: 0 };
export const NO_GRID = error('not-a-puzzle', START, 'Expected a word search; this file has no grid.');
export const NO_WORDS = error(
  'not-a-puzzle',
  START,
  'Expected a grid and the words to find in it; this input lists no words.',
);

export function wordCountOf({ solutions }: TestCase): number {
  return solutions.reduce((sum, { words }) => sum + words.length, 0);
}

/** Whether a file whose name doesn't tell, such as `01.in`, is a word search: it has a grid that holds most of its words. */
export function isWordSearch(head: string): boolean {
  const analysis = analyse(head);
  const hidesItsWords = solvedAmong(analysis).some(({ grid, words, matches }) => {
    const found = words.filter((word, index) => word.length > 2 && matches[index].count > 0);
    return grid.rows > 1 && found.length > words.length / 2;
  });
  return hidesItsWords && (analysis.layout.isJudgeInput || !hasErrors(analysis));
}

/** The part that a file with no errors still lacks to be a test. It is not a problem while someone is writing a new file. */
export function missingPartOf(analysis: Analysis): 'grid' | 'words' | undefined {
  if (hasErrors(analysis)) return undefined;
  if (analysis.puzzles.length === 0) return 'grid';
  const hasWords = analysis.layout.isJudgeInput || analysis.puzzles.some(({ words }) => words.length > 0);
  return hasWords ? undefined : 'words';
}

export function withError(analysis: Analysis, problem: Problem): Analysis {
  return { ...analysis, problems: [problem, ...analysis.problems] };
}

/** The analysis of a file that is about to be answered or run, for which a missing part is an error. */
export function asTestInput(analysis: Analysis): Analysis {
  const missing = missingPartOf(analysis);
  return missing ? withError(analysis, missing === 'grid' ? NO_GRID : NO_WORDS) : analysis;
}

export function compareWithSavedAnswers(
  analysis: Analysis,
  saved: Uint8Array | undefined,
): AnswerFileComparison {
  if (hasErrors(asTestInput(analysis))) return { state: 'invalid-input' };
  const style = analysis.layout.report;
  return compareAnswers(
    saved,
    writeReport(solvedAmong(analysis), style),
    reportFormOf(style, analysis.puzzles.at(0)?.rules),
  );
}

/**
 * Makes a test of the whole input, or of the puzzle at `index`. An input with an error has no right output, so it gives the
 * error.
 */
export function testCaseOf(analysis: Analysis, index?: number): TestCase | { readonly error: Diagnostic } {
  const puzzle = index === undefined ? undefined : analysis.puzzles.at(index);
  const solutions = solvedAmong(analysis, index).map((solved, at) => ({ ...solved, number: at + 1 }));
  // The words of a second file are analysed after the text and a line end, and are no part of the program's input.
  const { wordListAt = analysis.text.length + 1 } = analysis.options ?? {};
  const input =
    index === undefined ? asJudgeStoresIt(analysis.text.slice(0, wordListAt - 1)) : writeContest(solutions);
  const testCase = { input, solutions, report: analysis.layout.report };
  // An error in another puzzle doesn't keep this one from running.
  if (puzzle?.grid && !hasErrors(analyse(input, { contest: analysis.options?.contest }))) return testCase;

  const checked = asTestInput(analysis);
  const fromPuzzleOn = checked.problems.filter(({ span }) => span.start >= (puzzle?.source.span.start ?? 0));
  const found = firstError({ ...checked, problems: fromPuzzleOn }) ?? firstError(checked);
  if (found) return { error: found };
  return solutions.length > 0 ? testCase : { error: NO_GRID };
}

/** Makes a test of any problem from its stored answers. If those equal our own report, mistakes can be explained word by word. */
export function testCaseWithAnswers(input: string, expected: string, options: AnalysisOptions): TestCase {
  const ours = isWordSearch(input.slice(0, HEAD_LENGTH)) ? testCaseOf(analyse(input, options)) : undefined;
  const isOurReport = ours && !('error' in ours) && writeReport(ours.solutions, ours.report) === expected;
  return isOurReport ? { ...ours, input } : { input, solutions: [], report: 'contest', expected };
}

/** Gives the text LF line ends and a final line end, and removes comments, which only wsp understands. */
function asJudgeStoresIt(text: string): string {
  return withPlainLineEnds(text)
    .replace(/[^\n]$/, '$&\n')
    .replace(/^[ \t]*#.*\n/gm, '');
}

/** The smallest input to debug a wrong answer with: that puzzle with that one word. */
export function minimalInput({ grid, rules }: Puzzle, word: string): string {
  return writeContest([{ grid, rules, words: [word] }]);
}
