/**
 * The search that takes linear time on any input. It feeds every line of the grid to an Aho-Corasick automaton (see
 * `automaton.ts`), which reports a word once it has read it backwards.
 *
 * Without wrap, the automaton also holds each word's reverse, so one sweep in reading order finds all directions.
 * In the row TACAT, it reports CAT at the C, where that word starts and runs left. At the last T it reports the
 * reverse, which means that CAT runs right and ends there.
 *
 * With wrap, each line is a loop, and is read against each direction in turn: once round, and then far enough for a
 * word to cross the starting point. To find CAT running right in the row ATC, it reads A, C, T, A, C.
 */
import { STEPS, type Direction } from '../direction';
import type { Grid, GridSize } from '../grid';
import { forEachLoop, loopLength } from '../loops';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { Automaton, longest } from './automaton';
import {
  firstPlacements,
  NO_MATCHES,
  startAt,
  type Matches,
  type PackedStart,
  type ProgressListener,
} from './matches';

/** The directions whose words a sweep in reading order reads backwards, one for each axis. */
export const BACKWARD: readonly Direction[] = ['L', 'U', 'UR', 'UL'];

/**
 * A long list is searched in batches, to limit the automaton's memory. Each batch needs a sweep of the grid, so a
 * larger grid gets larger batches, which keeps the total time linear.
 */
const BATCH_LETTERS = { fewest: 500_000, perCell: 4 };

/** Where a batch of patterns was found in one direction. */
interface DirectionMatches {
  readonly direction: Direction;
  readonly counter: MatchCounter;
  /** The automaton's ending for each pattern of the batch. */
  readonly endings: Int32Array;
  /** Whether the counter holds the cells of the patterns' last letters, rather than their first. */
  readonly byLastLetter: boolean;
}

export function searchByAutomaton(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit: number,
  onProgress?: ProgressListener,
): Matches[] {
  const batches = inBatches(
    new Set(patterns),
    Math.max(BATCH_LETTERS.fewest, BATCH_LETTERS.perCell * grid.cells.length),
  );
  const found = new Map<Pattern, Matches>();
  let done = 0;
  const advance = (): void => onProgress?.(++done / (batches.length * rules.directions.length));

  for (const batch of batches) {
    const results: DirectionMatches[] = [];
    for (const result of (rules.wrap ? searchLoops : searchLines)(grid, batch, rules, limit)) {
      results.push(result);
      advance();
    }
    batch.forEach((pattern, index) =>
      found.set(pattern, matchesOf(grid, results, index, pattern.length, limit)),
    );
  }
  return patterns.map((pattern) => found.get(pattern) ?? NO_MATCHES);
}

function inBatches(patterns: Iterable<Pattern>, batchLetters: number): Pattern[][] {
  const batches: Pattern[][] = [];
  let letters = Infinity;
  for (const pattern of patterns) {
    if (letters >= batchLetters) {
      batches.push([]);
      letters = 0;
    }
    batches[batches.length - 1].push(pattern);
    letters += pattern.length;
  }
  return batches;
}

/** Searches a grid that doesn't wrap. A word that is longer than any line is replaced by an empty key. */
function* searchLines(
  grid: Grid,
  patterns: readonly Pattern[],
  { directions }: Rules,
  limit: number,
): Generator<DirectionMatches> {
  const keys = patterns.map((pattern) => (pattern.length > Math.max(grid.rows, grid.columns) ? '' : pattern));
  const automaton = new Automaton(keys, true);
  const served = BACKWARD.map((backward) =>
    directions.filter((direction) => direction === backward || direction === STEPS[backward].opposite),
  );
  const counters = served.map(({ length }) =>
    length > 0 ? new MatchCounter(automaton.shorterEnding, limit) : undefined,
  );
  sweepLines(grid, automaton, counters);
  for (const [axis, counter] of counters.entries()) {
    if (!counter) continue;
    counter.finish();
    for (const direction of served[axis]) {
      const byLastLetter = direction !== BACKWARD[axis];
      yield {
        direction,
        counter,
        byLastLetter,
        endings: automaton.endingOfKey.subarray(byLastLetter ? keys.length : 0),
      };
    }
  }
}

