/** The stress test: runs a program on generated inputs until it fails, and then shrinks the failing input. */
import type { Contest } from '../../core/contest';
import type { Puzzle } from '../../core/puzzle';
import { counted, describeSize, listed } from '../../core/wording';
import { writeContest } from '../../format/layouts/contest/layout';
import { solutionsOf } from '../data/edge-case-input';
import { shrink } from '../data/shrink';
import { contestPuzzles } from '../test-data';
import {
  diagnoseRun,
  gradeExecution,
  type Execution,
  type RunDiagnosis,
  type TestResult,
} from './test-result';

export const DEFAULT_ROUNDS = 20;
/** Shrinking stops once the program has run for this long in all, so a slow or hanging program gets a larger counterexample. */
const SHRINKING_SECONDS = 40;

export interface StressOptions {
  readonly contest?: Contest;
  readonly seed: number;
  readonly rounds: number;
  readonly tokens: boolean;
}

/** An input to run the program on, and a line that says how far the test has got. */
export interface StressStep {
  readonly input: string;
  readonly progress: string;
}

/**
 * The test is a generator that yields each input and receives the program's run on it. That lets the editor keep the test in
 * a worker, which can't start programs.
 */
type Steps<Result> = Generator<StressStep, Result, Execution>;

interface StressRun {
  readonly puzzles: readonly Puzzle[];
  readonly execution: Execution;
  readonly result: TestResult;
}

/** The smallest failing case that was found. */
export interface Counterexample extends StressRun {
  readonly input: string;
  /** If it has a remedy, the program doesn't read its input, and the case is neither shrunk nor of any use. */
  readonly diagnosis: RunDiagnosis;
  /** Where it came from, how small it got, and what the first failures had in common. */
  readonly explanation: readonly string[];
}

/** Runs a program on fresh data until it fails, then shrinks the data while it fails with the same verdict. */
export function* stress(options: StressOptions): Steps<Counterexample | undefined> {
  for (let round = 1; round <= options.rounds; round++) {
    const seed = (options.seed + round - 1) % Number.MAX_SAFE_INTEGER;
    const puzzles = contestPuzzles({ contest: options.contest, seed });
    const first = yield* attempt(puzzles, `Round ${round} of ${options.rounds}`, options);
    if (first.result.verdict === 'accepted') continue;

    const diagnosis = diagnoseRun([first.result]);
    const { headline, remedy } = diagnosis;
    if (remedy) return { ...first, input: writeContest(puzzles), diagnosis, explanation: [] };
    const { smallest, isFinished } = yield* shrinkFailure(first, options);
    const explanation = [
      ...(headline ? [headline] : []),
      `Round ${round} failed, on the data of seed ${seed}. Shrunk to ${describeCase(smallest.puzzles)}.`,
      ...(isFinished
        ? []
        : [`Shrinking stopped after ${SHRINKING_SECONDS} seconds. A lower time limit gets further.`]),
    ];
    return { ...smallest, input: writeContest(smallest.puzzles), diagnosis, explanation };
  }
  return undefined;
}

function* attempt(puzzles: readonly Puzzle[], progress: string, { tokens }: StressOptions): Steps<StressRun> {
  const input = writeContest(puzzles);
  const execution = yield { input, progress };
  const testCase = { input, solutions: solutionsOf(puzzles), report: 'contest' } as const;
  return { puzzles, execution, result: gradeExecution(testCase, execution, tokens) };
}

function* shrinkFailure(
  first: StressRun,
  options: StressOptions,
): Steps<{ readonly smallest: StressRun; readonly isFinished: boolean }> {
  let smallest = first;
  let seconds = 0;
  const proposals = shrink(first.puzzles);
  let step = proposals.next();
  while (!step.done && seconds < SHRINKING_SECONDS) {
    const progress = `Shrinking a failure: ${describeCase(smallest.puzzles)}`;
    const trial = yield* attempt(step.value, progress, options);
    const stillFails = trial.result.verdict === first.result.verdict;
    if (stillFails) smallest = trial;
    seconds += trial.execution.seconds;
    step = proposals.next(stillFails);
  }
  return { smallest, isFinished: step.done === true };
}

function describeCase(puzzles: readonly Puzzle[]): string {
  const sizes = listed(puzzles.map(({ grid }) => describeSize(grid)));
  const grids =
    puzzles.length > 2
      ? counted(puzzles.length, 'puzzle')
      : puzzles.length > 1
        ? `grids of ${sizes}`
        : `a grid of ${sizes}`;
  return `${grids}, with ${counted(puzzles.flatMap(({ words }) => words).length, 'word')}`;
}
