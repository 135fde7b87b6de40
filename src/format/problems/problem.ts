import type { Edit } from '../text/edit';
import type { Span } from '../text/span';

/** Public: scripts match on these. docs/problems.md explains each. */
export const PROBLEM_CODES = [
  'puzzle-count',
  'word-count',
  'size-line',
  'row-count',
  'row-length',
  'not-a-letter',
  'directive',
  'rules',
  'word-not-found',
  'other-rules',
  'word-ambiguous',
  'palindrome',
  'word-duplicate',
  'ambiguous-layout',
  'skipped-line',
  'contest-limit',
  'lower-case',
  'not-strict',
  'blocked-word',
  'not-a-puzzle',
  'too-large',
  'dictionary',
  'stale-answer',
] as const;

export type ProblemCode = (typeof PROBLEM_CODES)[number];

export type Severity = 'error' | 'warning';

/** One undoable change that removes its problem. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It can't lose or invent anything, so Fix All applies it unasked. */
  readonly safe?: boolean;
}

export interface Related {
  readonly span: Span;
  readonly message: string;
}

export interface Explanation {
  /** Says what was expected and what was found. */
  readonly message: string;
  readonly related?: readonly Related[];
  /** Worked out only when someone asks. */
  readonly fixes?: () => readonly Fix[];
}

export interface UnexplainedProblem {
  readonly code: ProblemCode;
  readonly severity: Severity;
  /** The place to fix. */
  readonly span: Span;
  /** Set where the span can't tell: a separate word list serves every puzzle. */
  readonly puzzleIndex?: number;
}

export type Problem = UnexplainedProblem & Explanation;

export function error(code: ProblemCode, span: Span, message: string, fixes?: () => readonly Fix[]): Problem {
  return { code, severity: 'error', span, message, fixes };
}

export function warning(
  code: ProblemCode,
  span: Span,
  message: string,
  fixes?: () => readonly Fix[],
): Problem {
  return { code, severity: 'warning', span, message, fixes };
}
