import type { GridSize } from '../grid';
import { tooLong } from './make-grid';
import type { Plan } from './plan';
import { letterCount } from './strands';

/** Letters of words for each cell. */
const DENSITY = {
  /** Leaves room for every direction, and enough filler to hide in. */
  comfortable: 0.6,
  /** About the most that a short search reaches. */
  tight: 0.95,
} as const;

const SMALLEST_SIDE = 5;
/** A list that fails in this many sizes, each larger than the last, has some other trouble. */
const MOST_SIZES = 12;

/** Squares to try in turn, from the smallest comfortable one. There is always one, to say why it fails. */
export function comfortableSizes(plan: Plan, mostCells: number): GridSize[] {
  const sizes = [
    ...growing(plan, { rows: SMALLEST_SIDE, columns: SMALLEST_SIDE }, DENSITY.comfortable, mostCells),
  ];
  const side = Math.floor(Math.sqrt(mostCells));
  return sizes.length > 0 ? sizes : [{ rows: side, columns: side }];
}

/** Sizes to try in turn after one that failed. Its shorter side grows first. */
export function largerSizes(plan: Plan, { rows, columns }: GridSize, mostCells: number): GridSize[] {
  const next = widened({ rows, columns }, Math.min(rows, columns) + 1);
  return [...growing(plan, next, DENSITY.tight, mostCells)];
}

function widened({ rows, columns }: GridSize, side: number): GridSize {
  return { rows: Math.max(rows, side), columns: Math.max(columns, side) };
}

function* growing(plan: Plan, from: GridSize, density: number, mostCells: number): Generator<GridSize> {
  const needed = letterCount(plan.strands) / density + plan.message.length;
  for (let side = Math.min(from.rows, from.columns), found = 0; found < MOST_SIZES; side++) {
    const size = widened(from, side);
    const cells = size.rows * size.columns;
    if (cells > mostCells) return;
    if (cells < needed || tooLong(plan, size).length > 0) continue;
    yield size;
    // Each failure takes a longer stride.
    side += Math.floor((side * ++found) / 40);
  }
}
