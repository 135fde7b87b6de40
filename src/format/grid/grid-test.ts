import { gridFromRows, type Grid } from '../../core/grid';
import { wordLength } from '../../core/letters';
import { solve } from '../../core/puzzle';
import { DIRECTION_SETS } from '../../core/rules';
import type { Line } from '../text/lines';
import { commonWidth, type Row } from './read-rows';

/** Whether a grid holds at least half of these. It settles what the look of a line leaves open. */
export type GridTest = (words: readonly Pick<Line, 'text'>[]) => boolean;

const WORDS_TRIED = 12;
const WORDS_COMPARED = 100;
/** With these bounds, the tests cost no more than reading the grid does. */
const MOST_TESTS = 24;
const MOST_CELLS = 62_500;

/** Tests rows that may yet be invalid. The rules play no part, so changing them never changes how a file reads. */
export function gridTest(rows: readonly Row[]): GridTest {
  let grid: Grid | undefined;
  let tests = 0;
  return (candidates) => {
    if (rows.length === 0 || rows.length * rows[0].width > MOST_CELLS || ++tests > MOST_TESTS) return false;
    const longest = Math.max(rows.length, rows[0].width, rows[rows.length - 1].width);
    const all = candidates.slice(0, WORDS_TRIED).map(({ text }) => text);
    // Any grid holds a few short words by chance.
    const telling = all.filter((word) => wordLength(word) > 2);
    const tried = telling.length > 0 ? telling : all;
    const words = tried.filter((word) => word.length < longest * 3 && wordLength(word) <= longest);
    if (words.length === 0 || words.length * 2 < tried.length) return false;
    grid ??= roughGrid(rows);
    return areFound(grid, words, true).filter(Boolean).length * 2 >= tried.length;
  };
}

/** Whether one of the words is found only once a line, of any width, is added to the rows. */
export function gainsWord(rows: readonly Row[], withLine: readonly Row[], listed: readonly Line[]): boolean {
  const width = withLine.reduce((widest, row) => Math.max(widest, row.width), 0);
  if (withLine.length * width > MOST_CELLS) return false;
  const words = listed
    .slice(0, WORDS_COMPARED)
    .map(({ text }) => text)
    .filter((word) => wordLength(word) > 2 && wordLength(word) <= Math.max(width, withLine.length));
  const before = areFound(roughGrid(rows), words, true);
  const missing = words.filter((_, index) => !before[index]);
  const padded = withLine.map((row) => ({
    ...row,
    packed: row.packed + '?'.repeat(width - row.width),
    width,
  }));
  return missing.length > 0 && areFound(roughGrid(padded), missing, false).includes(true);
}

function areFound(grid: Grid, words: readonly string[], wrap: boolean): boolean[] {
  return solve({ grid, words, rules: { directions: DIRECTION_SETS.all, wrap } }, 1).map(
    ({ count }) => count > 0,
  );
}

function roughGrid(rows: readonly Row[]): Grid {
  const width = commonWidth(rows);
  const even = rows.filter((row) => row.width === width).map(({ packed }) => packed);
  const grid = gridFromRows(even);
  return width > 0 && Number.isInteger(grid.columns) ? grid : gridFromRows(['?']);
}
