/** The two ways to write a grid that has empty cells: a mark in each, or gaps between aligned letters. */
import { EMPTY_CELL } from '../../core/grid';
import { characters, isLetter, PLAIN_LETTERS } from '../../core/letters';
import { lineAround } from '../text/edit';
import { partOf } from '../text/line-shapes';
import { commonWidth, type Row } from './read-rows';
import { CELL_MARK, SURE_CELL_MARK, type RowShape } from './row-shape';

const MARKS = new RegExp(CELL_MARK, 'g');
const MOST_ALIGNED_CELLS = 62_500;

/** A mark that recurs among the cells stands for an empty one. One stray mark stays, to be reported as a typo. */
export function withMarkedCells(rows: readonly Row[]): readonly Row[] {
  const seen = new Set([SURE_CELL_MARK]);
  const recurs = rows.some(({ packed }) =>
    packed.match(MARKS)?.some((mark) => seen.has(mark) || !seen.add(mark)),
  );
  if (!recurs) return rows;
  return rows.map((row) => ({ ...row, packed: row.packed.replace(MARKS, EMPTY_CELL), isShaped: true }));
}

/** Some programs start or end every row with a mark. A column of spaced dots is how empty cells are written. */
export function withoutEdgeMarks(rows: readonly RowShape[]): readonly RowShape[] {
  if (PLAIN_LETTERS.test(rows[0].packed)) return rows;
  const edges = /^(\P{L}?)\p{L}(?:.*[\p{L}\p{M}])?([^\p{L}\p{M}]?)$/u;
  const [, before = '', after = ''] = edges.exec(rows[0].packed) ?? [];
  const marks = before + after;
  if (
    rows.length < 2 ||
    !/^\D+$/.test(marks) ||
    (rows[0].isSeparated && /^\.|\P{L}\.$/u.test(rows[0].cells.text))
  )
    return rows;
  const isAlike = ({ packed }: Row): boolean => edges.exec(packed)?.slice(1).join() === `${before},${after}`;
  // A mark that stands between the rows is missing from the last.
  const isBare = ({ packed }: Row, at: number): boolean =>
    at > 1 && at === rows.length - 1 && before === '' && packed.length === rows[0].packed.length - 1;
  if (!rows.every((row, at) => isAlike(row) || isBare(row, at))) return rows;
  return rows.map((row) =>
    isAlike(row)
      ? {
          ...row,
          cells: partOf(row.cells, before.length, row.cells.text.length - after.length),
          packed: row.packed.slice(before.length, row.packed.length - after.length),
          width: row.width - Number(before !== '') - Number(after !== ''),
        }
      : row,
  );
}

/** Uneven rows as a shape, if their letters line up. One row with a gap in it has only lost a letter. */
export function alignedRows(text: string, rows: readonly RowShape[]): Row[] | undefined {
  const width = commonWidth(rows);
  if (rows.length * width > MOST_ALIGNED_CELLS || rows.filter((row) => row.width !== width).length < 2)
    return undefined;
  if (rows.some(({ packed, beside }) => beside !== undefined || /[^\p{L}\p{M}]/u.test(packed)))
    return undefined;
  if (rows.some(({ line, cells }) => /[^\s\d,;|│]/.test(line.text.slice(0, cells.start - line.start))))
    return undefined;
  const separator = rows.map(({ cells }) => /[\t,;|]/.exec(cells.text)?.[0]).find(Boolean);
  const places = rows.map((row) => placesOf(text, row, separator));
  const left = places.reduce((least, row) => Math.min(least, row[0]), Infinity);
  const pitch = places.reduce(
    (least, row) =>
      row.reduce((gap, place, at) => (at > 0 ? Math.min(gap, place - row[at - 1]) : gap), least),
    Infinity,
  );
  const columns = places.map((row) => row.map((place) => (place - left) / pitch));
  const size = columns.reduce((most, row) => Math.max(most, row[row.length - 1] + 1), 0);
  const withGaps = columns.filter((row) => row[row.length - 1] >= row.length).length;
  const linesUp = columns.every((row) => row.every(Number.isInteger));
  // An indented rectangle sets no left edge of its own, and what does is a title or a word.
  const even = columns.filter((row) => row.length === width);
  const isIndented = even.length * 2 > rows.length && even.every((row) => row[0] > 0);
  if (!linesUp || isIndented || withGaps < 2 || size * rows.length > MOST_ALIGNED_CELLS) return undefined;
  return rows.map(({ cells }, row) => {
    const filled = Array<string>(size).fill(EMPTY_CELL);
    for (const [at, letter] of characters(cells.text).filter(isLetter).entries())
      filled[columns[row][at]] = letter;
    return { cells, packed: filled.join(''), width: size, isShaped: true };
  });
}

/** How far each letter is from the start of its line: in a spreadsheet's cells if there is a separator, else in characters. */
function placesOf(text: string, { cells }: Row, separator: string | undefined): number[] {
  const places: number[] = [];
  const margin = text.slice(lineAround(text, cells.start).start, cells.start);
  let place = separator ? margin.split(separator).length - 1 : margin.length;
  for (const character of characters(cells.text)) {
    if (isLetter(character)) places.push(place);
    if (!separator || character === separator) place++;
  }
  return places;
}
