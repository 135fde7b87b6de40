import type { Grid } from '../grid';
import { wrapIndex } from '../placement';

const RUN_LETTERS = 6;
const MARGIN = RUN_LETTERS - 1;
const BITS_PER_CELL = 64;
const HASH_BITS = { min: 16, max: 28 };

/**
 * Remembers, one hashed bit each, every run of six letters in a grid. A word with a run that is not
 * among them is not in the grid under any rules, which rules out most of a dictionary at a glance.
 */
export class Sieve {
  private readonly bits: Int32Array;
  private readonly shift: number;

  constructor(grid: Grid) {
    const wanted = Math.ceil(Math.log2(grid.cells.length * BITS_PER_CELL));
    const hashBits = Math.min(HASH_BITS.max, Math.max(HASH_BITS.min, wanted));
    this.bits = new Int32Array(2 ** hashBits / 32);
    this.shift = 32 - hashBits;

    const width = grid.columns + 2 * MARGIN;
    const letters = withWrappedMargin(grid, width);
    const hashes = new Int32Array(grid.columns);
    for (let row = 0; row < grid.rows; row++) {
      for (const step of [1, width - 1, width, width + 1]) {
        hashRuns(letters, row * width + MARGIN, step, hashes);
        this.addAll(hashes);
      }
    }
  }

  /** For the pattern from `start` to `end` of `text`. Never false for one that is in the grid. */
  mayHold(text: string, start: number, end: number): boolean {
    for (let at = start; at + RUN_LETTERS <= end; at++) {
      const head = halfRun(text.charCodeAt(at), text.charCodeAt(at + 1), text.charCodeAt(at + 2));
      const tail = halfRun(text.charCodeAt(at + 5), text.charCodeAt(at + 4), text.charCodeAt(at + 3));
      const bit = hashRun(head, tail) >>> this.shift;
      if ((this.bits[bit >> 5] & (1 << bit)) === 0) return false;
    }
    return true;
  }

  /** A loop of its own, so short that the processor waits for many cache misses at once. */
  private addAll(hashes: Int32Array): void {
    const { bits, shift } = this;
    for (let index = 0; index < hashes.length; index++) {
      const bit = hashes[index] >>> shift;
      bits[bit >> 5] |= 1 << bit;
    }
  }
}

/** The grid continued to the left, to the right and below, so that each run is a fixed step through one array. */
function withWrappedMargin({ rows, columns, cells }: Grid, width: number): Uint8Array {
  const letters = new Uint8Array((rows + MARGIN) * width);
  const firstColumn = wrapIndex(-MARGIN, columns);
  for (let row = 0, at = 0; row < rows + MARGIN; row++) {
    const rowStart = (row % rows) * columns;
    for (let left = width, column = firstColumn; left > 0; left--) {
      letters[at++] = cells.charCodeAt(rowStart + column);
      if (++column === columns) column = 0;
    }
  }
  return letters;
}

function hashRuns(letters: Uint8Array, start: number, step: number, hashes: Int32Array): void {
  for (let index = 0, at = start; index < hashes.length; index++, at++) {
    const head = halfRun(letters[at], letters[at + step], letters[at + 2 * step]);
    const tail = halfRun(letters[at + 5 * step], letters[at + 4 * step], letters[at + 3 * step]);
    hashes[index] = hashRun(head, tail);
  }
}

/** Three letters, from one end of a run inwards. Their low bytes tell apart the letters of most alphabets. */
function halfRun(outer: number, middle: number, inner: number): number {
  return ((outer & 0xff) << 16) | ((middle & 0xff) << 8) | (inner & 0xff);
}

/** The same from either end, so four axes serve eight directions. */
function hashRun(head: number, tail: number): number {
  const sum = Math.imul(head + tail, 0x9e3779b1);
  return Math.imul(sum ^ (sum >>> 15) ^ Math.imul(head, tail), 0x735a2d97);
}
