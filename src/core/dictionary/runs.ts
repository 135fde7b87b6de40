/** Hashes of runs of six letters, in a grid and in a word. */
import { AXES, STEPS, type Direction } from '../direction';
import type { Grid } from '../grid';
import { wrapIndex } from '../placement';

export const RUN_LETTERS = 6;

const MARGIN = RUN_LETTERS - 1;

export function hashOfRunAt(text: string, at: number): number {
  const head = halfRun(text.charCodeAt(at), text.charCodeAt(at + 1), text.charCodeAt(at + 2));
  const tail = halfRun(text.charCodeAt(at + 5), text.charCodeAt(at + 4), text.charCodeAt(at + 3));
  return hashRun(head, tail);
}

/** For each row and axis, the hash of the run from each column, as if the grid wrapped. The array is reused. */
export function* gridRuns(grid: Grid): Generator<{ row: number; axis: Direction; hashes: Int32Array }> {
  const width = grid.columns + 2 * MARGIN;
  const letters = withWrappedMargin(grid, width);
  const hashes = new Int32Array(grid.columns);
  for (let row = 0; row < grid.rows; row++) {
    for (const axis of AXES) {
      hashRuns(letters, row * width + MARGIN, STEPS[axis].down * width + STEPS[axis].right, hashes);
      yield { row, axis, hashes };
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
  const [second, third, fourth, fifth, sixth] = [step, 2 * step, 3 * step, 4 * step, 5 * step];
  // `| 0` spares an overflow check on each index, in the loop where large grids spend most time.
  for (let index = 0, at = start | 0; index < hashes.length; index++, at = (at + 1) | 0) {
    const head = halfRun(letters[at], letters[(at + second) | 0], letters[(at + third) | 0]);
    const tail = halfRun(letters[(at + sixth) | 0], letters[(at + fifth) | 0], letters[(at + fourth) | 0]);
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
