import { isDiagonal, STEPS, type Direction } from '../direction';
import { cellIndex, cellOfIndex, type GridSize } from '../grid';
import { loopLength } from '../loops';
import { cellAlong, roomAhead, type Placement } from '../placement';
import type { Rules } from '../rules';
import { countOpenCells, OPEN_CELL, type Mask } from './shapes';

/** The most cells that one line in this direction has. With wrap on, a diagonal winds on until it meets itself. */
export function lineLength(size: GridSize, direction: Direction, wrap: boolean): number {
  return wrap || !isDiagonal(direction) ? loopLength(size, direction) : Math.min(size.rows, size.columns);
}

/** Whether an empty grid has room for the text. To lap its line, it must repeat itself with each lap. */
export function fitsLine(
  text: ArrayLike<string>,
  size: GridSize,
  direction: Direction,
  { wrap, laps }: Rules,
): boolean {
  const length = lineLength(size, direction, wrap);
  for (let offset = length; offset < text.length; offset++) {
    if (!wrap || laps === false || text[offset] !== text[offset - length]) return false;
  }
  return true;
}

/** The most open cells in a row along a direction. A loop with no empty cell has no end. */
export function longestRun(mask: Mask, direction: Direction, wrap: boolean): number {
  const isOpen = (start: Placement, offset: number, room: number): boolean =>
    (wrap || Math.abs(offset) < room) &&
    mask.cells[cellIndex(mask, cellAlong(mask, start, offset))] === OPEN_CELL;
  let longest = 0;
  let inRuns = 0;
  for (let index = 0; index < mask.cells.length; index++) {
    if (mask.cells[index] !== OPEN_CELL) continue;
    const start = { ...cellOfIndex(mask, index), direction, length: 1 };
    if (isOpen(start, -1, roomAhead(mask, start, STEPS[direction].opposite))) continue;
    const room = roomAhead(mask, start, direction);
    let length = 1;
    while (isOpen(start, length, room)) length++;
    longest = Math.max(longest, length);
    inRuns += length;
  }
  return inRuns < countOpenCells(mask) ? Infinity : longest;
}
