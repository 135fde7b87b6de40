/** Reads the numbers above a grid: its size, its word count, and the numbers of its columns. */
import type { Row } from '../../grid/read-rows';
import { numbersOn } from '../../grid/size-line';
import { partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import type { Item } from './classify';

export interface SizeLine {
  /** It may take two lines. */
  readonly line: Line;
  readonly rows: number;
  /** Absent when one number is given. */
  readonly columns?: number;
}

export interface Header {
  readonly size?: SizeLine;
  /** A number beside the size, which counts the words if it agrees with them. */
  readonly spare?: Line;
  /** The lines that these came from. */
  readonly used: readonly Line[];
}

export interface ColumnNumbers {
  /** One, or two for tens and units. */
  readonly lines: number;
  readonly count: number;
  /** Such as the heading of a word list in the next column. */
  readonly beside: readonly Line[];
}

const YEAR = /^(?:19|20)\d\d$/;
const COLUMN_NUMBER = /(?:col(?:umn)? ?|c)?(\d+)|(\p{L})/giu;

/** If the line numbers the columns, what is left of it after the numbers. */
export function afterColumnNumbers(line: Line, columns: number): Line | undefined {
  const numbers: string[] = [];
  let end = 0;
  for (const match of line.text.matchAll(COLUMN_NUMBER)) {
    if (match.at(2)) break;
    numbers.push(match[1]);
    end = match.index + match[0].length;
  }
  const rest = partOf(line, end);
  const digits = numbers.join('');
  if (/\p{L}/u.test(rest.text)) return numbers.length >= Math.max(columns, 3) ? rest : undefined;
  const counts = /^0?0?1/.test(digits) && digits.length >= columns;
  return counts || numbers.length > 2 || (digits.length === columns && columns > 2) ? rest : undefined;
}

/** `end` is the index of the first row. */
export function columnNumbers(
  items: readonly Item[],
  end: number,
  rows: number,
  width: number,
): ColumnNumbers {
  const none = { lines: 0, count: 0, beside: [] };
  const line = end > 0 ? items[end - 1].line : undefined;
  const rest = line && afterColumnNumbers(line, width - 1);
  if (!line || !rest) return none;
  const values = valuesOf(numbersOn(line));
  const counts = values.every((value, at) => value === values[0] + at) && values[0] < 2;
  const isSize =
    values.length === 1
      ? values[0] === rows || line.text.length < width
      : values.length === 2
        ? values[0] === rows || !counts
        : !counts && values.includes(rows);
  if (isSize) return none;
  const above = end > 1 && width > 9 ? items[end - 2].line : undefined;
  const tens = valuesOf(above && numbersOn(above));
  const hasTens = /^[01\s][\d\s]*$/.test(above?.text ?? '') && tens.length !== 2 && tens[0] !== rows;
  return {
    lines: hasTens ? 2 : 1,
    count: line.text.slice(0, rest.start - line.start).match(/\d+/g)?.length ?? 0,
    beside: /\p{L}/u.test(rest.text) ? [rest] : [],
  };
}

/** Reads the nearest numbers above `end` that give a size. One number does so only just above the grid. */
export function readHeader(items: readonly Item[], end: number, rows: number, width: number): Header {
  for (let to = end; to > 0; to--) {
    if (items[to - 1].kind !== 'numbers') continue;
    let from = to - 1;
    while (from > 0 && to - from < 3 && items[from - 1].kind === 'numbers') from--;
    const lines = items.slice(from, to).map(({ line }) => line);
    const header =
      agreeingHeader(lines, rows, width) ??
      claimedHeader(lines, to === end && (!YEAR.test(lines[0].text) || Number(lines[0].text) === rows));
    if (header) return header;
    to = from + 1;
  }
  return { used: [] };
}

/** Among several numbers, the grid shows which are its size: two in a row, or one for a square. */
function agreeingHeader(lines: readonly Line[], rows: number, width: number): Header | undefined {
  const numbers = lines.flatMap((line) => numbersOn(line) ?? []);
  const values = valuesOf(numbers);
  // Two numbers on one line are rows and columns, even if they are wrong.
  if (numbers.length < 2 || numbers.length > 3 || (numbers.length === 2 && lines.length === 1))
    return undefined;
  const pairAt = (first: number, second: number): number =>
    values.findIndex((value, at) => value === first && values[at + 1] === second);
  const pair = pairAt(rows, width) >= 0 || numbers.length === 2 ? pairAt(rows, width) : pairAt(width, rows);
  const at = pair < 0 && numbers.length === 2 && rows === width ? values.indexOf(rows) : pair;
  if (at < 0) return undefined;
  const own = numbers.slice(at, pair < 0 ? at + 1 : at + 2);
  const spare = numbers.find((number) => !own.includes(number));
  return { size: { line: joined(own), rows, columns: width }, spare, used: lines };
}

function claimedHeader(lines: readonly Line[], isJustAbove: boolean): Header | undefined {
  const pair = lines.findLast((line) => numbersOn(line)?.length === 2);
  const used = pair ? [pair] : isJustAbove ? lines.slice(-2) : [];
  const values = used.flatMap((line) => valuesOf(numbersOn(line)));
  if (values.length === 0 || values.length > 2) return undefined;
  return { size: { line: joined(used), rows: values[0], columns: values.at(1) }, used };
}

/** `10 6` above a square of ten is its side and its word count, if there are six words. */
export function withCountInSize(header: Header, rows: readonly Row[], words: number): Header {
  const { size } = header;
  const isSquare = size?.rows === rows.length && rows.every(({ width }) => width === rows.length);
  const numbers =
    isSquare && size.columns === words && words !== size.rows && header.used.length === 1
      ? numbersOn(size.line)
      : undefined;
  return numbers ? { ...header, size: { line: numbers[0], rows: rows.length }, spare: numbers[1] } : header;
}

function valuesOf(numbers: readonly Line[] = []): number[] {
  return numbers.map(({ text }) => Number(text));
}

function joined(lines: readonly Line[]): Line {
  return {
    start: lines[0].start,
    end: lines[lines.length - 1].end,
    text: lines.map(({ text }) => text).join(' '),
  };
}
