/** Reads the numbers above a grid: its size, and its word count. */
import type { Line } from '../../text/lines';
import type { Page } from './propose';

export interface SizeLine {
  /** It may take two lines. */
  readonly line: Line;
  readonly rows: number;
  /** Absent when one number is given. */
  readonly columns?: number;
}

export interface Header {
  readonly size?: SizeLine;
  /** A number beside the size, which may count the words. */
  readonly spare?: Line;
  /** The lines that these came from. */
  readonly used: readonly Line[];
}

/** What the puzzle has, which the numbers may claim. */
interface Counts {
  readonly rows: number;
  readonly columns: number;
  readonly words?: number;
}

const YEAR = /^(?:19|20)\d\d$/;

/** Reads the nearest numbers above `end` that give a size. One number does so only just above the grid. */
export function readHeader({ items, numbered }: Page, end: number, counts: Counts): Header {
  for (const last of numbered.toReversed()) {
    if (last >= end || (last + 1 < end && items[last + 1].numbers)) continue;
    const top = items.slice(Math.max(0, last - 2), last + 1);
    const group = top.slice(top.findLastIndex(({ numbers }) => !numbers) + 1);
    const numbers = group.flatMap((item) => item.numbers ?? []);
    const own = agreeing(numbers, group.length, counts);
    if (own) {
      const size = { line: joined(own), rows: counts.rows, columns: counts.columns };
      return {
        size,
        spare: numbers.find((number) => !own.includes(number)),
        used: group.map(({ line }) => line),
      };
    }
    const pair = group.findLast((item) => item.numbers?.length === 2);
    const isClaim =
      last + 1 === end && (!YEAR.test(numbers[0].text) || Number(numbers[0].text) === counts.rows);
    const claim = pair ? [pair] : isClaim ? group.slice(-2) : [];
    const values = claim.flatMap((item) => item.numbers ?? []).map(({ text }) => Number(text));
    const used = claim.map(({ line }) => line);
    if (values.length === 1 || values.length === 2)
      return { size: { line: joined(used), rows: values[0], columns: values.at(1) }, used };
  }
  return { used: [] };
}

/** Among several numbers, the grid shows which are its size: two in a row, or one for a square. */
function agreeing(
  numbers: readonly Line[],
  lines: number,
  { rows, columns, words }: Counts,
): Line[] | undefined {
  const values = numbers.map(({ text }) => Number(text));
  const find = (...run: number[]): Line[] | undefined => {
    const at = values.findIndex((_, from) => run.every((value, next) => values[from + next] === value));
    return at < 0 ? undefined : numbers.slice(at, at + run.length);
  };
  if (values.length === 3) return find(rows, columns) ?? find(columns, rows);
  // Two numbers on one line are rows and columns, even if they are wrong, unless they are a side and a word count.
  if (values.length !== 2 || (lines === 1 && (values[1] !== words || words === rows))) return undefined;
  return find(rows, columns) ?? (rows === columns ? find(rows) : undefined);
}

function joined(lines: readonly Line[]): Line {
  const text = lines.map((line) => line.text).join(' ');
  return { start: lines[0].start, end: lines[lines.length - 1].end, text };
}
