/**
 * The search for large grids and for dictionaries. It reads the grid once, sliding a window of four to six letters
 * along every row, column and diagonal, as Rabin-Karp does. Each window (an n-gram) is tested against a Bloom filter
 * of the words' prefixes. The few that pass are looked up in a hash table, and the words with that prefix are then
 * compared with the grid in full.
 *
 * For PLANET and PLANT, the prefixes are as long as the shorter word: PLANE and PLANT. The row XPLANETS has the
 * n-grams XPLAN, PLANE, LANET and ANETS. Only PLANE is in the table, so the one comparison is of PLANET, from the P.
 *
 * The filter also holds each prefix backwards (ENALP), so reading along four axes finds all eight directions.
 */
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

/** What these steps take from the budget, measured in letter comparisons. */
const COST = { ofLookUp: 8, ofListing: 32 };
const PROGRESS_REPORTS = 20;

/** Six letters of five bits fit in a 32-bit integer. */
export const LONGEST_PREFIX = 6;

/** A packed n-gram keeps the low five bits of each letter, which tell A to Z apart. */
const LETTER_BITS = 5;
const LETTER_MASK = 0b11111;

/** Marks the end of a chain in the hash table. */
const END = -1;

/** The Bloom filter has from 2^14 to 2^17 integers. That is at most 512 KB, which stays in the processor's cache. */
const FILTER_INDEX_BITS = { fewest: 14, most: 17 };

/**
 * An n-gram, packed into one integer. Letters beyond A to Z can collide, so equal n-grams only suggest a match.
 */
type PackedLetters = number;

/**
 * Returns the matches of the patterns that are in the grid, by their index in `prefixes.patterns`. It gives up, and
 * returns `undefined`, as soon as it has done more work than the automaton would have by that cell.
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

  const tryFrom = (ngram: PackedLetters, row: number, column: number, direction: Direction): void => {
    if (!directions.includes(direction)) return;
    for (const entry of prefixes.entriesWith(ngram)) {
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

  const isDone = forEachLikelyNgram(grid, wrap, prefixes, (ngram, lastRow, lastColumn, axis) => {
    const { down, right, opposite } = STEPS[axis];
    const row = lastRow - down * (prefixes.length - 1);
    const column = lastColumn - right * (prefixes.length - 1);
    // An n-gram that starts in the margin of a wrapping grid is a copy of one that starts inside it.
    if (row < 0 || row >= rows || column < 0 || column >= columns) return true;
    if (row >= nextReport) {
      onProgress?.(row / rows);
      nextReport = row + rows / PROGRESS_REPORTS;
    }
    budget = automatonCost(text.length, lastRow * columns + lastColumn, directions.length);
    spent += COST.ofLookUp;
    tryFrom(ngram, row, column, axis);
    tryFrom(reverseNgram(ngram, prefixes.length), lastRow % rows, wrapIndex(lastColumn, columns), opposite);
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

/**
 * A hash table from a prefix to the patterns that start with it. An "entry" is an index into `patterns`, and a
 * "place" is an index into `entries`, which lists the patterns that the table holds.
 */
export class PrefixIndex {
  /** Holds each prefix and its reverse. */
  readonly filter: BloomFilter;

  private readonly ngrams: Int32Array;
  // In a sorted list, neighbours often have the same prefix. Only the first of them is added to a chain.
  private readonly chains: Int32Array;
  private readonly nextInChain: Int32Array;
  private readonly chainShift: number;

  constructor(
    readonly patterns: PackedWords,
    readonly entries: Int32Array,
    /** The length of the prefixes. No pattern among `entries` is shorter. */
    readonly length: number,
  ) {
    this.filter = new BloomFilter(entries.length * 2);
    this.ngrams = prefixesOf(patterns.text, patterns.starts, entries, length);
    this.nextInChain = new Int32Array(entries.length);
    this.chainShift = Math.clz32(entries.length | 1);
    this.chains = new Int32Array(2 ** (32 - this.chainShift)).fill(END);
    const { ngrams } = this;
    for (let place = 0; place < ngrams.length; place++) {
      if (place === 0 || ngrams[place] !== ngrams[place - 1]) this.add(ngrams[place], place);
    }
  }

  private add(ngram: PackedLetters, place: number): void {
    this.filter.add(ngram);
    this.filter.add(reverseNgram(ngram, this.length));
    const chain = hashNgram(ngram) >>> this.chainShift;
    this.nextInChain[place] = this.chains[chain];
    this.chains[chain] = place;
  }

  /** The entries whose prefix is this n-gram. */
  entriesWith(ngram: PackedLetters): number[] {
    const { ngrams, entries } = this;
    const found: number[] = [];
    for (
      let first = this.chains[hashNgram(ngram) >>> this.chainShift];
      first !== END;
      first = this.nextInChain[first]
    ) {
      for (let place = first; place < ngrams.length && ngrams[place] === ngram; place++)
        found.push(entries[place]);
    }
    return found;
  }
}

