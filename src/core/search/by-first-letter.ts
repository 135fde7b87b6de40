import { STEPS } from '../direction';
import type { Grid } from '../grid';
import { loopLength } from '../loops';
import type { Pattern } from '../pattern';
import type { Placement } from '../placement';
import type { Rules } from '../rules';
import { lettersMatched } from './compare';
import { NO_MATCHES, type Matches } from './matches';

const MOST_CELLS = 10_000;
const CHAINS = 128;
const END = -1;
/** Listing a placement costs about as much as this many comparisons. */
const LISTING_COST = 8;

// Shared between calls: for a small grid, allocating them would take longer than the search.
const firstInChain = new Int16Array(CHAINS);
const nextInChain = new Int16Array(MOST_CELLS);

/** Links the cells of each letter in reading order. Beyond ASCII, letters may share a chain. */
function chainCells(cells: string): void {
  firstInChain.fill(END);
  for (let index = cells.length - 1; index >= 0; index--) {
    const chain = cells.charCodeAt(index) % CHAINS;
    nextInChain[index] = firstInChain[chain];
    firstInChain[chain] = index;
  }
}

/**
 * Tries each pattern from the cells that hold its first letter. Gives up with `undefined` on a
 * large grid, or after `budget` comparisons.
 */
export function searchByFirstLetter(
  grid: Grid,
  patterns: readonly Pattern[],
  { directions, wrap, laps }: Rules,
  limit: number,
  budget: number,
): Matches[] | undefined {
  const { columns, cells } = grid;
  if (cells.length > MOST_CELLS) return undefined;
  chainCells(cells);
  const steps = directions.map((direction) => STEPS[direction]);
  const found: Matches[] = [];
  let spent = 0;

  for (const pattern of patterns) {
    const { length } = pattern;
    const placements: Placement[] = [];
    let count = 0;
    let start = length === 0 ? END : firstInChain[pattern.charCodeAt(0) % CHAINS];
    for (; start !== END; start = nextInChain[start]) {
      if (++spent > budget) return undefined;
      if (cells.charCodeAt(start) !== pattern.charCodeAt(0)) continue;
      const column = start % columns;
      const row = ((start - column) / columns) | 0;

      for (let way = 0; way < steps.length; way++) {
        const step = steps[way];
        const matched =
          1 + lettersMatched(grid, wrap, row + step.down, column + step.right, step, pattern, 1, length);
        spent += matched;
        if (matched < length || (laps === false && length > loopLength(grid, directions[way]))) continue;
        if (count++ < limit) {
          placements.push({ row, column, direction: directions[way], length });
          spent += LISTING_COST;
        }
      }
    }
    found.push(count === 0 ? NO_MATCHES : { count, placements });
  }
  return found;
}
