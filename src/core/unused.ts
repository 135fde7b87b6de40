import { EMPTY_CELL, letterOfUnit, type Grid } from './grid';
import { coveredBy, type Placement } from './placement';

/** The first `limit` letters that no placement covers, in reading order. They often spell a message. */
export function unusedLetters(grid: Grid, placements: readonly Placement[], limit = Infinity): string[] {
  const used = coveredBy(grid, placements);
  const letters: string[] = [];
  for (let index = 0; index < grid.cells.length && letters.length < limit; index++) {
    if (!used.has(index) && grid.cells[index] !== EMPTY_CELL)
      letters.push(letterOfUnit(grid, grid.cells[index]));
  }
  return letters;
}
