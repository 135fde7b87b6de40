import type { Line } from '../lines';
import { rowShape } from '../plain/row-shape';
import { commonWidth } from '../read-rows';
import { splitSections } from '../sections';
import { dashRows } from './dashes';

const LINES_LOOKED_AT = 40;
/** Fewer could be a title or a first word, such as `Tic-Tac-Toe`. */
const CLEARLY_A_GRID = 12;

/** Whether a file starts with `row-row-row`. If its first puzzle has lost its dashes, the second tells. */
export function isDash(content: readonly Line[]): boolean {
  const [first, second] = splitSections(content.slice(0, LINES_LOOKED_AT)).map(({ lines }) => lines) as (
    readonly Line[] | undefined
  )[];
  if (!first) return false;
  return isDashPuzzle(first) || (first.length <= 2 && second !== undefined && isDashPuzzle(second));
}

function isDashPuzzle([line, ...below]: readonly Line[]): boolean {
  const rows = dashRows(line);
  const spaced = rows.filter(({ packed }) => /[\s,;|]/.test(packed)).length;
  if (rows.length < 2 || rows[0].width === 0 || spaced > (rows.length > 2 ? 1 : 0)) return false;
  const shapes = below.map(rowShape);
  if (shapes.some((shape) => shape?.isSeparated && shape.line.text.includes(' '))) return false;

  const width = commonWidth(rows);
  const odd = rows.filter((row) => row.width !== width).length;
  // A packed row with a dash typed in it is as long as the row below.
  const isRowOfGrid = shapes[0]?.width === line.text.length && (odd > 0 || rows.length === 2);
  if (isRowOfGrid) return false;
  if (below.length <= 1) return true;
  const widths = shapes.slice(0, 3).map((shape) => shape?.width);
  const hasGridBelow = widths[0] !== undefined && widths.every((other) => other === widths[0]);
  if (odd > Math.floor(rows.length / 3)) return false;
  return (
    rows.length * width >= CLEARLY_A_GRID ||
    !(hasGridBelow || shapes.some((shape) => shape?.isSeparated) || below.length > 4)
  );
}
