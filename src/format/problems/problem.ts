/** What can be wrong with a file, how it is explained and fixed, and the list that collects it. */
import type { Edit } from '../text/edit';
import type { Span } from '../text/span';
import { LIMITS } from './limits';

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

interface Related {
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

export interface ProblemReport {
  /** The first `LIMITS.problemsShown`: errors before warnings, each in the order of the text. */
  readonly problems: readonly Problem[];
  /** How many more there are. */
  readonly moreProblems: number;
}

export interface ProblemPolicy {
  /** Every warning is an error. */
  readonly strict?: boolean;
  /** Keep more problems than a file shows. */
  readonly allProblems?: boolean;
}

interface Deferred extends UnexplainedProblem {
  readonly explain: () => Explanation;
}

export function showingOrder(a: UnexplainedProblem, b: UnexplainedProblem): number {
  return Number(b.severity === 'error') - Number(a.severity === 'error') || a.span.start - b.span.start;
}

/** Collects any number of problems in constant memory, keeping those that will be shown. */
export class ProblemList {
  private readonly kept: (Problem | Deferred)[] = [];
  private readonly saidOnce = new Set<ProblemCode>();
  private dropped = 0;
  /** The last problem that would be shown. It is set once the list has been full. */
  private lastShown?: UnexplainedProblem;
  private readonly limit: number;

  constructor(private readonly policy: ProblemPolicy = {}) {
    this.limit = policy.allProblems ? Infinity : LIMITS.problemsShown;
  }

  add(problem: Problem): void {
    this.keep(problem);
  }

  /** For a problem that is costly to explain: `explain` runs only if it is among those shown. */
  addDeferred(problem: UnexplainedProblem, explain: () => Explanation): void {
    if (this.isPastLimit(problem)) this.dropped++;
    else this.keep({ ...problem, explain });
  }

  addReport({ problems, moreProblems }: ProblemReport): void {
    for (const problem of problems) this.add(problem);
    this.dropped += moreProblems;
  }

  report(): ProblemReport {
    this.trim();
    const problems = this.kept.map((entry) => {
      if (!('explain' in entry)) return entry;
      const { explain, ...problem } = entry;
      return { ...problem, ...explain() };
    });
    return { problems, moreProblems: this.dropped };
  }

  private keep(entry: Problem | Deferred): void {
    if (this.saidOnce.has(entry.code)) return;
    if (PROBLEM_KINDS[entry.code].isOncePerFile) this.saidOnce.add(entry.code);
    this.kept.push(this.policy.strict ? { ...entry, severity: 'error' } : entry);
    if (this.kept.length >= this.limit * 4) this.trim();
  }

  private isPastLimit({ code, severity, span }: UnexplainedProblem): boolean {
    const shown = { code, span, severity: this.policy.strict ? 'error' : severity } as const;
    return this.lastShown !== undefined && showingOrder(shown, this.lastShown) >= 0;
  }

  private trim(): void {
    this.dropped += this.kept.sort(showingOrder).splice(this.limit).length;
    if (this.kept.length === this.limit) this.lastShown = this.kept.at(-1);
  }
}

export function hasErrors({ problems }: ProblemReport): boolean {
  return problems.some(({ severity }) => severity === 'error');
}
