import { STEPS, type Direction, type Step } from '../direction';
import type { Grid } from '../grid';
import { loopLength } from '../loops';
import type { PackedWords } from '../packed-words';
import { wrapIndex } from '../placement';
import type { Rules } from '../rules';
import {
  automatonCost,
  firstPlacements,
  startAt,
  type Matches,
  type PackedStart,
  type ProgressListener,
} from './matches';

/** In letter comparisons. */
const COST = { ofLookUp: 8, ofListing: 32 };
const PROGRESS_REPORTS = 20;

/**
 * Looks each run of letters in the grid up among the patterns' prefixes, and compares the rest.
 * Gives the entries that are found, or `undefined` as soon as it falls behind the automaton.
 */
export function searchByPrefix(
  grid: Grid,
  prefixes: PrefixIndex,
  { directions, wrap, laps }: Rules,
  limit: number,
  onProgress?: ProgressListener,
): Map<number, Matches> | undefined {
  const { rows, columns } = grid;
  const { text, starts } = prefixes.patterns;
  const found = new Map<number, PackedStart[]>();
  let spent = 0;
  let budget = 0;
  let nextReport = 0;

  const tryFrom = (run: PackedLetters, row: number, column: number, direction: Direction): void => {
    if (!directions.includes(direction)) return;
    for (const entry of prefixes.entriesWith(run)) {
      const [from, to] = [starts[entry], starts[entry + 1]];
      const matched = lettersMatched(grid, wrap, row, column, STEPS[direction], text, from, to);
      if ((spent += 1 + matched) > budget) return;
      if (from + matched < to || (laps === false && matched > loopLength(grid, direction))) continue;
      spent += COST.ofListing;
      const start = startAt(row * columns + column, direction);
      const known = found.get(entry);
      if (known) known.push(start);
      else found.set(entry, [start]);
    }
  };

  const isDone = forEachLikelyRun(grid, wrap, prefixes, (run, lastRow, lastColumn, axis) => {
    const { down, right, opposite } = STEPS[axis];
    const row = lastRow - down * (prefixes.length - 1);
    const column = lastColumn - right * (prefixes.length - 1);
    if (row < 0 || row >= rows || column < 0 || column >= columns) return true;
    if (row >= nextReport) {
      onProgress?.(row / rows);
      nextReport = row + rows / PROGRESS_REPORTS;
    }
    budget = automatonCost(text.length, lastRow * columns + lastColumn, directions.length);
    spent += COST.ofLookUp;
    tryFrom(run, row, column, axis);
    tryFrom(reverseRun(run, prefixes.length), lastRow % rows, wrapIndex(lastColumn, columns), opposite);
    return spent <= budget;
  });
  if (!isDone) return undefined;

  const matches = new Map<number, Matches>();
  found.forEach((all, entry) => {
    const placements = firstPlacements(grid, all, starts[entry + 1] - starts[entry], limit);
    matches.set(entry, { count: all.length, placements });
  });
  return matches;
}

/** A few letters, packed into one number. Some letters share their bits, so equal runs only hint at a match. */
type PackedLetters = number;

export const LONGEST_PREFIX = 6;

/** What a run keeps of each letter. */
const RUN_LETTER = { bits: 5, mask: 0b11111 } as const;

const END = -1;
/** At most 512 KB, which stays in the processor's cache. */
const FILTER_INDEX_BITS = { fewest: 14, most: 17 };

function prefixesOf(text: string, starts: Uint32Array, entries: Int32Array, length: number): Int32Array {
  const runs = new Int32Array(entries.length);
  for (let place = 0; place < entries.length; place++) {
    let run = 0;
    for (let at = starts[entries[place]], end = at + length; at < end; at++) {
      run = (run << RUN_LETTER.bits) | (text.charCodeAt(at) & RUN_LETTER.mask);
    }
    runs[place] = run;
  }
  return runs;
}

function reverseRun(run: PackedLetters, length: number): PackedLetters {
  let reverse = 0;
  for (let rest = run, left = length; left > 0; left--, rest >>= RUN_LETTER.bits) {
    reverse = (reverse << RUN_LETTER.bits) | (rest & RUN_LETTER.mask);
  }
  return reverse;
}

/** The high bits are the best mixed. */
function hashRun(run: PackedLetters): number {
  return Math.imul(run, 0x2c1b3c6d);
}

/** A Bloom filter: it has every run that was added, and a few others. */
class RunFilter {
  private readonly words: Int32Array;
  private readonly shift: number;

  constructor(expected: number) {
    const bits = Math.min(
      FILTER_INDEX_BITS.most,
      Math.max(FILTER_INDEX_BITS.fewest, 33 - Math.clz32(expected)),
    );
    this.words = new Int32Array(2 ** bits);
    this.shift = 32 - bits;
  }

  add(run: PackedLetters): void {
    const hash = hashRun(run);
    this.words[hash >>> this.shift] |= (1 << (hash >> 10)) | (1 << (hash >> 5)) | (1 << hash);
  }

  /** 1 or 0, so that several answers join without a branch. */
  has(run: PackedLetters): number {
    const hash = hashRun(run);
    const word = this.words[hash >>> this.shift];
    return (word >> (hash >> 10)) & (word >> (hash >> 5)) & (word >> hash) & 1;
  }
}

/** A hash table of some of a list's patterns, by their first letters. A place is an index of `entries`. */
export class PrefixIndex {
  /** Holds each opening and its reverse, so that four axes serve eight directions. */
  readonly filter: RunFilter;

  private readonly runs: Int32Array;
  // In a sorted list, neighbours often open alike. Only the first of them joins a chain.
  private readonly chains: Int32Array;
  private readonly nextInChain: Int32Array;
  private readonly chainShift: number;

