import { STEPS } from '../core/direction';
import { cellIndex, cellOfIndex, type GridSize } from '../core/grid';
import { cellsOf, type Placement } from '../core/placement';
import { CELL, centreOf } from './geometry';
import { svg, type SvgNode } from './svg';

/** Numbers a placement's letters in order. A cell that a lapping word reuses lists its turns, as far as there is room. */
export function numberLetters(grid: GridSize, placement: Placement): SvgNode[] {
  const turns = new Map<number, number[]>();
  for (const [offset, cell] of cellsOf(grid, placement).entries()) {
    const index = cellIndex(grid, cell);
    const own = turns.get(index) ?? [];
    turns.set(index, own);
    own.push(offset + 1);
  }

  const { down, right } = STEPS[placement.direction];
  const isAcross = down === 0;
  const room = isAcross ? 2 : 5;
  // Beside the capsule, and on the side that faces into the grid.
  const side = right === 0 && placement.column >= grid.columns / 2 ? -1 : 1;
  const shift = isAcross
    ? { x: 0, y: placement.row === 0 ? 0.62 : -0.62 }
    : { x: side * (right ? 0.6 : 0.5), y: 0 };
  const anchor = isAcross ? 'middle' : side > 0 ? 'start' : 'end';
  return Array.from(turns, ([index, own]) => {
    const { x, y } = centreOf(cellOfIndex(grid, index));
    const text = own.length > room ? `${own.slice(0, room).join(',')}…` : own.join(',');
    const place = { x: x + shift.x * CELL, y: y + shift.y * CELL, dy: '0.35em', 'text-anchor': anchor };
    return svg('text', { class: 'letter-order', ...place, 'font-size': 0.32 * CELL }, text);
  });
}
