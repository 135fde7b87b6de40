/** A grid's size as people write it: in a line of numbers above the grid, or as a request to the generator. */
import type { GridSize } from '../../core/grid';
import { counted, formatNumber } from '../../core/wording';
import { error, type Fix, type Problem } from '../problems/problem';
import { claimsMore } from '../problems/wrong-count';
import { replace } from '../text/edit';
import { partOf, type Line } from '../text/lines';

const NUMBERS =
  /^"?(?:(?:grid|size|grid size|dimensions)\s?[:=]?\s*)?\+?\d+(?:\s*rows)?(?:(?:\s*(?:[x×*,;]|by)\s*|\s+)\+?\d+(?:\s*col(?:umn)?s)?){0,2}(?: grid)?["\s,;]*$/i;
const LONGEST_LINE = 200;

export const SIZE_EXAMPLE = 'rows and columns, such as 12x15, or 12 for a square';

/** The numbers of a line that holds only a size or a count, such as `6`, `6 8` or `Size: 6x8`. */
export function numbersOn(line: Line): Line[] | undefined {
  if (line.text.length > LONGEST_LINE || !NUMBERS.test(line.text)) return undefined;
  return Array.from(line.text.matchAll(/\d+/g), ({ 0: digits, index }) =>
    partOf(line, index, index + digits.length),
  );
}

/** Returns true for `WRAP` and false for `NO_WRAP`, which one judge writes under its grids. */
export function readWrapLine(line: Line | undefined): boolean | undefined {
  const match = /^(no[_ -]?)?wrap$/i.exec(line?.text ?? '');
  return match ? match.at(1) === undefined : undefined;
}

export function setSize(sizeLine: Line, right: string): Fix {
  const [typed, actual] = [sizeLine.text, right].map((size): string[] => size.match(/[1-9]\d*/g) ?? []);
  const isSwapped = typed.toReversed().join() === actual.join();
  // Changing the rows could hide a row that was lost or pasted twice, and lowering the columns a lost column.
  const hidesNothing =
    typed[0] === actual[0] && !claimsMore(sizeLine.text.replace(/[1-9]\d*/, ''), Number(actual.at(-1)));
  return {
    title: `Set the size to ${right}`,
    edits: [replace(sizeLine, right)],
    safe: (isSwapped || hidesNothing) && !/\p{L}{2}/u.test(sizeLine.text),
  };
}

/** The problem with a size line that doesn't match the grid below it. */
export function wrongSize(
  sizeLine: Line,
  claimed: GridSize,
  actual: GridSize,
  fixes: () => Fix[],
): Problem | undefined {
  if (claimed.rows !== actual.rows) {
    const isSwapped = claimed.rows === actual.columns && claimed.columns === actual.rows;
    const hint = isSwapped ? ' Rows come first, then columns.' : '';
    const message = `The size line says ${counted(claimed.rows, 'row')}, but the grid has ${formatNumber(actual.rows)}.${hint}`;
    return error('row-count', sizeLine, message, fixes);
  }
  if (claimed.columns === actual.columns) return undefined;
  const message = `The size line says ${counted(claimed.columns, 'column')}, but the rows have ${counted(actual.columns, 'letter')}.`;
  return error('row-length', sizeLine, message, fixes);
}

/** The size that someone asks the generator for. */
export function readSizeChoice(text: string): GridSize | undefined {
  const sides = /^([1-9]\d*)(?:\s*[x×]\s*([1-9]\d*))?$/i.exec(text.trim());
  return sides ? { rows: Number(sides[1]), columns: Number(sides.at(2) ?? sides[1]) } : undefined;
}
