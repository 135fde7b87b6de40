import { STEPS } from '../direction';
import { cellOfIndex, letterOfUnit } from '../grid';
import { obeysWrap } from '../loops';
import { wrapIndex, type Placement } from '../placement';
import type { Puzzle } from '../puzzle';
import { fitsLine, lineLength } from './lines';

/** A word may change filler, cross another word where their letters agree, and never touch the message or an empty cell. */
export const CELL_USE = { filler: 0, word: 1, fixed: 2 } as const;

/** Letters to compare. Beyond about 150×150 cells, the scan may end before the grid does. */
const SCAN_BUDGET = 1_000_000;

/** Up to `limit` placements for these letters, those that change the fewest cells first. */
export function cheapestPlacements(
  { grid, rules }: Puzzle,
  letters: readonly string[],
  uses: Uint8Array,
  limit: number,
): Placement[] {
  const directions = rules.directions.filter((direction) => fitsLine(letters, grid, direction, rules));
  let steps = 0;
  const countChanges = ({ row, column, direction, length }: Placement, most: number): number => {
    const { down, right } = STEPS[direction];
    const lap = Math.min(length, lineLength(grid, direction, rules.wrap));
    let changes = 0;
    for (let offset = 0; offset < lap && changes <= most; offset++, steps++) {
      const index =
        wrapIndex(row + down * offset, grid.rows) * grid.columns +
        wrapIndex(column + right * offset, grid.columns);
      const agrees = letterOfUnit(grid, grid.cells[index]) === letters[offset];
      if (uses[index] === CELL_USE.fixed || (uses[index] === CELL_USE.word && !agrees)) return Infinity;
      if (!agrees) changes++;
    }
    return changes;
  };

  const cheapest: { placement: Placement; changes: number }[] = [];
  for (let start = 0; start < grid.cells.length && (steps < SCAN_BUDGET || cheapest.length === 0); start++) {
    const { row, column } = cellOfIndex(grid, start);
    for (const direction of directions) {
      const placement = { row, column, direction, length: letters.length };
      if (!obeysWrap(grid, rules, placement)) continue;
      const most = cheapest.length < limit ? letters.length : cheapest[limit - 1].changes - 1;
      const changes = countChanges(placement, most);
      if (changes > most) continue;
      cheapest.splice(cheapest.findLastIndex((other) => other.changes <= changes) + 1, 0, {
        placement,
        changes,
      });
      if (cheapest.length > limit) cheapest.pop();
    }
  }
  return cheapest.map(({ placement }) => placement);
}