/**
 * Searches a wrapping grid. Each direction needs its own sweep: across an edge, the order of the words' last
 * letters is not that of their first letters, so the first `limit` placements would be the wrong ones.
 */
function* searchLoops(
  grid: Grid,
  patterns: readonly Pattern[],
  { directions, laps }: Rules,
  limit: number,
): Generator<DirectionMatches> {
  const most = longest(patterns);
  const reachOf = (direction: Direction): number => Math.min(most, loopLength(grid, direction));
  for (const reach of new Set(directions.map(reachOf))) {
    const automaton = new Automaton(
      patterns.map((pattern) => (laps === false && pattern.length > reach ? '' : oneLapOf(pattern, reach))),
      false,
    );
    for (const direction of directions.filter((other) => reachOf(other) === reach)) {
      const counter = new MatchCounter(automaton.shorterEnding, limit);
      sweepLoops(grid, automaton, direction, counter);
      counter.finish();
      yield { direction, counter, byLastLetter: false, endings: automaton.endingOfKey };
    }
  }
}

/**
 * Cuts a pattern down to one lap of a loop. On a loop of three cells, ABCAB matches wherever ABC does. ABCAX can't
 * match at all, so it becomes empty.
 */
function oneLapOf(pattern: Pattern, lap: number): Pattern {
  return pattern.startsWith(pattern.slice(lap)) ? pattern.slice(0, lap) : '';
}

/** Merges one pattern's results from all the directions. */
function matchesOf(
  grid: GridSize,
  results: readonly DirectionMatches[],
  index: number,
  length: number,
  limit: number,
): Matches {
  const starts: PackedStart[] = [];
  let count = 0;
  results.forEach(({ direction, counter, endings, byLastLetter }) => {
    if (counter.counts[endings[index]] === 0) return;
    count += counter.counts[endings[index]];
    const { down, right } = STEPS[direction];
    const back = byLastLetter ? (length - 1) * (down * grid.columns + right) : 0;
    for (const cell of counter.cellsOf(endings[index])) starts.push(startAt(cell - back, direction));
  });
  return count === 0 ? NO_MATCHES : { count, placements: firstPlacements(grid, starts, length, limit) };
}

/** Add one of these to a cell's index to find, in `states`, its column or diagonal. Its row is always at index 0. */
interface LineOffsets {
  readonly column: number;
  readonly rising: number;
  readonly falling: number;
}

/**
 * Runs the automaton along all lines of a grid that doesn't wrap. `counters` has an item for each `BACKWARD`
 * direction, or `undefined` if that axis is not wanted. Every line keeps its own state, so each cell is read only
 * once, and the processor can overlap the four independent steps.
 */
export function sweepLines(
  grid: Grid,
  automaton: Automaton,
  counters: readonly (MatchCounter | undefined)[],
): void {
  const { rows, columns, cells } = grid;
  const { codeOfUnit, endingOfState, fitsTable } = automaton;
  const diagonals = rows + columns;
  const states = new Int32Array(1 + columns + 2 * diagonals);
  const advance = (axis: number, line: number, code: number, cell: number): void => {
    const counter = counters[axis];
    if (!counter) return;
    states[line] = automaton.next(states[line], code);
    if (endingOfState[states[line]] !== 0) counter.add(endingOfState[states[line]], cell);
  };

  for (let row = 0, cell = 0; row < rows; row++) {
    const end = cell + columns;
    const column = 1 - cell;
    const offsets = {
      column,
      rising: column + columns + row,
      falling: column + columns + diagonals + rows - row,
    };
    for (states[0] = 0; cell < end; cell++) {
      if (fitsTable) cell = advanceToEnding(automaton, cells, cell, end, states, offsets);
      if (cell === end) break;
      const code = codeOfUnit[cells.charCodeAt(cell)];
      advance(0, 0, code, cell);
      advance(1, cell + offsets.column, code, cell);
      advance(2, cell + offsets.rising, code, cell);
      advance(3, cell + offsets.falling, code, cell);
    }
  }
}

