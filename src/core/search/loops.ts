import { STEPS, type Direction } from '../direction';
import type { GridSize } from '../grid';

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** With wrap on, every line of a direction is a loop of this many cells. */
export function loopLength({ rows, columns }: GridSize, direction: Direction): number {
  const { down, right } = STEPS[direction];
  if (down === 0) return columns;
  if (right === 0) return rows;
  return (rows * columns) / greatestCommonDivisor(rows, columns);
}

/**
 * Walks the lines of a wrapping grid against a direction. `visit` gets each loop's cell indexes,
 * once round and then `overlap` more, in an array that is reused for the next loop.
 */
export function forEachLoop(
  grid: GridSize,
  direction: Direction,
  overlap: number,
  visit: (cells: Int32Array) => void,
): void {
  const { rows, columns } = grid;
  const { down, right } = STEPS[direction];
  const length = loopLength(grid, direction);
  const cells = new Int32Array(length + overlap);
  for (let loop = 0; loop < (rows * columns) / length; loop++) {
    let row = down === 0 ? loop : 0;
    let column = down === 0 ? 0 : loop;
    for (let step = 0; step < cells.length; step++) {
      cells[step] = row * columns + column;
      row -= down;
      column -= right;
      row = row < 0 ? rows - 1 : row === rows ? 0 : row;
      column = column < 0 ? columns - 1 : column === columns ? 0 : column;
    }
    visit(cells);
  }
}
