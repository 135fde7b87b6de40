/** With wrap on, the grid is a torus, so each row, column and diagonal is a loop. A "lap" is one trip round a loop. */
import { STEPS, type Direction } from './direction';
import type { GridSize } from './grid';
import { cellIndexesOf, wraps, type Placement } from './placement';
import type { Rules } from './rules';

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** How many cells each loop in a direction has. In a 4×6 grid, a diagonal returns to its start after 12 cells. */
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
 * Walks each loop of a wrapping grid backwards, against `direction`. `visit` gets the loop's cell indexes for one
 * lap and then `overlap` more, in an array that is reused for the next loop.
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

/** The indexes in `Grid.cells` of a placement's cells, in order. It stops after one lap, so no cell comes twice. */
export function firstLap(grid: GridSize, { row, column, direction, length }: Placement): number[] {
  return cellIndexesOf(grid, {
    row,
    column,
    direction,
    length: Math.min(length, loopLength(grid, direction)),
  });
}
