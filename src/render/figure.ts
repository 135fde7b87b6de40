/** A puzzle as a figure for a problem statement: the grid, its row and column numbers and its words, with no margin to spare. */
import { FONT, gridPicture } from './grid-picture';
import { moved } from './print/block';
import type { Printable, PrintOptions } from './printable';
import { group, svg, type SvgNode } from './svg';

export interface Figure {
  readonly shapes: readonly SvgNode[];
  readonly width: number;
  readonly height: number;
}

const NUMBER_SIZE = 13;
const DIGIT_WIDTH = NUMBER_SIZE * 0.65;
const PADDING = 3;

export function drawFigure(puzzle: Printable, { lowerCase }: PrintOptions): Figure {
  const { grid, rules } = puzzle;
  const { contest } = rules;
  // In a contest, only a word's first placement is the answer.
  const matches = contest
    ? puzzle.matches.map((found) => ({ ...found, placements: found.placements.slice(0, 1) }))
    : puzzle.matches;
  const picture = gridPicture(
    { ...puzzle, matches },
    { answers: true, lowerCase: lowerCase ?? contest?.letters === 'lower' },
  );
  const { margin, rows, columns } = picture.spacing;
  const first = contest?.output.countFrom ?? 1;
  const columnNumbers = Array.from({ length: grid.columns }, (_, column) =>
    svg('text', { x: columns.centreOf(column), y: -margin - PADDING }, String(first + column)),
  );
  const rowNumbers = Array.from({ length: grid.rows }, (_, row) =>
    svg('text', { x: -margin - PADDING, y: rows.centreOf(row) + NUMBER_SIZE * 0.36 }, String(first + row)),
  );
  const numbers = group({ 'font-family': FONT, 'font-size': NUMBER_SIZE, fill: '#555' }, [
    group({ class: 'column-numbers', 'text-anchor': 'middle' }, columnNumbers),
    group({ class: 'row-numbers', 'text-anchor': 'end' }, rowNumbers),
  ]);
  const left = Math.ceil(String(first + grid.rows - 1).length * DIGIT_WIDTH) + PADDING * 2;
  const top = NUMBER_SIZE + PADDING;
  return {
    shapes: [moved([...picture.shapes, numbers], left + margin, top + margin)],
    width: Math.ceil(left + picture.width),
    height: Math.ceil(top + picture.height),
  };
}
