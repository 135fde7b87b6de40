import { rowLetters } from '../core/grid';
import { drawWords } from './draw-words';
import { CELL, PLAIN_MARGIN, WRAP_MARGIN } from './geometry';
import { answersTo, type Printable, type PrintOptions } from './printable';
import { group, svg, type SvgNode } from './svg';

export const FONT = "'Segoe UI', 'Noto Sans', Verdana, Helvetica, Arial, sans-serif";

/** The grid's top left corner is the origin, so the picture reaches `margin` above and left of it. */
export interface GridPicture {
  readonly shapes: readonly SvgNode[];
  readonly margin: number;
  readonly width: number;
  readonly height: number;
}

/** A grid that needs no stylesheet, with its answers in these colours if the options ask for them. */
export function gridPicture(
  puzzle: Printable,
  options: PrintOptions,
  colourOf: (word: number) => string,
): GridPicture {
  const { grid, rules, words } = puzzle;
  const width = grid.columns * CELL;
  const height = grid.rows * CELL;
  const margin = (rules.wrap && options.answers ? WRAP_MARGIN : PLAIN_MARGIN) * CELL;
  const between = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, index) => line((index + 1) * CELL)).join('');
  const ruling =
    between(grid.rows, (y) => `M0 ${y}H${width}`) + between(grid.columns, (x) => `M${x} 0V${height}`);

  const drawings = (options.answers ? words : [])
    .map((word, index) => ({
      word,
      placements: answersTo(puzzle, index),
      colour: colourOf(index),
      label: String(index + 1),
    }))
    .filter(({ placements }) => placements.length > 0);
  // An answer key's letters leave room for the capsules.
  const fontSize = CELL * (options.answers ? 0.48 : options.largePrint ? 0.7 : 0.58);
  const rows = Array.from({ length: grid.rows }, (_, row) =>
    group(
      {
        transform: `translate(${CELL / 2} ${(row + 0.5) * CELL + fontSize * (options.lowerCase ? 0.3 : 0.36)})`,
      },
      rowLetters(grid, row).map((letter, column) =>
        svg('text', { x: column * CELL }, options.lowerCase ? letter.toLowerCase() : letter),
      ),
    ),
  );
  const lettering = { 'font-family': FONT, 'font-size': fontSize, 'text-anchor': 'middle', fill: '#111' };
  const shapes = [
    svg('path', { d: ruling, fill: 'none', stroke: '#d9d9d9' }),
    svg('rect', { width, height, rx: 5, fill: 'none', stroke: '#444', 'stroke-width': 1.5 }),
    group({ 'font-family': FONT }, drawWords(grid, drawings)),
    group({ ...lettering, 'font-weight': options.largePrint ? 600 : undefined }, rows),
  ];
  return { shapes, margin, width: width + margin * 2, height: height + margin * 2 };
}
