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

/** Where a batch of patterns was found in one direction. */
interface DirectionMatches {
  readonly direction: Direction;
  readonly counter: MatchCounter;
  /** For each pattern. */
  readonly endings: Int32Array;
  /** The counter holds the cells of the patterns' last letters, not their first. */
  readonly byLastLetter: boolean;
}

/** Batches bound an automaton's memory. They grow with the grid, so that no sweep outweighs its batch. */
const BATCH_LETTERS = { fewest: 500_000, perCell: 4 };

/** Takes time in line with the grid, the patterns and the placements listed, whatever their letters. */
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
    for (const reading of (rules.wrap ? readLoops : readLines)(grid, batch, rules, limit)) {
      results.push(reading);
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

/** One sweep serves two directions: a pattern runs right where its reverse runs left. */
function* readLines(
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

/** Across an edge, last letters are not in the order of first ones, so each direction has its own sweep. */
function* readLoops(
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

/** A pattern that laps its loop must repeat itself, and then its first lap decides. Empty if it can't match. */
function oneLapOf(pattern: Pattern, lap: number): Pattern {
  return pattern.startsWith(pattern.slice(lap)) ? pattern.slice(0, lap) : '';
}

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

// Runs an automaton along every line of a grid, against a direction, and counters the keys that start in it.

/** The directions that a sweep in reading order runs against. */
export const BACKWARD: readonly Direction[] = ['L', 'U', 'UR', 'UL'];

/**
 * Where in `states` each line through a cell is: at the cell's index plus its offset. The row's own line is at 0.
 */
interface LineOffsets {
  readonly column: number;
  readonly rising: number;
  readonly falling: number;
}

/**
 * For lines that stop at the edges, with a counter for each `BACKWARD` direction that is wanted. All lines advance
 * together: each cell is read once, and steps that don't wait for each other overlap in the processor.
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
      if (fitsTable) cell = skim(automaton, cells, cell, end, states, offsets);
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
 * Reads on up to the first cell where a key ends, and gives that cell. This is the search's hottest
 * loop, so it is on its own, to be compiled early, and calls nothing.
 */
function skim(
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

/** For lines that wrap. Each is read once round, and then on for as far as a key may cross its start. */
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

/** Counts the endings that are read in one direction, and lists the first cells of each. */
export class MatchCounter {
  /** Until `finish`, a count leaves out the cells where a longer key was read. */
  readonly counts: Int32Array;
  private readonly listed: Int32Array;
  // One linked list an ending, newest first: a million small arrays would fill the heap.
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

  /** Takes cells in reading order. Where thousands of nested keys end, it costs one step and one for each listed. */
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
