/**
 * The fourth step of reading a plain puzzle: separates the grid's cells from the numbers and letters that label
 * its rows and columns.
 */
import { EMPTY_CELL } from '../../../core/grid';
import { most } from '../../evidence';
import { gridTest, type LineRange } from '../../grid/grid-test';
import { commonWidth, type Row } from '../../grid/read-rows';
import {
  forcedShape,
  withMarkedCells,
  withoutEdgeMarks,
  withoutGaps,
  type RowShape,
} from '../../grid/row-shape';
import { partOf, type Line } from '../../text/lines';
import { wordsHeld } from './propose';
import type { GridCandidate } from './score';

/** The range includes the lines of column numbers above and below the rows. */
export interface RowsInMargins extends LineRange {
  readonly rows: readonly Row[];
  /** Text on the same lines, such as a word list in the next column. */
  readonly beside: readonly Line[];
}

const LEADING_NUMBERS = /^(?:[^\p{L}\d]*(?:col(?:umn)? ?|c)?\d+(?!\d)){1,1000}/iu;
/** The upper line of two-digit column numbers that are written downwards, such as `1 1 1` above `0 1 2`. */
const TENS = /^[0\s]*1[1\s]*[2\s]*[3\s]*$/;

export function withoutMargins(best: GridCandidate): RowsInMargins {
  const { from, to } = best;
  const { items } = best.page;
  const shapes = withoutEdgeMarks(shapesOfRows(items.slice(from, to)));
  const columnNumbers = from > 0 ? readColumnNumbers(items[from - 1].line, commonWidth(shapes)) : undefined;
  // Column numbers from 10 on may be written downwards, on two lines. A size line such as `12` looks like the upper
  // one.
  const tens = columnNumbers && columnNumbers.columns > 9 && from > 1 ? items[from - 2].line.text : '';
  const hasTens = TENS.test(tens) && parseInt(tens) !== shapes.length;
  // A spreadsheet numbers its empty rows too, and the numbers of the columns may be repeated under the grid.
  const lastNumber = Number(items[to - 1].numberBefore?.text);
  let end = to;
  while (Number(items.at(end)?.numbers?.[0].text) === lastNumber + 1 + end - to) end++;
  if (columnNumbers && items.at(end)?.packed === items[from - 1].packed) end++;

  const beside = shapes.flatMap((shape) => shape.beside ?? []);
  // After a wide gap, row labels such as the A of `MOTHQ   A` look like a list beside the grid.
  const areRowLetters =
    beside.length === shapes.length &&
    beside.length > 2 &&
    isAlphabet(beside.map(({ text }) => withoutGaps(text)));
  const rows = withoutLetterLabels(shapes, columnNumbers?.columns, best);
  return {
    from: from - (hasTens ? 2 : columnNumbers ? 1 : 0),
    to: end,
    rows: shapes.length > 1 || shapes[0].isSeparated ? withMarkedCells(rows) : rows,
    beside: [...(columnNumbers?.beside ?? []), ...(areRowLetters ? [] : beside)],
  };
}

/** Reads a line that numbers the columns from 0 or 1, perhaps by their last digits alone. */
function readColumnNumbers(line: Line, width: number): { columns: number; beside: Line[] } | undefined {
  const head = LEADING_NUMBERS.exec(line.text)?.[0] ?? '';
  const numbers = (head.match(/\d\D+\d/.test(head) ? /\d+/g : /\d/g) ?? []).map(Number);
  const countsUp = numbers[0] < 2 && numbers.every((number, at) => (number - numbers[0] - at) % 10 === 0);
  if (!countsUp || numbers.length < Math.min(Math.max(2, width - 1), 9)) return undefined;
  const rest = partOf(line, head.length);
  return { columns: numbers.length, beside: /\p{L}/u.test(rest.text) ? [rest] : [] };
}

/**
 * Removes the letters A, B, C... that label the rows, the columns, or both. If only one side has them, they could
 * be cells, so they go only if no listed word needs them.
 */
