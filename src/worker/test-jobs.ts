/** Both ends of a test: what a program is given, and what is made of its run. No setting but `tokens` changes a verdict. */
import { diagnoseFailures } from '../contest/judge/pattern';
import { withPlainLineEnds } from '../contest/answer-file';
import { gradeExecution, inputForProgram, type Execution, type TestResult } from '../contest/run/test-result';
import { writeContest } from '../format/layouts/contest/write-contest';
import { LIMITS } from '../format/problems/limits';
import { writeReport, type Solution } from '../format/reports/report';
import { positionFinder } from '../format/text/positions';
import type { Span } from '../format/text/span';
import { analyse } from '../language/analyse';
import { solvedAmong, type Analysis } from '../language/analysis';
import { firstError } from '../language/features/diagnostics';
import type { PlacedMistake } from './contest-jobs';

/** A whole input, or the puzzle at one index of it. */
export interface TestSource {
  readonly text: string;
  readonly index?: number;
}

export interface FinishedTest extends TestSource {
  readonly execution: Execution;
  readonly tokens: boolean;
}

export interface TestReport extends Omit<TestResult, 'mistakes'> {
  /** The first ones. Each is placed at its word in the input, and has its puzzle's number there. */
  readonly mistakes: readonly PlacedMistake[];
  /** For an output that was compared and refused. */
  readonly difference?: { readonly expected: string; readonly actual: string };
}

/** The text for standard input, or the error that leaves it without a right output. */
export function prepareTest(source: TestSource): { input: string } | { error: string; line: number } {
  const analysis = analyse(source.text);
  const input =
    source.index === undefined
      ? inputForProgram(source.text)
      : writeContest(solvedAmong(analysis, source.index));
  const puzzle = source.index === undefined ? undefined : analysis.puzzles.at(source.index);
  // An error in another puzzle doesn't keep this one from running.
  const error =
    puzzle?.grid && !firstError(analyse(input)) ? undefined : errorNear(analysis, puzzle?.source.span);
  if (error) return { error: error.message, line: positionFinder(source.text)(error.span.start).line };
  return solvedAmong(analysis, source.index).length > 0 ? { input } : { error: 'It has no puzzle.', line: 0 };
}

function errorNear(analysis: Analysis, puzzle?: Span): ReturnType<typeof firstError> {
  const problems = analysis.problems.filter(({ span }) => span.start >= (puzzle?.start ?? 0));
  return firstError({ ...analysis, problems }) ?? firstError(analysis);
}

function grade({ text, index, execution, tokens }: FinishedTest): {
  analysis: Analysis;
  solutions: Solution[];
  result: TestResult;
} {
  const analysis = analyse(text);
  const solutions = solvedAmong(analysis, index).map((puzzle, at) => ({ ...puzzle, number: at + 1 }));
  const result = gradeExecution(solutions, execution, { tokens, report: analysis.layout.report });
  return { analysis, solutions, result };
}

export function reportTest(test: FinishedTest): TestReport {
  const { analysis, solutions, result } = grade(test);
  const positionOf = positionFinder(test.text);
  const puzzles = solvedAmong(analysis, test.index);
  const mistakes = result.mistakes.slice(0, LIMITS.problemsShown).map((mistake) => {
    const { number, source } = puzzles[(mistake.puzzle ?? 1) - 1];
    const word = mistake.wordIndex === undefined ? undefined : source.words[mistake.wordIndex];
    const { start, end } = word ?? { start: source.span.start, end: source.span.start };
    return { ...mistake, puzzle: mistake.puzzle && number, start: positionOf(start), end: positionOf(end) };
  });
  if (mistakes.length === 0) return { ...result, mistakes };
  const expected = writeReport(solutions, analysis.layout.report);
  return { ...result, mistakes, difference: { expected, actual: withPlainLineEnds(test.execution.output) } };
}

/** What the failures of a whole run have in common. */
export function headlineOfRun(tests: readonly FinishedTest[]): string | undefined {
  const compared = tests.filter(({ execution }) => execution.end === 'finished').map(grade);
  return diagnoseFailures(compared.map(({ solutions, result }) => ({ solutions, mistakes: result.mistakes })))
    .headline;
}
