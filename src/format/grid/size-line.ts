/** The lines of a plain puzzle that hold numbers: its size, and the numbers of its columns. */
import { partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';

export interface SizeLine {
  readonly line: Line;
  readonly rows: number;
  /** Absent when one number is given. */
  readonly columns?: number;
}

const SIZE =
  /^"?(?:(?:grid|size|grid size|dimensions):?\s*)?\+?(\d+)(?:\s*rows)?(?:(?:\s*(?:[x×*,;]|by)\s*|\s+)\+?(\d+)(?:\s*col(?:umn)?s)?)?(?: grid)?["\s,;]*$/i;
const LONGEST_SIZE_LINE = 200;
const NUMBER = /(?:col(?:umn)? ?|c)?(\d+)|(\p{L})/giu;

export function readSizeLine(line: Line): SizeLine | undefined {
  const match = line.text.length > LONGEST_SIZE_LINE ? null : SIZE.exec(line.text);
  if (!match) return undefined;
  return { line, rows: Number(match[1]), columns: match.at(2) ? Number(match[2]) : undefined };
}

/** If the line numbers the columns, what is left of it after the numbers. */
export function afterColumnNumbers(line: Line, columns: number): Line | undefined {
  const numbers: string[] = [];
  let end = 0;
  for (const match of line.text.matchAll(NUMBER)) {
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