function withoutLetterLabels(
  shapes: readonly RowShape[],
  numberedColumns: number | undefined,
  best: GridCandidate,
): Row[] {
  const [top, ...below] = shapes;
  if (below.length < 2) return withStrayNumbers(shapes);
  const { words, hasWordsMark } = best.page;
  const width = commonWidth(below);
  const held = wordsHeld(words, best).map(({ word }) => word);
  const keepsWords = (rows: readonly Row[]): boolean =>
    !hasWordsMark && held.every(gridTest(rows).withoutWrapping);

  // The column letters may be repeated under the grid.
  const body = below.at(-1)?.packed === top.packed ? below.slice(0, -1) : below;

  // With letter labels on all four sides, the corners have been read as empty cells.
  const heading = top.packed.replaceAll(EMPTY_CELL, '').toUpperCase();
  const inBoth = withoutRowLetters(body).find(
    (rows) => top.isSeparated && heading === columnLetters(commonWidth(rows)),
  );
  if (inBoth) return inBoth;
  // In a grid that runs through the alphabet column by column, the first column is no label.
  const mayNameRows = shapes.length > 3 && top.packed[1] !== columnLetters(shapes.length + 1).at(-1);
  const inRows = withoutRowLetters(shapes).find(
    (rows) => numberedColumns === commonWidth(rows) || (mayNameRows && keepsWords(rows)),
  );
  if (inRows) return inRows;

  // `A B C D E` above numbered rows can only name the columns. Above rows with no numbers, it is dropped only if the
  // words are all found without it.
  const isUnnumbered = !top.numberBefore && most(below, (row) => row.numberBefore);
  const isSpare = width > 4 && held.length > 0 && keepsWords(below);
  if (!top.isSeparated || !mayNameColumns(top, below[0]) || !(isUnnumbered || isSpare))
    return withStrayNumbers(shapes);
  return withStrayNumbers(body);
}

/** A, B, C and so on, with AA after Z as in a spreadsheet. */
function columnLetters(count: number): string {
  const letter = (index: number): string => String.fromCharCode(65 + (index % 26));
  return Array.from({ length: count }, (_, at) => (at < 26 ? '' : letter(at / 26 - 1)) + letter(at)).join('');
}

/** Whether a row is the start of the alphabet. In `A B C` above `D E F`, the alphabet is the grid. */
export function mayNameColumns({ packed }: Row, next: Row): boolean {
  const letters = /^A/i.test(packed) ? columnLetters(next.width + 2) : '';
  const startsAlphabet = letters !== '' && packed.toUpperCase() === columnLetters(next.width);
  return startsAlphabet && !letters.endsWith(next.packed.slice(0, 2).toUpperCase());
}

/**
 * Reads a short row again as a whole line, if that gives it the grid's width. Cells that lack their separators
 * look like a word beside the row, and empty cells look like hyphens between letters.
 */
function shapesOfRows(shapes: readonly RowShape[]): RowShape[] {
  const width = commonWidth(shapes);
  const hasTextBeside = shapes.filter(({ beside }) => beside).length > 1;
  return shapes.map((shape) => {
    const whole = shape.width < width && !shape.numberBefore ? forcedShape(shape.line) : undefined;
    // If a letter is typed over a separator, as in `WXA S P K`, three cells look like a word, and the row is one too
    // long.
    const isTypedOver = whole?.width === width + 1 && !hasTextBeside;
    return whole && (whole.width === width || isTypedOver) ? whole : shape;
  });
}

function isAlphabet(labels: readonly string[]): boolean {
  return labels.every((label, at) => label.toUpperCase() === String.fromCharCode(65 + at));
}

/** The ways to take the labels A, B, C... off separated rows: from both sides, from the left, or from the right. */
function withoutRowLetters(shapes: readonly RowShape[]): Row[][] {
  if (shapes.length < 2 || !shapes.every(({ isSeparated }) => isSeparated)) return [];
  const atLeft = isAlphabet(shapes.map(({ packed }) => packed[0]));
  const atRight =
    shapes.every(({ width }) => width > 2) && isAlphabet(shapes.map(({ packed }) => packed.slice(-1)));
  return [
    atLeft && atRight && shapes.map(withoutFirstCell).map(withoutLastCell),
    atLeft && shapes.map(withoutFirstCell),
    atRight && shapes.map(withoutLastCell),
  ].filter((rows) => rows !== false);
}

function withoutLastCell({ cells, packed, width, isShaped }: Row): Row {
  const to = cells.text.search(/(?<![\s,;|"])[\s,;|"]*.$/);
  return { cells: partOf(cells, 0, to), packed: packed.slice(0, -1), width: width - 1, isShaped };
}

function withoutFirstCell({ cells, packed, width, isShaped }: Row): Row {
  const label = /^.[.:)]?/.exec(packed)?.[0] ?? '';
  const rest = packed.slice(label.length);
  const from = Math.max(label.length, cells.text.indexOf(rest[0], label.length));
  return { cells: partOf(cells, from), packed: rest, width: width - label.length, isShaped };
}

/** If most rows have no number at an end, such a number is a mistyped cell, as the zero in `0 W L` is. */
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
