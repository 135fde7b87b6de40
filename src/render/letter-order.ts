import { STEPS } from '../core/direction';
import { cellOfIndex, type GridSize } from '../core/grid';
import { cellIndexesOf, type Placement } from '../core/placement';
import { CELL, centreOf } from './geometry';
import type { SvgNode } from './svg';
import { tag, tagWidth } from './tags';

/** Numbers a placement's letters in order. A cell that a lapping word reuses lists its turns, as far as there is room. */
export function numberLetters(grid: GridSize, placement: Placement): SvgNode[] {
  const turns = new Map<number, number[]>();
  for (const [offset, index] of cellIndexesOf(grid, placement).entries()) {
    const own = turns.get(index) ?? [];
    turns.set(index, own);
    own.push(offset + 1);
  }

  const { down, right } = STEPS[placement.direction];
  const room = down === 0 ? 1 : 5;
  // Beside the capsule, on the side that faces into the grid.
  const side = (down === 0 ? placement.row < grid.rows / 2 : placement.column < grid.columns / 2) ? 1 : -1;
  return Array.from(turns, ([index, own]) => {
    const { x, y } = centreOf(cellOfIndex(grid, index));
    const text = own.length > Math.max(2, room) ? `${own.slice(0, room).join(',')}…` : own.join(',');
    const aside = side * ((right === 0 ? 0.46 : 0.5) * CELL + tagWidth(text) / 2);
    return tag('letter-order', text, down === 0 ? { x, y: y + side * 0.66 * CELL } : { x: x + aside, y });
  });
}
