import { STEPS, type Direction } from '../direction';
import type { GridSize } from '../grid';

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** The cells in the longest line of a direction. With wrap on, every line is a loop of this length. */
export function lineLength({ rows, columns }: GridSize, direction: Direction, wrap: boolean): number {
  const { down, right } = STEPS[direction];
  if (down === 0) return columns;
  if (right === 0) return rows;
  return wrap ? (rows * columns) / greatestCommonDivisor(rows, columns) : Math.min(rows, columns);
}
