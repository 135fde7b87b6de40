/** With wrap on, the grid is a torus, and each of its lines is a loop. */
import { STEPS, type Direction } from './direction';
import { cellIndex, type GridSize } from './grid';
import { cellAlong, wraps, type Placement } from './placement';
import type { Rules } from './rules';

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Every loop in a direction has this many cells. */
export function loopLength({ rows, columns }: GridSize, direction: Direction): number {
  const { down, right } = STEPS[direction];
  if (down === 0) return columns;
  if (right === 0) return rows;
  return (rows * columns) / greatestCommonDivisor(rows, columns);
}

/** Whether the placement crosses no more edges than the rules allow. Its direction is not checked. */
export function obeysWrap(grid: GridSize, { wrap, laps }: Rules, placement: Placement): boolean {
  if (!wrap) return !wraps(grid, placement);
  return laps !== false || placement.length <= loopLength(grid, placement.direction);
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

/** The positions in `Grid.cells` of the placement's first lap, in order, so none comes twice. */
export function firstLap(grid: GridSize, placement: Placement): number[] {
  const length = Math.min(placement.length, loopLength(grid, placement.direction));
  const indexes: number[] = [];
  for (let offset = 0; offset < length; offset++)
    indexes.push(cellIndex(grid, cellAlong(grid, placement, offset)));
  return indexes;
}
