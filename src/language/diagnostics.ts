import type { Problem } from '../format/problem';
import { spanOf } from '../format/span';
import type { Analysis } from './analysis';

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

export function diagnose({ problems, moreProblems }: Analysis): Diagnoses {
  return { problems: problems.map(diagnosisOf), moreProblems };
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
