import type { Direction } from '../direction';
import type { Grid } from '../grid';
import { forEachLoop } from '../search/lines';

const RUN_LETTERS = 6;
/** The low five bits tell apart the letters of most alphabets. */
const LETTER_BITS = 5;
const LETTER_MASK = 2 ** LETTER_BITS - 1;
const RUN_MASK = 2 ** (RUN_LETTERS * LETTER_BITS) - 1;
const AXES: readonly Direction[] = ['R', 'D', 'DR', 'DL'];
const BITS_PER_CELL = 64;
const HASH_BITS = { min: 16, max: 28 };
const GOLDEN_RATIO = 0x9e3779b1;

function append(run: number, unit: number): number {
  return ((run << LETTER_BITS) | (unit & LETTER_MASK)) & RUN_MASK;
}

function prepend(run: number, unit: number): number {
  return (run >> LETTER_BITS) | ((unit & LETTER_MASK) << ((RUN_LETTERS - 1) * LETTER_BITS));
}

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
    for (const axis of AXES)
      forEachLoop(grid, axis, RUN_LETTERS - 1, (loop) => this.addRuns(grid.cells, loop));
  }

  /** For the pattern from `start` to `end` of `text`. Never false for one that is in the grid. */
  mayHold(text: string, start: number, end: number): boolean {
    for (let index = start, forwards = 0, backwards = 0; index < end; index++) {
      const unit = text.charCodeAt(index);
      forwards = append(forwards, unit);
      backwards = prepend(backwards, unit);
      if (index - start < RUN_LETTERS - 1) continue;
      const bit = this.bitOf(forwards, backwards);
      if ((this.bits[bit >> 5] & (1 << bit)) === 0) return false;
    }
    return true;
  }

  private addRuns(cells: string, loop: Int32Array): void {
    for (let step = 0, forwards = 0, backwards = 0; step < loop.length; step++) {
      const unit = cells.charCodeAt(loop[step]);
      forwards = append(forwards, unit);
      backwards = prepend(backwards, unit);
      if (step < RUN_LETTERS - 1) continue;
      const bit = this.bitOf(forwards, backwards);
      this.bits[bit >> 5] |= 1 << bit;
    }
  }

  /** The same from either end of a run, so four axes serve eight directions. */
  private bitOf(forwards: number, backwards: number): number {
    return Math.imul(Math.imul(forwards, backwards) + forwards + backwards, GOLDEN_RATIO) >>> this.shift;
  }
}
