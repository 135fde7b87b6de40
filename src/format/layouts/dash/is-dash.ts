import { gridTest, holdsMost } from '../../grid/grid-test';
import type { Line } from '../../text/lines';
import { rowShape } from '../../grid/row-shape';
import { commonWidth } from '../../grid/read-rows';
import { splitSections } from '../sections';
import { dashPuzzles, type DashPuzzle } from './dash-puzzles';
import { dashRows } from './dashes';

const LINES_LOOKED_AT = 40;
const LONGEST_ROW = 100_000;
/** Fewer letters could be a title or a first word, such as `Tic-Tac-Toe`. */
const CLEARLY_A_GRID = 12;

/** Whether a file starts with `row-row-row`, or a title and that. If its first puzzle has lost its dashes, the second tells. */
export function isDash(content: readonly Line[]): boolean {
  const sections = splitSections(content.slice(0, LINES_LOOKED_AT)).slice(0, 2);
  return sections.some(
    ({ lines }, index) =>
      (index === 0 || sections[0].lines.length <= 2) && isDashPuzzle(dashPuzzles({ lines })[0]),
  );
}

function isDashPuzzle({ grid: line, below }: DashPuzzle): boolean {
  const rows = dashRows(line);
  const spaced = rows.filter(({ packed }) => /[\s,;|]/.test(packed)).length;
  if (rows.length < 2 || rows[0].width === 0 || spaced > (rows.length > 2 ? 1 : 0)) return false;
  const shapes = below.map((other) => (other.text.length > LONGEST_ROW ? undefined : rowShape(other)));
  if (shapes.some((shape) => shape?.isSeparated && (below.length > 1 || !shape.line.text.includes(','))))
    return false;

  const width = commonWidth(rows);
  const odd = rows.filter((row) => row.width !== width).length;
  // A packed row with a dash typed in it, or with dashes for empty cells, is as long as the row below.
  if (shapes[0]?.width === line.text.length && (odd > 0 || rows.length === 2 || width < 2)) return false;
  if (below.length <= 1) return true;
  if (odd > rows.length / 3) return false;
  const hasCommas = below.every(({ text }) => text.includes(','));
  return rows.length * width >= CLEARLY_A_GRID || hasCommas || holdsMost(gridTest(rows), below);
}