/**
 * Advances along a row until a key ends, and returns that cell, or `end`. This hot loop is a function of its own,
 * which calls nothing, so that the JIT compiler optimises it early.
 */
function advanceToEnding(
  { table, width, codeOfUnit, endingOfState }: Automaton,
  cells: string,
  start: number,
  end: number,
  states: Int32Array,
  { column, rising, falling }: LineOffsets,
): number {
  let cell = start;
  for (; cell < end; cell++) {
    const code = codeOfUnit[cells.charCodeAt(cell)];
    const ofRow = table[states[0] * width + code];
    const ofColumn = table[states[cell + column] * width + code];
    const ofRising = table[states[cell + rising] * width + code];
    const ofFalling = table[states[cell + falling] * width + code];
    if (endingOfState[ofRow] | endingOfState[ofColumn] | endingOfState[ofRising] | endingOfState[ofFalling])
      break;
    states[0] = ofRow;
    states[cell + column] = ofColumn;
    states[cell + rising] = ofRising;
    states[cell + falling] = ofFalling;
  }
  return cell;
}

/** Runs the automaton round every loop in one direction, and then counts the matches in reading order. */
function sweepLoops(grid: Grid, automaton: Automaton, direction: Direction, counter: MatchCounter): void {
  const { codeOfUnit, endingOfState, longestKey } = automaton;
  const endings = new Int32Array(grid.cells.length);
  forEachLoop(grid, direction, Math.max(0, longestKey - 1), (cells) => {
    for (let step = 0, state = 0; step < cells.length; step++) {
      state = automaton.next(state, codeOfUnit[grid.cells.charCodeAt(cells[step])]);
      if (endingOfState[state] !== 0) endings[cells[step]] = endingOfState[state];
    }
  });
  for (let cell = 0; cell < endings.length; cell++) {
    if (endings[cell] !== 0) counter.add(endings[cell], cell);
  }
}

/** Counts the matches of each ending along one axis or direction, and lists the first `limit` cells of each. */
export class MatchCounter {
  /** The matches of each ending. Until `finish` is called, they leave out the cells where a longer key matched too. */
  readonly counts: Int32Array;
  private readonly listed: Int32Array;
  // Each ending's cells are a linked list, newest first, because a million small arrays would fill the heap.
  private readonly newest: Int32Array;
  private readonly cells = [0];
  private readonly older = [0];

  constructor(
    private readonly shorterEnding: readonly number[],
    private readonly limit: number,
  ) {
    this.counts = new Int32Array(shorterEnding.length);
    this.listed = new Int32Array(shorterEnding.length);
    this.newest = new Int32Array(shorterEnding.length);
  }

  /**
   * Records that a key, and so every shorter key in its chain, matches at a cell. Cells must come in reading order.
   * Only the longest is counted here, so A, AA, AAA and so on cost one step a cell once their lists are full.
   */
  add(longest: number, cell: number): void {
    const { listed, limit, newest, shorterEnding } = this;
    this.counts[longest]++;
    // A shorter key is read wherever this one is, so its list is full by the time this one's is.
    for (let ending = longest; ending !== 0 && listed[ending] < limit; ending = shorterEnding[ending]) {
      listed[ending]++;
      this.older.push(newest[ending]);
      newest[ending] = this.cells.push(cell) - 1;
    }
  }

  /** Adds each key's count to those of the shorter keys that matched along with it. */
  finish(): void {
    const { counts, shorterEnding } = this;
    for (let ending = counts.length - 1; ending > 0; ending--) {
      if (shorterEnding[ending] !== 0) counts[shorterEnding[ending]] += counts[ending];
    }
  }

  cellsOf(ending: number): number[] {
    const found: number[] = [];
    for (let link = this.newest[ending]; link !== 0; link = this.older[link]) found.push(this.cells[link]);
    return found;
  }
}
