import type { GridSize } from '../../core/grid';
import { counted, formatNumber } from '../../core/wording';
import { replace } from '../text/edit';
import type { Line } from '../text/lines';
import { error, type Fix, type Problem } from '../problems/problem';
import { claimsMore } from '../problems/wrong-count';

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

/** The problem with a size line that the grid below it doesn't bear out. */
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
