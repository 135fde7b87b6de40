/** Parts the cells from the numbers and letters that name the rows and columns. */
import { letterSpans } from '../../grid/cell-spans';
import { partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { commonWidth, type Row } from '../../grid/read-rows';
import type { Item } from './classify';
import { withoutEdgeMarks } from '../../grid/empty-cells';
import { forcedShape, withoutGaps, type RowShape } from '../../grid/row-shape';

export interface Margins {
  readonly rows: readonly Row[];
  readonly beside: readonly Line[];
  /** The first row spells the alphabet, but nothing else says that it names the columns. */
  readonly mayHaveHeader: boolean;
}

/** A, B, C and so on, with AA after Z as in a spreadsheet. */
function columnLetters(count: number): string {
  const letter = (index: number): string => String.fromCharCode(65 + (index % 26));
  return Array.from({ length: count }, (_, at) => (at < 26 ? '' : letter(at / 26 - 1)) + letter(at)).join('');
}

function namesColumns({ packed, isSeparated }: RowShape, columns: number): boolean {
  return isSeparated && /^A/i.test(packed) && packed.toUpperCase() === columnLetters(columns);
}

function most(shapes: readonly RowShape[], has: (shape: RowShape) => unknown): boolean {
  return shapes.filter(has).length * 2 > shapes.length;
}

/** `numberedColumns` is how many columns the line above the grid numbers. */
export function trimMargins(items: readonly Item[], numberedColumns: number): Margins {
  const all = withoutEdgeMarks(shapesOfRows(items));
  const beside = all.flatMap((shape) => shape.beside ?? []);
  const [top, ...below] = all;
  if (below.length < 2) return { rows: withStrayNumbers(all), beside, mayHaveHeader: false };

  const width = commonWidth(below);
  if (namesColumns(top, width - 1) && namesRows(below))
    return { rows: below.map(withoutFirstCell), beside, mayHaveHeader: false };
  if (numberedColumns === width - 1 && namesRows(all))
    return { rows: all.map(withoutFirstCell), beside, mayHaveHeader: false };
  if (!namesColumns(top, width)) return { rows: withStrayNumbers(all), beside, mayHaveHeader: false };

  const goesOn = below[0].packed.toUpperCase().startsWith(columnLetters(width + 1).slice(-1));
  const isSetApart = items[1].isApart && !items[2].isApart && width > 3 && !goesOn;
  const isHeader = isSetApart || (!top.numberBefore && most(below, (shape) => shape.numberBefore));
  return {
    rows: withStrayNumbers(isHeader ? below : all),
    beside,
    mayHaveHeader: !isHeader && width > 5 && !goesOn,
  };
}

/** Cells that lack their separators look like a word beside the row, and empty ones like hyphens between letters, but they make up its width. */
function shapesOfRows(shapes: readonly RowShape[]): RowShape[] {
  const width = commonWidth(shapes);
  const hasTextBeside = shapes.filter(({ beside }) => beside).length > 1;
  return shapes.map((shape) => {
    const whole = shape.width < width && !shape.numberBefore ? forcedShape(shape.line) : undefined;
    // A character typed over a separator makes a word of three cells, and the row one too long.
    const isTypedOver = whole?.width === width + 1 && !hasTextBeside;
    return whole && (whole.width === width || isTypedOver) ? whole : shape;
  });
}

function namesRows(shapes: readonly RowShape[]): boolean {
  const firsts = shapes.map(({ packed }) => packed[0]).join('');
  return (
    shapes.length <= 26 &&
    shapes.every(({ isSeparated }) => isSeparated) &&
    firsts.toUpperCase() === columnLetters(shapes.length)
  );
}

function withoutFirstCell({ cells, packed, width }: Row): Row {
  const label = /^.[.:)]?/.exec(packed)?.[0] ?? '';
  const rest = packed.slice(label.length);
  return {
    cells: partOf(cells, cells.text.indexOf(rest[0], label.length)),
    packed: rest,
    width: width - label.length,
  };
}

/** A number at the end of a row that the other rows lack is a cell, typed wrong. */
function withStrayNumbers(shapes: readonly RowShape[]): Row[] {
  const numbersBefore = most(shapes, (shape) => shape.numberBefore);
  const numbersAfter = most(shapes, (shape) => shape.numberAfter);
  return shapes.map((shape) => {
    const { line, cells } = shape;
    const { start } = (numbersBefore ? undefined : shape.numberBefore) ?? cells;
    const { end } = (numbersAfter ? undefined : shape.numberAfter) ?? cells;
    if (start === cells.start && end === cells.end) return shape;
    const widened = partOf(line, start - line.start, end - line.start);
    return { cells: widened, packed: withoutGaps(widened.text), width: shape.width + 1 };
  });
}

/** A line that holds a whole number of rows, cut into them. */
export function cutIntoRows(text: string, { cells, packed }: Item, columns: number): Row[] {
  const letters = /^[\p{L}\p{M}]+$/u.test(packed) ? letterSpans(text, cells) : [];
  return Array.from({ length: letters.length % columns === 0 ? letters.length / columns : 0 }, (_, row) => {
    const [{ start }, { end }] = [letters[row * columns], letters[(row + 1) * columns - 1]];
    const span = { start, end, text: text.slice(start, end) };
    return { cells: span, packed: span.text.replace(/[^\p{L}\p{M}]/gu, ''), width: columns };
  });
}
