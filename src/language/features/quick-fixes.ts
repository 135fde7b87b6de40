/** What the light bulb offers for the problems at the cursor. */
import { PROBLEM_KINDS, type Fix, type Problem } from '../../format/problems/problem';
import type { Span } from '../../format/text/span';
import { puzzleIndexAt, type Analysis } from '../analysis';
import { textChangeOf, type TextChange } from '../edits/text-change';
import { diagnosticOf, type Diagnostic } from './diagnostics';
import { locate, problemsWithoutSpoilers } from './locate';

/** A selection can cover hundreds of problems, and a menu can't. */
const MOST_PROBLEMS = 8;

export interface QuickFix {
  readonly title: string;
  readonly safe: boolean;
  readonly change: TextChange;
}

/** A command to offer for a problem that no small edit can fix. */
export type Remedy = 'encoding' | 'conversion' | 'save' | 'shuffle' | 'open-rules' | 'write-rules';

export interface Repair {
  readonly problem: Diagnostic;
  readonly puzzleIndex: number;
  readonly fixes: readonly QuickFix[];
  readonly remedy?: Remedy;
}

interface Repairs {
  readonly repairs: readonly Repair[];
  /** One of these fixes is safe, and Fix All would fix other problems besides. */
  readonly hasMoreSafeFixes: boolean;
}

/** The ways to fix the problems that touch a span. */
export function repairsAt(analysis: Analysis, { start, end }: Span, hidden?: number): Repairs {
  const { text } = analysis;
  const problems = problemsWithoutSpoilers(analysis, hidden);
  const here = problems.filter(({ span }) => span.start <= end && start <= span.end).slice(0, MOST_PROBLEMS);
  const repairs = here.map((problem) => {
    const fixes = problem.fixes?.() ?? [];
    return {
      problem: diagnosticOf(problem),
      puzzleIndex: puzzleIndexAt(analysis, problem.span.start),
      fixes: fixes.map(({ title, safe = false, edits }) => ({
        title,
        safe,
        change: textChangeOf(text, edits),
      })),
      remedy: needsRoom(analysis, problem, fixes) ? 'shuffle' : remedyFor(text, problem),
    } as const;
  });
  const firstSafe = repairs.findIndex(({ fixes }) => fixes.some(({ safe }) => safe));
  const hasMoreSafeFixes =
    firstSafe >= 0 && problems.some((other) => other !== here[firstSafe] && hasSafeFix(other));
  return { repairs, hasMoreSafeFixes };
}

function hasSafeFix({ code, fixes }: Problem): boolean {
  return !PROBLEM_KINDS[code].hasCostlyFixes && (fixes?.().some(({ safe }) => safe) ?? false);
}

/** Whether to offer Shuffle, since a word with no room may fit a new grid. A judge's input is never shuffled. */
function needsRoom(analysis: Analysis, { code, span, fixes }: Problem, offered: readonly Fix[]): boolean {
  const isMissing =
    code === 'word-not-found' && fixes !== undefined && locate(analysis, span.start).word !== undefined;
  // A fix that edits anything but the word itself has found a place for it.
  return (
    isMissing && !analysis.layout.isJudgeInput && !offered.some(({ edits }) => edits[0].start !== span.start)
  );
}

function remedyFor(text: string, { code, span, fixes }: Problem): Remedy | undefined {
  if (code === 'rules') return 'open-rules';
  if (code === 'other-rules') return 'write-rules';
  // Converting doesn't help with a directive, since it keeps those that change the rules.
  if (code !== 'not-strict' || fixes || text.startsWith('@', span.start)) return undefined;
  if (text[span.start] === '\n') return 'save';
  return span.end === 0 ? 'encoding' : 'conversion';
}
