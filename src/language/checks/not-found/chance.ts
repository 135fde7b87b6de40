import type { Grid } from '../../../core/grid';

/** A lead is given only if chance would make fewer than this many like it. */
const MOST_BY_CHANCE = 0.2;
const CELLS_SAMPLED = 10_000;
/** A small grid can look more varied than any alphabet is. */
const LEAST_LIKENESS = 1 / 26;

/** Whether it means something that `letters` letters match, given this many tries from each cell. */
export type Significance = (letters: number, triesPerCell: number) => boolean;

export function significanceIn(grid: Grid): Significance {
  const chanceOf = chanceIn(grid);
  return (letters, triesPerCell) =>
    letters >= 3 && grid.cells.length * triesPerCell * chanceOf(letters) < MOST_BY_CHANCE;
}

/** Returns the function that gives the chance that one run of the grid matches so many letters. */
export function chanceIn({ cells }: Grid): (letters: number) => number {
  const stride = Math.ceil(cells.length / CELLS_SAMPLED);
  const counts = new Map<string, number>();
  let pairs = 0;
  let equalPairs = 0;
  for (let index = 0, seen = 0; index < cells.length; index += stride, seen++) {
    const equal = counts.get(cells[index]) ?? 0;
    counts.set(cells[index], equal + 1);
    equalPairs += equal;
    pairs += seen;
  }
  // How likely two cells are to hold the same letter.
  const likeness = Math.max(LEAST_LIKENESS, equalPairs / Math.max(1, pairs));
  return (letters) => likeness ** letters;
}
