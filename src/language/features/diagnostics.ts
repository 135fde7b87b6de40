import type { Problem } from '../../format/problems/problem';
import { spanOf } from '../../format/text/span';
import type { Analysis } from '../analysis';
import { problemsWithoutSpoilers } from './spoilers';

/** A problem as plain data. Its fixes are asked for separately. */
export type Diagnosis = Omit<Problem, 'fixes'>;

export interface Diagnoses {
  readonly problems: readonly Diagnosis[];
  readonly moreProblems: number;
}

export function diagnosisOf({ code, severity, span, message, related }: Problem): Diagnosis {
  return {
    code,
    severity,
    span: spanOf(span),
    message,
    related: related?.map((other) => ({ span: spanOf(other.span), message: other.message })),
  };
}

/** `hidden` is the index of a puzzle that is being played. */
export function diagnose(analysis: Analysis, hidden?: number): Diagnoses {
  const problems = problemsWithoutSpoilers(analysis, hidden).map(diagnosisOf);
  return { problems, moreProblems: analysis.moreProblems };
}

export function firstError({ problems }: Analysis): Diagnosis | undefined {
  const error = problems.find(({ severity }) => severity === 'error');
  return error && diagnosisOf(error);
}

/** Why the puzzle at an index can't be solved, if it can't. */
export function faultOf(analysis: Analysis, index: number): Diagnosis | undefined {
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle) return firstError(analysis);
  return puzzle.grid ? undefined : diagnosisOf(puzzle.fault);
}

/** Why the file's first broken puzzle can't be solved, if one is broken. */
export function firstFault(analysis: Analysis): Diagnosis | undefined {
  const index = analysis.puzzles.findIndex(({ grid }) => !grid);
  return index < 0 ? undefined : faultOf(analysis, index);
}
