import { LIMITS } from './limits';
import {
  PROBLEM_KINDS,
  type Explanation,
  type Problem,
  type ProblemCode,
  type UnexplainedProblem,
} from './problem';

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
  /** Once the list has been full, the last that would be shown. */
  private lastShown?: UnexplainedProblem;
  private readonly limit: number;

  constructor(private readonly policy: ProblemPolicy = {}) {
    this.limit = policy.allProblems ? Infinity : LIMITS.problemsShown;
  }

  add(problem: Problem): void {
    this.keep(problem);
  }

  /** For a problem that is costly to explain: `explain` runs only if it is among those shown. */
  addDeferred(finding: UnexplainedProblem, explain: () => Explanation): void {
    if (this.isPastLimit(finding)) this.dropped++;
    else this.keep({ ...finding, explain });
  }

  addReport({ problems, moreProblems }: ProblemReport): void {
    for (const problem of problems) this.add(problem);
    this.dropped += moreProblems;
  }

  report(): ProblemReport {
    this.trim();
    const problems = this.kept.map((entry) => {
      if (!('explain' in entry)) return entry;
      const { explain, ...finding } = entry;
      return { ...finding, ...explain() };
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
