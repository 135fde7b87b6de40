/** Formats numbers, lists, cells and placements for messages. */
import { STEPS } from './direction';
import type { Cell, GridSize } from './grid';
import { characters } from './letters';
import { edgeCrossings, type Placement } from './placement';

/** Adds thousands separators. The first call of `toLocaleString` would add 20 ms to the command's start. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** For example `1 row` or `1,200 rows`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** For example `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

/** Lists at most `most` items and counts the rest, for example `a, b and 3 more`. */
export function listedUpTo<T>(most: number, items: readonly T[], nameOf: (item: T) => string): string {
  const names = items.slice(0, most).map((item) => nameOf(item));
  return listed(items.length > most ? [...names, `${formatNumber(items.length - most)} more`] : names);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Truncates users' text with an ellipsis, so that it fits in a message. */
export function shortened(text: string, most = 30): string {
  if (text.length <= most) return text;
  const start = characters(text.slice(0, most * 8));
  return start.length <= most ? start.join('') : `${start.slice(0, most - 1).join('')}…`;
}

export function describeSize({ rows, columns }: GridSize): string {
  return `${rows}×${columns}`;
}

/** For example `row 4, column 3`. Messages count from 1. */
export function describeCell({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

export function describeTimes(count: number): string {
  return count === 1 ? 'once' : count === 2 ? 'twice' : `${formatNumber(count)} times`;
}

/** For example `wraps twice`, or `undefined` for a word that crosses no edge. */
export function describeWraps(grid: GridSize, placement: Placement): string | undefined {
  const count = edgeCrossings(grid, placement);
  return count === 0 ? undefined : `wraps ${describeTimes(count)}`;
}

/** For example `up from row 3, column 5, wrapping 4 times`. */
export function describePlacement(grid: GridSize, placement: Placement): string {
  const crossings = edgeCrossings(grid, placement);
  const wrapping = crossings === 0 ? '' : `, wrapping ${describeTimes(crossings)}`;
  return `${STEPS[placement.direction].name} from ${describeCell(placement)}${wrapping}`;
}
