import type { Edit } from '../text/edit';
import type { Span } from '../text/span';

/** What the rest of the code needs to know about a kind of problem. */
interface ProblemKind {
  /**
   * - `syntax`: one puzzle's text shows it by itself, so a fix that cures it can't be doing so by chance.
   * - `file`: the file as a whole can't be trusted. After this or `syntax`, the puzzles read may not be the ones meant.
   * - `placement`: a word is not in the grid as it should be, which a typo anywhere in the puzzle may explain.
   * - `style`: only spacing or case is wrong, which is never taken for a typo or for the effect of one.
   */
  readonly category: 'syntax' | 'file' | 'placement' | 'style' | 'other';
  /** Its fixes take a search to work out, and are never safe. */
  readonly hasCostlyFixes?: true;
  /** A puzzle that has only such problems still counts as clean, as the version that a typo is undone to. */
  readonly isHarmless?: true;
  readonly isOncePerFile?: true;
  /** What to say of a word while its puzzle is being played, since the full message would give away an answer. */
  readonly withoutSpoiler?: string;
}

/** The codes are public: scripts match on them. docs/problems.md explains each, in this order. */
const KINDS = {
  'puzzle-count': { category: 'file' },
  'word-count': { category: 'syntax' },
  'size-line': { category: 'syntax' },
  'row-count': { category: 'syntax' },
  'row-length': { category: 'syntax' },
  'not-a-letter': { category: 'syntax' },
  directive: { category: 'file' },
  rules: { category: 'file' },
  'word-not-found': { category: 'placement', hasCostlyFixes: true, withoutSpoiler: 'is not in the grid' },
  'other-rules': { category: 'other', withoutSpoiler: 'is not in the grid' },
  'word-ambiguous': {
    category: 'placement',
    hasCostlyFixes: true,
    withoutSpoiler: 'is in the grid more than once',
  },
  palindrome: { category: 'placement', hasCostlyFixes: true },
  'word-duplicate': { category: 'other' },
  'ambiguous-layout': { category: 'other' },
  'skipped-line': { category: 'other' },
  'contest-limit': { category: 'other' },
  'lower-case': { category: 'style' },
  'not-strict': { category: 'style', isHarmless: true },
  'blocked-word': { category: 'other', hasCostlyFixes: true, isHarmless: true },
  'not-a-puzzle': { category: 'file', isOncePerFile: true },
  'too-large': { category: 'file', isOncePerFile: true },
  dictionary: { category: 'other' },
  'stale-answer': { category: 'other' },
} satisfies Record<string, ProblemKind>;

export type ProblemCode = keyof typeof KINDS;

export const PROBLEM_KINDS: Readonly<Record<ProblemCode, ProblemKind>> = KINDS;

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
