import { arrowsOf } from '../../core/direction';
import { shortened } from '../../core/wording';
import { wrapDiagram } from './wrap-diagram';
import { instructionsFor } from './instructions';
import { titleOf, type Printable, type PrintOptions } from '../printable';
import { asPart, gap, moved, overlaid, type PrintBlock } from './block';
import type { Column } from './column';

/** More would leave no page for the puzzle. */
const MOST_TITLE_CHARACTERS = 200;
/** In ems. */
const MESSAGE_BOX = { side: 1.7, pitch: 1.95 } as const;

/** The title, and at the far side the number in a box. A long title gets smaller type. */
export function titleBlock(puzzle: Printable, page: Column, size: number): PrintBlock {
  const number = puzzle.number?.toString() ?? '';
  const numberStyle = { size: size * 0.8, isBold: true };
  const badge = page.part(page.width - Math.max(size * 1.3, page.widthOf(number, numberStyle) + size * 0.6));
  const column = number ? page.part(0, page.width - badge.width - size / 2) : page;
  const title = shortened(titleOf(puzzle), MOST_TITLE_CHARACTERS);
  const isLong = column.widthOf(title, { size, isBold: true }) > column.width;
  const text = column.paragraph(title, { size: isLong ? size * 0.75 : size, isBold: true });
  if (!number) return asPart('title', title, text);
  const digits = moved(badge.line(number, numberStyle, 'middle').shapes, 0, size * 0.14);
  const boxed = { shapes: [badge.box(0, size * 1.3, size / 18), digits], height: size * 1.35 };
  return asPart('title', `${title} ${number}`, overlaid(text, boxed));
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
export function messageBoxes(message: readonly (readonly string[])[], page: Column, size: number): PrintBlock[] {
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
