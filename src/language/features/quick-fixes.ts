import type { Problem, ProblemCode } from '../../format/problems/problem';
import type { Span } from '../../format/text/span';
import type { Analysis } from '../analysis';
import { textChangeOf, type TextChange } from '../edits/text-change';
import { diagnosticOf, type Diagnostic } from './diagnostics';
import { problemsWithoutSpoilers } from './spoilers';

export interface QuickFix {
  readonly title: string;
  readonly safe: boolean;
  readonly change: TextChange;
}

/** What fixes an error of strict mode that no small edit can. */
export type Remedy = 'encoding' | 'conversion';

export interface Repair {
  readonly problem: Diagnostic;
  readonly fixes: readonly QuickFix[];
  readonly remedy?: Remedy;
}

export interface Repairs {
  readonly repairs: readonly Repair[];
  /** One of these fixes is safe, and Fix All would fix other problems besides. */
  readonly hasMoreSafeFixes: boolean;
}

/** A selection can cover hundreds of problems, and a menu can't. */
const MOST_PROBLEMS = 8;
/** Their fixes take a search to work out, and are never safe. */
const FOUND_BY_SEARCH: readonly ProblemCode[] = ['word-not-found', 'word-ambiguous', 'blocked-word'];

/** The ways to fix the problems that touch a span. */
export function repairsAt(analysis: Analysis, { start, end }: Span, hidden?: number): Repairs {
  const { text } = analysis;
  const problems = problemsWithoutSpoilers(analysis, hidden);
  const here = problems.filter(({ span }) => span.start <= end && start <= span.end).slice(0, MOST_PROBLEMS);
  const repairs = here.map((problem) => ({
    problem: diagnosticOf(problem),
    fixes: (problem.fixes?.() ?? []).map(({ title, safe = false, edits }) => ({
      title,
      safe,
      change: textChangeOf(text, edits),
    })),
    remedy: remedyFor(text, problem),
  }));
  const firstSafe = repairs.findIndex(({ fixes }) => fixes.some(({ safe }) => safe));
  const hasMoreSafeFixes =
    firstSafe >= 0 && problems.some((other) => other !== here[firstSafe] && hasSafeFix(other));
  return { repairs, hasMoreSafeFixes };
}

function hasSafeFix({ code, fixes }: Problem): boolean {
  return !FOUND_BY_SEARCH.includes(code) && (fixes?.().some(({ safe }) => safe) ?? false);
}

function remedyFor(text: string, { code, span, fixes }: Problem): Remedy | undefined {
  // A conversion keeps a directive that changes the rules.
  if (code !== 'not-strict' || fixes || text.startsWith('@', span.start)) return undefined;
  return span.end === 0 ? 'encoding' : 'conversion';
}
