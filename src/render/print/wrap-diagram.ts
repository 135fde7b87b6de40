/**
 * Shows without words that a word may cross the edges. A row of cells has the steps of a word that runs off
 * one end, and an arrow leads round to the other end, where it goes on:
 *
 *     ┌▶ 3 4 · · 1 2 ─┐
 *     └───────────────┘
 */
import { arrowhead, LINE } from '../marks';
import { group, rounded, svg } from '../svg';
import { FAINT_INK, INK, type PrintBlock } from './block';
import type { Column } from './column';

const CELL_LABELS = ['3', '4', '', '', '1', '2'];
/** The diagram is drawn in a box of its own units, which is then scaled to the text. */
const CELL = 20;
const BOX = { width: 156, height: 40, left: 20, top: 6, unitsToAnEm: 13 };

export function wrapDiagram(page: Column, size: number): PrintBlock {
  const { left, top } = BOX;
  const [right, middle, below] = [left + CELL_LABELS.length * CELL, top + CELL / 2, top + CELL + 9];
  const radius = (below - middle) / 2;
  const turn = `A${radius} ${radius} 0 0 1 `;
  const cells = CELL_LABELS.flatMap((step, index) => {
    const box = { x: left + index * CELL, y: top, width: CELL, height: CELL };
    const cell = svg('rect', {
      ...box,
      fill: step ? '#e4e4e4' : 'none',
      stroke: FAINT_INK,
      'stroke-width': 0.8,
    });
    const lettering = {
      x: box.x + CELL / 2,
      y: middle,
      dy: '0.36em',
      'font-size': 12,
      'text-anchor': 'middle',
    };
    return step ? [cell, svg('text', lettering, step)] : [cell];
  });
  const path = `M${right} ${middle}h4${turn}${right + 4} ${below}H${left - 9}${turn}${left - 9} ${middle}`;
  const arrow = [
    svg('path', { d: path, ...LINE, 'stroke-width': 1.4 }),
    arrowhead([
      { x: left, y: middle },
      { x: left - 9, y: middle - 4.5 },
      { x: left - 9, y: middle + 4.5 },
    ]),
  ];
  const scale = size / BOX.unitsToAnEm;
  const transform = `translate(${rounded(page.leftOf(0, BOX.width * scale))} 0) scale(${scale.toPrecision(4)})`;
  const attributes = { transform, color: INK, role: 'img', 'aria-label': 'Words may cross the edges' };
  return { shapes: [group(attributes, [...cells, ...arrow])], height: BOX.height * scale };
}