  constructor(
    readonly patterns: PackedWords,
    readonly entries: Int32Array,
    /** Of an opening. No pattern among `entries` is shorter. */
    readonly length: number,
  ) {
    this.filter = new RunFilter(entries.length * 2);
    this.runs = prefixesOf(patterns.text, patterns.starts, entries, length);
    this.nextInChain = new Int32Array(entries.length);
    this.chainShift = Math.clz32(entries.length | 1);
    this.chains = new Int32Array(2 ** (32 - this.chainShift)).fill(END);
    const { runs } = this;
    for (let place = 0; place < runs.length; place++) {
      if (place === 0 || runs[place] !== runs[place - 1]) this.add(runs[place], place);
    }
  }

  private add(run: PackedLetters, place: number): void {
    this.filter.add(run);
    this.filter.add(reverseRun(run, this.length));
    const chain = hashRun(run) >>> this.chainShift;
    this.nextInChain[place] = this.chains[chain];
    this.chains[chain] = place;
  }

  /** The entries that open with this run. */
  entriesWith(run: PackedLetters): number[] {
    const { runs, entries } = this;
    const found: number[] = [];
    for (
      let first = this.chains[hashRun(run) >>> this.chainShift];
      first !== END;
      first = this.nextInChain[first]
    ) {
      for (let place = first; place < runs.length && runs[place] === run; place++) found.push(entries[place]);
    }
    return found;
  }
}

// Finds the places in a grid where a few letters in a line may be a pattern's opening.

const { bits: LETTER_BITS, mask: LETTER_MASK } = RUN_LETTER;

/** Hears of a run by its last cell, which may lie past an edge. Gives `false` to stop. */
type RunListener = (run: PackedLetters, row: number, column: number, axis: Direction) => boolean;

/** Reads each cell once, and tells of the runs to the right and downwards that pass the filter. `false` if it was stopped. */
function forEachLikelyRun(
  grid: Grid,
  wrap: boolean,
  { length, filter }: PrefixIndex,
  onRun: RunListener,
): boolean {
  const margin = wrap ? length - 1 : 0;
  const { rows, columns, cells } = wrap ? withMargin(grid, margin) : grid;
  const mask = (1 << (length * LETTER_BITS)) - 1;
  // The run that ends at the latest cell of each line: the row's at 0, and any other at the cell's index plus an offset.
  const runs = new Int32Array(1 + columns + 2 * (rows + columns));

  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    const end = start + columns;
    const down = 1 - start;
    const rising = down + columns + row;
    const falling = down + 2 * (columns + rows) - row;
    for (
      let cell = start;
      (cell = skim(cells, cell, end, runs, down, rising, falling, mask, filter)) < end;
      cell++
    ) {
      const column = cell - start - margin;
      if (filter.has(runs[0]) && !onRun(runs[0], row, column, 'R')) return false;
      if (filter.has(runs[cell + down]) && !onRun(runs[cell + down], row, column, 'D')) return false;
      if (filter.has(runs[cell + rising]) && !onRun(runs[cell + rising], row, column, 'DL')) return false;
      if (filter.has(runs[cell + falling]) && !onRun(runs[cell + falling], row, column, 'DR')) return false;
    }
  }
  return true;
}

/** Reads on up to the first cell where a likely run ends, and gives that cell. It is on its own, to be compiled early. */
function skim(
  cells: string,
  start: number,
  end: number,
  runs: Int32Array,
  down: number,
  rising: number,
  falling: number,
  mask: number,
  filter: RunFilter,
): number {
  let cell = start;
  for (; cell < end; cell++) {
    const letter = cells.charCodeAt(cell) & LETTER_MASK;
    const ofRow = (runs[0] = ((runs[0] << LETTER_BITS) | letter) & mask);
    const ofColumn = (runs[cell + down] = ((runs[cell + down] << LETTER_BITS) | letter) & mask);
    const ofRising = (runs[cell + rising] = ((runs[cell + rising] << LETTER_BITS) | letter) & mask);
    const ofFalling = (runs[cell + falling] = ((runs[cell + falling] << LETTER_BITS) | letter) & mask);
    if (filter.has(ofRow) | filter.has(ofColumn) | filter.has(ofRising) | filter.has(ofFalling)) break;
  }
  return cell;
}

/** The grid continued to the left, to the right and below, so that no run has to wrap. */
function withMargin(grid: Grid, margin: number): Grid {
  const [rows, columns] = [grid.rows + margin, grid.columns + 2 * margin];
  const first = wrapIndex(-margin, grid.columns);
  const texts = Array.from({ length: rows }, (_, row) => {
    const start = (row % grid.rows) * grid.columns;
    const text = grid.cells.slice(start, start + grid.columns);
    return text.slice(first).padEnd(columns, text);
  });
  return { ...grid, rows, columns, cells: texts.join('') };
}

/** How many units of `text`, from `from` up to `to`, the grid spells from a cell on. It allocates nothing. */
export function lettersMatched(
  { rows, columns, cells }: Grid,
  wrap: boolean,
  row: number,
  column: number,
  { down, right }: Step,
  text: string,
  from: number,
  to: number,
): number {
  let at = from;
  for (let r = row, c = column; at < to; at++, r += down, c += right) {
    if (r < 0 || r === rows || c < 0 || c === columns) {
      if (!wrap) break;
      r = (r + rows) % rows;
      c = (c + columns) % columns;
    }
    if (cells.charCodeAt(r * columns + c) !== text.charCodeAt(at)) break;
  }
  return at - from;
}
