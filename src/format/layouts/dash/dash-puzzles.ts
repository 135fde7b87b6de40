/** Finds the lines that are grids in a dash file, where a title may come first and `---` may be forgotten. */
import { gridTest, holdsMost, type GridTest } from '../../grid/grid-test';
import { caseOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { entriesOfOnlyLine } from '../../list/entries';
import { afterLabel } from '../../list/prose';
import { rowShape } from '../../grid/row-shape';
import { commonWidth, type Row } from '../../grid/read-rows';
import type { Section } from '../sections';
import { DASH, dashRows } from './dashes';

export interface DashPuzzle extends Section {
  readonly title?: Line;
  readonly grid: Line;
  readonly below: readonly Line[];
}

/** Where `---` is missing, the puzzle's divider is the empty text at the end of the puzzle above. */
export function dashPuzzles(section: Section): DashPuzzle[] {
  const { lines } = section;
  const puzzles: DashPuzzle[] = [];
  let { divider } = section;
  for (let from = 0; from < lines.length;) {
    const title = from === 0 && hasTitle(lines) ? lines[0] : undefined;
    const at = title ? from + 1 : from;
    const to = nextGrid(lines, at);
    puzzles.push({
      divider,
      lines: lines.slice(from, to),
      title,
      grid: lines[at],
      below: lines.slice(at + 1, to),
    });
    const { end } = lines[to - 1];
    divider = { start: end, end, text: '' };
    from = to;
  }
  return puzzles;
}

function hasTitle(lines: readonly Line[]): boolean {
  const rows = lines.length > 1 ? evenRows(lines[1]) : undefined;
  if (!rows || evenRows(lines[0])) return false;
  const shape = rowShape(lines[0]);
  const mayBeRow = shape !== undefined && caseOf(shape.packed) !== 'capitalised';
  if (!mayBeRow && rows.length > 2 && lines.length <= 3) return true;
  // Otherwise it could be a grid, or a list, with a word such as `ping-pong` below it.
  return !shape?.isSeparated && !gridTest(dashRows(lines[0]))(lines[1].text) && holdsWords(rows, lines.at(2));
}

function nextGrid(lines: readonly Line[], at: number): number {
  let above: readonly Row[] | undefined;
  let isInGrid: GridTest | undefined;
  for (let index = at + 1; index < lines.length; index++) {
    const rows = evenRows(lines[index]);
    if (!rows) continue;
    above ??= dashRows(lines[at]);
    const { width } = above[0];
    const isSameSize =
      rows.length > 2 && rows.length === above.length && rows.every((row) => row.width === width);
    const isGrid = isSameSize || holdsWords(rows, lines.at(index + 1));
    if (isGrid && !(isInGrid ??= gridTest(above))(lines[index].text)) return index;
  }
  return lines.length;
}

/** Among four rows or more, one may have a letter too many or too few. */
function evenRows(line: Line): Row[] | undefined {
  // The first test is the cheap one, and settles nearly every line.
  if (!DASH.test(line.text) || !/^[\p{L}\p{M}]{2,}\s?\p{Pd}[^,;]*$/u.test(line.text)) return undefined;
  const rows = dashRows(line);
  const width = commonWidth(rows);
  const odd = rows.filter((row) => row.width !== width).length;
  return rows.length > 1 && odd <= Number(rows.length > 3) ? rows : undefined;
}

function holdsWords(rows: readonly Row[], line: Line | undefined): boolean {
  return line !== undefined && holdsMost(gridTest(rows), entriesOfOnlyLine(afterLabel(line)));
}
