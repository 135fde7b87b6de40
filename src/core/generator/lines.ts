import { isDiagonal, type Direction } from '../direction';
import type { GridSize } from '../grid';
import { loopLength } from '../loops';

/** The most cells that one line in this direction has. With wrap on, a diagonal winds on until it meets itself. */
export function lineLength(size: GridSize, direction: Direction, wrap: boolean): number {
  return wrap || !isDiagonal(direction) ? loopLength(size, direction) : Math.min(size.rows, size.columns);
}

/** Whether an empty grid has room for the text. To lap its line, it must repeat itself with each lap. */
export function fitsLine(
  text: ArrayLike<string>,
  size: GridSize,
  direction: Direction,
  wrap: boolean,
): boolean {
  const length = lineLength(size, direction, wrap);
  for (let offset = length; offset < text.length; offset++) {
    if (!wrap || text[offset] !== text[offset - length]) return false;
  }
  return true;
}
