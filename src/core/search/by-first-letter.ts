/**
 * The search for small grids. It puts the cells in a hash table by their letter, and then tries each word only from
 * the cells that hold its first letter, in each direction.
 *
 *     C A T     For CAT, the table gives the one cell that holds a C. Going right, all three
 *     A X O     letters match. Going down, the match fails at the B.
 *     B A T
 *
 * The table is made of linked lists ("chains") in typed arrays, and a second table gives each cell's neighbours, so
 * the inner loop neither allocates nor checks for edges. A `way` is an index into the rules' directions.
 */
import { STEPS, type Direction } from '../direction';
import type { Grid } from '../grid';
import { loopLength } from '../loops';
import type { Pattern } from '../pattern';
import { wrapIndex, type Placement } from '../placement';
import type { Rules } from '../rules';
import { NO_MATCHES, type Matches } from './matches';

const MOST_CELLS = 10_000;
/** The number of buckets in the hash table. Beyond ASCII, letters may share one. */
const CHAINS = 128;
/** Marks the end of a chain. */
const END = -1;
/** Listing a placement costs about as much as this many comparisons. */
const LISTING_COST = 8;

// These arrays are reused by every call. For a small grid, allocating them would take longer than the search.
const firstInChain = new Int32Array(CHAINS);
const nextInChain = new Int32Array(MOST_CELLS);
/** The grid's UTF-16 units. The extra slot, `OFF_GRID`, holds a value that matches no letter. */
const units = new Int32Array(MOST_CELLS + 1).fill(END);
const OFF_GRID = MOST_CELLS;

/** The neighbour table for one grid size and one set of rules. */
interface Neighbours {
  readonly key: string;
  /** The cell that follows each cell in each direction, at `cell * ways + way`, or `OFF_GRID`. */
  readonly next: Int16Array;
  /** For each direction, how many cells a line has before it repeats. Without wrap, more than any grid has. */
  readonly laps: readonly number[];
}

/** The limits of the cache of neighbour tables. A file has few sizes, and the default contest allows 180. */
const SIZES_KEPT = { count: 200, mostCells: 400 };
const neighboursBySize = new Map<string, Neighbours>();
/** The table that was used last, which may be too large for the cache. */
let latest: Neighbours | undefined;

/** Returns `undefined` if the grid is too large, or once it has made `budget` letter comparisons. */
export function searchByFirstLetter(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit: number,
  budget: number,
): Matches[] | undefined {
  const { columns, cells } = grid;
  if (cells.length > MOST_CELLS) return undefined;
  const { directions } = rules;
  const ways = directions.length;
  const { next, laps } = neighboursIn(grid, rules);
  chainByLetter(cells);
  const found: Matches[] = [];
  let spent = 0;

  for (const pattern of patterns) {
    const { length } = pattern;
    const first = length > 0 ? pattern.charCodeAt(0) : 0;
    const second = length > 1 ? pattern.charCodeAt(1) : 0;
    let placements: Placement[] | undefined;
    let count = 0;
    for (
      let start = length === 0 ? END : firstInChain[first % CHAINS];
      start !== END;
      start = nextInChain[start]
    ) {
      if ((spent += ways) > budget) return undefined;
      if (units[start] !== first) continue;

      for (let way = 0; way < ways; way++) {
        let cell = next[start * ways + way];
        if (length > 1 && units[cell] !== second) continue;
        const lap = Math.min(length, laps[way]);
        let matched = 1;
        while (matched < lap && units[cell] === pattern.charCodeAt(matched)) {
          cell = next[cell * ways + way];
          matched++;
        }
        spent += matched;
        if (matched < lap) continue;
        if (lap < length) {
          // A word that is longer than its loop matches only if it repeats itself, as ABCAB does on the loop ABC.
          spent += length;
          if (rules.laps === false || pattern.slice(lap) !== pattern.slice(0, length - lap)) continue;
        }
        if (count++ >= limit) continue;
        const column = start % columns;
        const placement = {
          row: ((start - column) / columns) | 0,
          column,
          direction: directions[way],
          length,
        };
        // An empty array would grow to hold 17 at the first push, and most words have one placement.
        if (placements) placements.push(placement);
        else placements = [placement];
        spent += LISTING_COST;
      }
    }
    found.push(count === 0 ? NO_MATCHES : { count, placements: placements ?? [] });
  }
  return found;
}

function neighboursIn(grid: Grid, { directions, wrap }: Rules): Neighbours {
  const key = `${grid.rows} ${grid.columns} ${directions.join()} ${String(wrap)}`;
  const known = latest?.key === key ? latest : neighboursBySize.get(key);
  latest = known ?? {
    key,
    next: linkCells(grid, directions, wrap),
    laps: directions.map((direction) => (wrap ? loopLength(grid, direction) : MOST_CELLS + 1)),
  };
  if (!known && grid.cells.length <= SIZES_KEPT.mostCells && neighboursBySize.size < SIZES_KEPT.count)
    neighboursBySize.set(key, latest);
  return latest;
}

function linkCells({ rows, columns }: Grid, directions: readonly Direction[], wrap: boolean): Int16Array {
  const next = new Int16Array(rows * columns * directions.length);
  for (const [way, direction] of directions.entries()) {
    const { down, right } = STEPS[direction];
    for (let row = 0, at = way; row < rows; row++) {
      const nextRow = wrapIndex(row + down, rows);
      for (let column = 0; column < columns; column++, at += directions.length) {
        const nextColumn = column + right < 0 ? columns - 1 : column + right === columns ? 0 : column + right;
        const isInside = nextRow === row + down && nextColumn === column + right;
        next[at] = wrap || isInside ? nextRow * columns + nextColumn : OFF_GRID;
      }
    }
  }
  return next;
}

/** Adds each cell to the chain of its letter. Going backwards leaves each chain in reading order. */
function chainByLetter(cells: string): void {
  firstInChain.fill(END);
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    const unit = cells.charCodeAt(cell);
    units[cell] = unit;
    nextInChain[cell] = firstInChain[unit % CHAINS];
    firstInChain[unit % CHAINS] = cell;
  }
}
