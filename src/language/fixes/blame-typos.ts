/** One typo can break several rules. This finds the typo, and reports it in place of what it broke. */
import type { Fix, Problem } from '../../format/problems/problem';
import { showingOrder } from '../../format/problems/problem-list';
import { lastIndexFrom } from '../../format/text/span';
import type { CheckContext } from '../checks/check';
import { diagnosePuzzle, mayBeTypo } from './diagnose-puzzle';

/** Work is counted in characters read again, so that a file gets the same problems on every machine. */
const BUDGET = { file: 2_000_000, puzzle: 300_000, eachPuzzle: 10_000, trials: 40 };
/** A puzzle's length times its problems, past which their fixes are offered untried. */
const MOST_TRIED = 4_000_000;

export function blameTypos(context: CheckContext, problems: readonly Problem[]): readonly Problem[] {
  const { file, options } = context;
  if (options.wordListAt !== undefined || !problems.some(mayBeTypo)) return problems;
  const byPuzzle = new Map<number, Problem[]>();
  for (const problem of problems) {
    const index = lastIndexFrom(file.puzzles, problem.span.start, ({ source }) => source.span.start);
    const own = byPuzzle.get(index) ?? [];
    byPuzzle.set(index, own);
    own.push(problem);
  }

  let budget = BUDGET.file;
  const blamed = [...byPuzzle].flatMap(([index, own]) => {
    if (index < 0 || !own.some(mayBeTypo)) return own;
    const puzzle = file.puzzles[index];
    const length = puzzle.source.span.end - puzzle.source.span.start;
    if (length * own.length > MOST_TRIED) return own;
    const trials = Math.min(BUDGET.trials, Math.floor(BUDGET.puzzle / length));
    if (budget > 0 && trials > 0) {
      budget -= BUDGET.eachPuzzle + length * trials;
      return [...new Set(diagnosePuzzle(context, puzzle, own, trials).values())];
    }
    // Past the budget the problems stay as they are, but their fixes are still the best that can be found.
    let diagnosis: Map<Problem, Problem> | undefined;
    const fixesOf = (problem: Problem): readonly Fix[] =>
      (diagnosis ??= diagnosePuzzle(context, puzzle, own, trials)).get(problem)?.fixes?.() ?? [];
    return own.map((problem) =>
      mayBeTypo(problem) ? { ...problem, fixes: () => fixesOf(problem) } : problem,
    );
  });
  return blamed.sort(showingOrder);
}
