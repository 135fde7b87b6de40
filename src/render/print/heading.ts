/**
 * The parts of a sheet other than its grid and list: the title, the line for a name, the instructions, and the
 * boxes for a hidden message.
 */
import { arrowsOf, isDiagonal, STEPS } from '../../core/direction';
import type { Rules } from '../../core/rules';
import { counted, listed, shortened } from '../../core/wording';
import { titleOf, type Printable, type PrintedListStyle, type PrintOptions } from '../printable';
import { group, rounded, svg } from '../svg';
import { arrowhead, LINE } from '../track';
import { tagged, FAINT_INK, gap, INK, moved, overlaid, type Column, type PrintBlock } from './block';

/** A longer title is truncated, or it would leave no room for the puzzle. */
const MOST_TITLE_CHARACTERS = 200;
/** The side of a box for one letter, and the distance from one box to the next, in ems. */
const MESSAGE_BOX = { side: 1.7, pitch: 1.95 } as const;

const DIAGRAM_LABELS = ['3', '4', '', '', '1', '2'];

/** The wrap diagram is drawn in units of its own, and then scaled to the size of the text. */
const DIAGRAM_CELL = 20;

const DIAGRAM_BOX = { width: 156, height: 40, left: 20, top: 6, unitsToAnEm: 13 };

/** The title, and at the far side the number in a box. A long title gets smaller type. */
export function titleBlock(puzzle: Printable, page: Column, size: number): PrintBlock {
  const number = puzzle.number?.toString() ?? '';
  const numberStyle = { size: size * 0.8, isBold: true };
  const badge = page.part(page.width - Math.max(size * 1.3, page.widthOf(number, numberStyle) + size * 0.6));
  const column = number ? page.part(0, page.width - badge.width - size / 2) : page;
  const title = shortened(titleOf(puzzle), MOST_TITLE_CHARACTERS);
  const isLong = column.widthOf(title, { size, isBold: true }) > column.width;
  const text = column.paragraph(title, { size: isLong ? size * 0.75 : size, isBold: true });
  if (!number) return tagged('title', title, text);
  const digits = moved(badge.line(number, numberStyle, 'middle').shapes, 0, size * 0.14);
  const boxed = { shapes: [badge.box(0, size * 1.3, size / 18), digits], height: size * 1.35 };
  return tagged('title', `${title} ${number}`, overlaid(text, boxed));
}

/** A sheet with a note may be in any language, so it has a pencil for "Name", and arrows for the directions. */
export function nameLine({ note, rules }: Printable, page: Column, size: number): PrintBlock[] {
  const label = note === undefined ? 'Name' : '✎';
  const indent = page.widthOf(label, { size }) + size / 2;
  const rule = { shapes: [page.part(indent, page.width / 2).rule(size * 1.15)], height: 0 };
  const arrows = note === undefined ? gap(0) : page.line(arrowsOf(rules.directions), { size }, 'end');
  return [gap(size), overlaid(page.line(label, { size }), rule, arrows)];
}

export function instructionLines(
  puzzle: Printable,
  page: Column,
  size: number,
  { list = 'words' }: PrintOptions,
): PrintBlock[] {
  const paragraphs = (puzzle.note ?? instructionsFor(puzzle, list)).split('\n');
  const lines = [gap(size * 0.7), ...paragraphs.flatMap((text) => page.lines(text, { size }))];
  // The usual instructions say in English that words wrap. A note takes their place.
  return puzzle.note !== undefined && puzzle.rules.wrap ? [...lines, wrapDiagram(page, size)] : lines;
}

/** A box for each letter of the hidden message, in centred rows that break between words where they can. */
export function messageBoxes(
  message: readonly (readonly string[])[],
  page: Column,
  size: number,
): PrintBlock[] {
  const [side, pitch] = [MESSAGE_BOX.side * size, MESSAGE_BOX.pitch * size];
  const rows: number[][] = [];
  let offset = Infinity;
  for (const word of message) {
    for (let index = 0; index < word.length; index++, offset += pitch) {
      if (offset + (index === 0 ? word.length : 1) * pitch > page.width) {
        rows.push([]);
        offset = 0;
      }
      rows[rows.length - 1].push(offset);
    }
    offset += pitch / 2;
  }
  return rows.map((offsets, row) => {
    const indent = (page.width - offsets[offsets.length - 1] - side) / 2;
    return {
      shapes: offsets.map((start) => page.part(indent + start, side).box(0, side)),
      height: row === rows.length - 1 ? pitch + size : pitch,
    };
  });
}

/** The standard instructions, which say what to look for and in which directions. */
function instructionsFor({ rules, words, clues, message }: Printable, list: PrintedListStyle): string {
  return [
    list === 'clues' && clues && 'Find the answer to each clue.',
    list === 'none' && words.length > 0 && `Find ${counted(words.length, 'word')}.`,
    describeDirections(rules),
    message &&
      `Then read the unused letters, row by row, for a hidden message of ${counted(message.flat().length, 'letter')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeDirections({ directions, wrap }: Rules): string {
  const diagonals = directions.filter(isDiagonal);
  const named = directions.map((direction) => STEPS[direction].name);
  const ways = diagonals.length === 4 ? [...named.slice(0, -4), 'along every diagonal'] : named;
  const runs = `Words run ${directions.length === 8 ? 'in all eight directions' : listed(ways)}.`;
  return wrap ? `${runs} They may go off one edge and carry on from the opposite one.` : runs;
}

/**
 * Shows, in no particular language, that a word may cross the edges. The numbered letters of a word run off one end
 * of a row, and an arrow leads round to the other end:
 *
 *     ┌▶ 3 4 · · 1 2 ─┐
 *     └───────────────┘
 */
function wrapDiagram(page: Column, size: number): PrintBlock {
  const { left, top } = DIAGRAM_BOX;
  const [right, middle, below] = [
    left + DIAGRAM_LABELS.length * DIAGRAM_CELL,
    top + DIAGRAM_CELL / 2,
    top + DIAGRAM_CELL + 9,
  ];
  const radius = (below - middle) / 2;
  const turn = `A${radius} ${radius} 0 0 1 `;
  const cells = DIAGRAM_LABELS.flatMap((step, index) => {
    const box = { x: left + index * DIAGRAM_CELL, y: top, width: DIAGRAM_CELL, height: DIAGRAM_CELL };
    const cell = svg('rect', {
      ...box,
      fill: step ? '#e4e4e4' : 'none',
      stroke: FAINT_INK,
      'stroke-width': 0.8,
    });
    const lettering = {
      x: box.x + DIAGRAM_CELL / 2,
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
  const scale = size / DIAGRAM_BOX.unitsToAnEm;
  const transform = `translate(${rounded(page.leftOf(0, DIAGRAM_BOX.width * scale))} 0) scale(${scale.toPrecision(4)})`;
  const attributes = { transform, color: INK, role: 'img', 'aria-label': 'Words may cross the edges' };
  return { shapes: [group(attributes, [...cells, ...arrow])], height: DIAGRAM_BOX.height * scale };
}
