/** The lines of a plain puzzle that hold nothing but numbers: its size, and its word count. */
import { partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';

const NUMBERS =
  /^"?(?:(?:grid|size|grid size|dimensions)\s?[:=]?\s*)?\+?\d+(?:\s*rows)?(?:(?:\s*(?:[x×*,;]|by)\s*|\s+)\+?\d+(?:\s*col(?:umn)?s)?){0,2}(?: grid)?["\s,;]*$/i;
const LONGEST_LINE = 200;

/** The one to three numbers of such a line. */
export function numbersOn(line: Line): Line[] | undefined {
  if (line.text.length > LONGEST_LINE || !NUMBERS.test(line.text)) return undefined;
  return Array.from(line.text.matchAll(/\d+/g), ({ 0: digits, index }) =>
    partOf(line, index, index + digits.length),
  );
}

/** `WRAP` or `NO_WRAP`, as one judge writes under a grid. Gives whether words wrap. */
export function readWrapLine(line: Line | undefined): boolean | undefined {
  const match = /^(no[_ -]?)?wrap$/i.exec(line?.text ?? '');
  return match ? match.at(1) === undefined : undefined;
}
