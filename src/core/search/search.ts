import { cellIndex, cellOfIndex, type Grid } from '../grid';
import type { Pattern } from '../pattern';
import { cellsOf, wraps, type Placement } from '../placement';
import type { Rules } from '../rules';
import { PLACEMENT_LIMIT, type Matches } from './matches';

/** Finds every placement of each pattern, and lists the first `limit`. An empty pattern has none. */
export function search(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit = PLACEMENT_LIMIT,
): Matches[] {
  return patterns.map((pattern) => {
    const found: Placement[] = [];
    for (let index = 0; index < grid.cells.length; index++) {
      if (grid.cells[index] !== pattern[0]) continue;
      for (const direction of rules.directions) {
        const placement = { ...cellOfIndex(grid, index), direction, length: pattern.length };
        if (!rules.wrap && wraps(grid, placement)) continue;
        if (cellsOf(grid, placement).every((cell, at) => grid.cells[cellIndex(grid, cell)] === pattern[at])) {
          found.push(placement);
        }
      }
    }
    return { count: found.length, placements: found.slice(0, limit) };
  });
}
