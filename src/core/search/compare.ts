import type { Step } from '../direction';
import type { Grid } from '../grid';

/** How many units of `text`, from `from` up to `to`, the grid spells from a cell on. It allocates nothing. */
export function lettersMatched(
  { rows, columns, cells }: Grid,
  wrap: boolean,
  row: number,
  column: number,
  { down, right }: Step,
  text: string,
  from: number,
  to: number,
): number {
  let at = from;
  for (let r = row, c = column; at < to; at++, r += down, c += right) {
    if (r < 0 || r === rows || c < 0 || c === columns) {
      if (!wrap) break;
      r = (r + rows) % rows;
      c = (c + columns) % columns;
    }
    if (cells.charCodeAt(r * columns + c) !== text.charCodeAt(at)) break;
  }
  return at - from;
}
