/** A file's problems, and the text that the reader skipped, as plain data for the editor. */
import type { Problem } from '../../format/problems/problem';
import { spanOf, type Span } from '../../format/text/span';
import { puzzleIndexAt, type Analysis } from '../analysis';
import { problemsWithoutSpoilers } from './locate';

/** An editor draws every decoration that it is given, so the skipped text is limited to this many spans. */
const MOST_SPANS = 5000;

/** A problem as plain data. Its fixes are asked for separately. */
export type Diagnostic = Omit<Problem, 'fixes'>;

interface Diagnostics {
  readonly problems: readonly Diagnostic[];
  readonly moreProblems: number;
}

/** Returns the problems to show. `hidden` is the index of a puzzle that is being played, whose answers stay secret. */
export function diagnose(analysis: Analysis, hidden?: number): Diagnostics {
  const problems = problemsWithoutSpoilers(analysis, hidden).map(diagnosticOf);
  return { problems, moreProblems: analysis.moreProblems };
}

export function diagnosticOf({ code, severity, span, message, related }: Problem): Diagnostic {
  return {
    code,
    severity,
    span: spanOf(span),
    message,
    related: related?.map((other) => ({ span: spanOf(other.span), message: other.message })),
  };
}

/** The first error in the puzzle at `index`, or in the whole file. */
export function firstError(analysis: Analysis, index?: number): Diagnostic | undefined {
  const error = analysis.problems.find(
    ({ severity, span }) =>
      severity === 'error' && (index === undefined || puzzleIndexAt(analysis, span.start) === index),
  );
  return error && diagnosticOf(error);
}

/** Why the puzzle at an index can't be solved, if it can't. */
export function gridErrorOf(analysis: Analysis, index: number): Diagnostic | undefined {
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle) return firstError(analysis);
  return puzzle.grid ? undefined : diagnosticOf(puzzle.gridError);
}

/** Why the file's first broken puzzle can't be solved, if one is broken. */
export function firstGridError(analysis: Analysis): Diagnostic | undefined {
  const index = analysis.puzzles.findIndex(({ grid }) => !grid);
  return index < 0 ? undefined : gridErrorOf(analysis, index);
}

/** The text that was read as neither title, grid nor word. */
export function skippedText({ puzzles }: Analysis): Span[] {
  const spans: Span[] = [];
  for (const { source } of puzzles) {
    for (const { start, end } of source.asides ?? []) {
      if (spans.push({ start, end }) === MOST_SPANS) return spans;
    }
  }
  return spans;
}
