/** Maps between a grid's cells and their places in the text. */
import type { Cell } from '../../core/grid';
import { characters, isLetter, PLAIN_LETTERS } from '../../core/letters';
import type { PuzzleSource } from '../parsed';
import { lastIndexFrom, type Span } from '../text/span';

/** The span of each letter in a row or a word. */
export function letterSpans(text: string, within: Span): Span[] {
  const spans: Span[] = [];
  let start = within.start;
  for (const character of characters(text.slice(within.start, within.end))) {
    if (isLetter(character)) spans.push({ start, end: start + character.length });
    start += character.length;
  }
  return spans;
}

/** Returns the function that finds a valid grid's cells in the text. It reads each row once, when first asked. An empty cell has an empty span. */
export function cellSpanFinder(text: string, { rows, letterColumns }: PuzzleSource): (cell: Cell) => Span {
  const finders = new Map<number, (column: number) => Span>();
  return ({ row, column }) => {
    const find = finders.get(row) ?? columnFinder(text, rows[row], letterColumns?.[row]);
    finders.set(row, find);
    return find(column);
  };
}

function columnFinder(text: string, row: Span, columns?: readonly number[]): (column: number) => Span {
  const isPacked = !columns && PLAIN_LETTERS.test(text.slice(row.start, row.end));
  if (isPacked) return (column) => ({ start: row.start + column, end: row.start + column + 1 });
  const spans = letterSpans(text, row);
  if (!columns) return (column) => spans[column];
  return (column) => {
    const letter = lastIndexFrom(columns, column, (other) => other);
    if (columns[letter] === column) return spans[letter];
    const start = letter < 0 ? row.start : spans[letter].end;
    return { start, end: start };
  };
}

/** The cell under a cursor, or just before it. */
export function cellAtOffset(
  text: string,
  { rows, letterColumns }: PuzzleSource,
  offset: number,
): Cell | undefined {
  const row = lastIndexFrom(rows, offset, ({ start }) => start);
  if (row < 0 || offset > rows[row].end) return undefined;
  const letter = lastIndexFrom(letterSpans(text, rows[row]), offset, ({ start }) => start);
  return letter < 0 ? undefined : { row, column: letterColumns?.[row][letter] ?? letter };
}
