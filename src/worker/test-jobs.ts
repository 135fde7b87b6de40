/**
 * The jobs before and after a test run: preparing a program's input, and grading its output. The extension runs the
 * program in between. No setting but `tokens` changes a verdict.
 */
import { withPlainLineEnds, type StoredAnswers } from '../contest/answer-file';
import type { GradedTest } from '../contest/run/class-grading';
import { DEFAULT_ROUNDS, stress, type StressOptions, type StressStep } from '../contest/run/stress';
import {
  diagnoseRun,
  gradeExecution,
  type Execution,
  type RunDiagnosis,
  type TestResult,
} from '../contest/run/test-result';
import { testCaseOf, wordCountOf } from '../contest/test-input';
import type { GoverningRules } from '../format/parsed';
import { LIMITS } from '../format/problems/limits';
import { writeReport, type Solution } from '../format/reports/report';
import { positionFinder } from '../format/text/span';
import { analyse } from '../language/analyse';
import { solvedAmong, type Analysis } from '../language/analysis';
import type { PlacedMistake } from './contest-jobs';

/** A whole input, or the puzzle at one index of it. */
interface TestSource {
  readonly text: string;
  readonly index?: number;
  readonly rules: GoverningRules;
}

export interface FinishedTest extends TestSource {
  readonly execution: Execution;
  readonly tokens: boolean;
  readonly stored?: StoredAnswers;
}

export interface TestReport extends Omit<TestResult, 'mistakes' | 'solutions'> {
  /** The first mistakes. Each is placed at its word in the input, and has its puzzle's number in that file. */
  readonly mistakes: readonly PlacedMistake[];
  /** The two texts for a diff, if the output was compared and found wrong. */
  readonly difference?: { readonly expected: string; readonly actual: string };
}

/** The text for standard input, or the error that leaves it without a right output. */
export function prepareTest({
  text,
  index,
  rules,
}: TestSource): { input: string; words: number } | { error: string; line: number } {
  const testCase = testCaseOf(analyse(text, rules), index);
  if (!('error' in testCase)) return { input: testCase.input, words: wordCountOf(testCase) };
  return { error: testCase.error.message, line: positionFinder(text)(testCase.error.span.start).line };
}

export function reportTest(test: FinishedTest): TestReport {
  const { analysis, solutions, result } = grade(test);
  const { verdict, summary, words, wordsRight, ignoredInput } = result;
  const positionOf = positionFinder(test.text);
  const puzzles = solvedAmong(analysis, test.index);
  const mistakes = result.mistakes.slice(0, LIMITS.problemsShown).map((mistake) => {
    const { number, source } = puzzles[(mistake.puzzle ?? 1) - 1];
    const word = mistake.wordIndex === undefined ? undefined : source.words[mistake.wordIndex];
    const { start, end } = word ?? { start: source.span.start, end: source.span.start };
    return { ...mistake, puzzle: mistake.puzzle && number, start: positionOf(start), end: positionOf(end) };
  });
  const report = { verdict, summary, words, wordsRight, ignoredInput, mistakes };
  if (mistakes.length === 0) return report;
  const expected = writeReport(solutions, analysis.layout.report);
  return { ...report, difference: { expected, actual: withPlainLineEnds(test.execution.output) } };
}

function grade({ text, index, rules, stored, execution, tokens }: FinishedTest): {
  analysis: Analysis;
  solutions: readonly Solution[];
  result: TestResult;
} {
  const analysis = analyse(text, rules);
  const testCase = testCaseOf(analysis, index);
  if ('error' in testCase) throw new Error('An input with errors was run.');
  return {
    analysis,
    solutions: testCase.solutions,
    result: gradeExecution({ ...testCase, stored }, execution, tokens),
  };
}

/** The verdicts of a whole run, and what its failures have in common. */
export function gradeRun(finished: readonly FinishedTest[]): {
  tests: GradedTest[];
  diagnosis: RunDiagnosis;
} {
  const results = finished.map((test) => grade(test).result);
  const tests = results.map(({ verdict, summary, wordsRight }, index) => ({
    verdict,
    summary,
    wordsRight,
    errors: finished[index].execution.errors,
  }));
  return { tests, diagnosis: diagnoseRun(results) };
}

/** The next input to run, or how the stress test ended: with a small failing input, with a program that reads no input, or with every round passed. */
type StressProgress =
  | StressStep
  | { readonly failingInput: string; readonly explanation: string }
  | { readonly diagnosis: RunDiagnosis }
  | { readonly roundsPassed: number };

/** A worker holds one stress test between the runs of the program, which only the extension can start. */
let stressUnderWay: ReturnType<typeof stress> | undefined;

export function startStress(options: Required<Omit<StressOptions, 'rounds'>>): StressProgress {
  stressUnderWay = stress({ ...options, rounds: DEFAULT_ROUNDS });
  return progressOf(stressUnderWay.next());
}

export function continueStress(execution: Execution): StressProgress {
  if (!stressUnderWay) throw new Error('The worker holds no stress test.');
  return progressOf(stressUnderWay.next(execution));
}

function progressOf({ done, value }: ReturnType<ReturnType<typeof stress>['next']>): StressProgress {
  if (!done) return value;
  if (value?.diagnosis.remedy) return { diagnosis: value.diagnosis };
  return value
    ? { failingInput: value.input, explanation: value.explanation.join(' ') }
    : { roundsPassed: DEFAULT_ROUNDS };
}