/** A set that may give false positives. Each n-gram sets three bits of one integer, so a test reads memory once. */
class BloomFilter {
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

  add(ngram: PackedLetters): void {
    const hash = hashNgram(ngram);
    this.words[hash >>> this.shift] |= (1 << (hash >> 10)) | (1 << (hash >> 5)) | (1 << hash);
  }

  /** Returns 1 or 0, so that several answers can be combined with `|`, without a branch. */
  has(ngram: PackedLetters): number {
    const hash = hashNgram(ngram);
    const word = this.words[hash >>> this.shift];
    return (word >> (hash >> 10)) & (word >> (hash >> 5)) & (word >> hash) & 1;
  }
}

/** The first `length` letters of each entry, packed. */
function prefixesOf(text: string, starts: Uint32Array, entries: Int32Array, length: number): Int32Array {
  const ngrams = new Int32Array(entries.length);
  for (let place = 0; place < entries.length; place++) {
    let ngram = 0;
    for (let at = starts[entries[place]], end = at + length; at < end; at++) {
      ngram = (ngram << LETTER_BITS) | (text.charCodeAt(at) & LETTER_MASK);
    }
    ngrams[place] = ngram;
  }
  return ngrams;
}

function reverseNgram(ngram: PackedLetters, length: number): PackedLetters {
  let reverse = 0;
  for (let rest = ngram, left = length; left > 0; left--, rest >>= LETTER_BITS) {
    reverse = (reverse << LETTER_BITS) | (rest & LETTER_MASK);
  }
  return reverse;
}

/** A multiplicative hash. Its high bits are the best mixed, so tables are indexed by those. */
function hashNgram(ngram: PackedLetters): number {
  return Math.imul(ngram, 0x2c1b3c6d);
}

/** Is given an n-gram and its last cell, which may lie past an edge. It returns `false` to stop the scan. */
type NgramListener = (ngram: PackedLetters, row: number, column: number, axis: Direction) => boolean;

/** Reads each cell once, and calls `onNgram` for each n-gram that passes the filter. Returns `false` if it was stopped. */
function forEachLikelyNgram(
  grid: Grid,
  wrap: boolean,
  { length, filter }: PrefixIndex,
  onNgram: NgramListener,
): boolean {
  const margin = wrap ? length - 1 : 0;
  const { rows, columns, cells } = wrap ? withMargin(grid, margin) : grid;
  const mask = (1 << (length * LETTER_BITS)) - 1;
  // The latest n-gram of every line. The current row's is at index 0. Those of the column and the two diagonals
  // through a cell are at the cell's index plus `down`, `rising` and `falling`.
  const ngrams = new Int32Array(1 + columns + 2 * (rows + columns));

  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    const end = start + columns;
    const down = 1 - start;
    const rising = down + columns + row;
    const falling = down + 2 * (columns + rows) - row;
    for (
      let cell = start;
      (cell = advanceToLikelyNgram(cells, cell, end, ngrams, down, rising, falling, mask, filter)) < end;
      cell++
    ) {
      const column = cell - start - margin;
      if (filter.has(ngrams[0]) && !onNgram(ngrams[0], row, column, 'R')) return false;
      if (filter.has(ngrams[cell + down]) && !onNgram(ngrams[cell + down], row, column, 'D')) return false;
      if (filter.has(ngrams[cell + rising]) && !onNgram(ngrams[cell + rising], row, column, 'DL'))
        return false;
      if (filter.has(ngrams[cell + falling]) && !onNgram(ngrams[cell + falling], row, column, 'DR'))
        return false;
    }
  }
  return true;
}

/**
 * Slides the windows along a row until one passes the filter, and returns that cell, or `end`. This hot loop is a
 * function of its own so that the JIT compiler optimises it early.
 */
function advanceToLikelyNgram(
  cells: string,
  start: number,
  end: number,
  ngrams: Int32Array,
  down: number,
  rising: number,
  falling: number,
  mask: number,
  filter: BloomFilter,
): number {
  let cell = start;
  for (; cell < end; cell++) {
    const letter = cells.charCodeAt(cell) & LETTER_MASK;
    const ofRow = (ngrams[0] = ((ngrams[0] << LETTER_BITS) | letter) & mask);
    const ofColumn = (ngrams[cell + down] = ((ngrams[cell + down] << LETTER_BITS) | letter) & mask);
    const ofRising = (ngrams[cell + rising] = ((ngrams[cell + rising] << LETTER_BITS) | letter) & mask);
    const ofFalling = (ngrams[cell + falling] = ((ngrams[cell + falling] << LETTER_BITS) | letter) & mask);
    if (filter.has(ofRow) | filter.has(ofColumn) | filter.has(ofRising) | filter.has(ofFalling)) break;
  }
  return cell;
}

/** Extends a wrapping grid to the left, to the right and below with its own letters, so that no n-gram has to wrap. */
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

/** Counts how many units of `text.slice(from, to)` the grid spells from a cell, up to the first mismatch. */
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
