import type { GridSize } from '../grid';
import { explainShortfall, type Shortfall } from './explain';
import { makeGrid } from './make-grid';
import { makePlan, type Plan } from './plan';
import {
  GENERATOR_LIMITS,
  isRefusal,
  type GeneratedPuzzle,
  type GeneratorProgress,
  type GeneratorRequest,
  type GeneratorResult,
} from './request';
import { comfortableSizes, largerSizes } from './sizes';
import { letterCount } from './strands';

/** For one grid. A size that the user chose is worth a long search; one of ours is not, as the next will do. */
function stepBudget(plan: Plan, isChosenSize: boolean): number {
  const letters = letterCount(plan.strands);
  const shortSearch = 3_000_000 + letters * 2000;
  return isChosenSize ? shortSearch + Math.min(120_000_000, letters * 500_000) : shortSearch;
}

/** Makes puzzles in which every word occurs exactly once, or says why not. The same request gives the same result. */
export function generate(
  request: GeneratorRequest,
  onProgress?: (progress: GeneratorProgress) => void,
): GeneratorResult {
  const plan = makePlan(request);
  if (isRefusal(plan)) return plan;
  const mostCells = GENERATOR_LIMITS.cells / (request.count ?? 1);
  const [size, ...fallbacks] = request.size ? [request.size] : comfortableSizes(plan, mostCells);
  const attempt = (tried: GridSize): GeneratedPuzzle[] | Shortfall =>
    makePuzzles(plan, request, tried, (fraction) => onProgress?.({ size: tried, fraction }));

  const outcome = attempt(size);
  if (Array.isArray(outcome)) return { puzzles: outcome, notes: plan.notes };
  for (const larger of request.size ? largerSizes(plan, size, mostCells) : fallbacks) {
    const puzzles = attempt(larger);
    if (!Array.isArray(puzzles)) continue;
    return request.size
      ? explainShortfall(outcome, plan.typed, size, larger)
      : { puzzles, notes: plan.notes };
  }
  return explainShortfall(outcome, plan.typed, size, undefined);
}

function makePuzzles(
  plan: Plan,
  request: GeneratorRequest,
  size: GridSize,
  report: (fraction: number) => void,
): GeneratedPuzzle[] | Shortfall {
  const { count = 1, title, message } = request;
  const budget = stepBudget(plan, size === request.size);
  const puzzles: GeneratedPuzzle[] = [];
  const onPlaced = (share: number): void => report((puzzles.length + share) / count);
  for (
    let seed = request.seed;
    puzzles.length < count;
    seed = seed < Number.MAX_SAFE_INTEGER ? seed + 1 : 0
  ) {
    const grid = makeGrid(plan, size, seed, { budget, onPlaced });
    if ('cause' in grid) return grid;
    puzzles.push({ grid, words: plan.words, rules: plan.rules, seed, title, message });
  }
  return puzzles;
}
