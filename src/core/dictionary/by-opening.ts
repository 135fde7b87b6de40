import { STEPS, type Direction } from '../direction';
import type { Grid } from '../grid';
import { loopLength } from '../loops';
import { wrapIndex } from '../placement';
import type { Rules } from '../rules';
import { lettersMatched } from '../search/compare';
import type { ProgressListener } from '../search/matches';
import { startAt, type Start } from '../search/starts';
import type { WordList } from './dictionary';
import { END, type Openings } from './openings';
import { gridRuns, RUN_LETTERS } from './runs';

/** Comparisons allowed. English on random letters needs less than one a cell. */
const BUDGET = { toStart: 1_000_000, perCell: 4 };
const PROGRESS_REPORTS = 20;

/**
 * Looks each run of six letters in the grid up among the patterns' openings, and compares the rest.
 * Gives all starts of the entries that are found, or `undefined` for repetitive letters, where this would be quadratic.
 */
export function searchByOpening(
  grid: Grid,
  patterns: WordList,
  openings: Openings,
  { directions, wrap, laps }: Rules,
  onProgress: ProgressListener,
): Map<number, Start[]> | undefined {
  const { text, starts } = patterns;
  const found = new Map<number, Start[]>();
  let budget = BUDGET.toStart + BUDGET.perCell * grid.cells.length;

  const compare = (entry: number, row: number, column: number, direction: Direction): void => {
    if (!directions.includes(direction)) return;
    const matched = lettersMatched(
      grid,
      wrap,
      row,
      column,
      STEPS[direction],
      text,
      starts[entry],
      starts[entry + 1],
    );
    budget -= matched;
    if (starts[entry] + matched < starts[entry + 1]) return;
    if (laps === false && matched > loopLength(grid, direction)) return;
    const start = startAt(row * grid.columns + column, direction);
    const known = found.get(entry);
    if (known) known.push(start);
    else found.set(entry, [start]);
  };

  for (const { row, axis, hashes } of gridRuns(grid)) {
    if (row % Math.ceil(grid.rows / PROGRESS_REPORTS) === 0 && axis === 'R') onProgress(row / grid.rows);
    const { down, right, opposite } = STEPS[axis];
    const lastRow = wrapIndex(row + down * (RUN_LETTERS - 1), grid.rows);
    for (let column = 0; (column = openings.nextLikely(hashes, column)) !== END; column++) {
      for (let entry = openings.first(hashes[column]); entry !== END; entry = openings.after[entry]) {
        if (--budget < 0) return undefined;
        if (openings.hashes[entry] !== hashes[column]) continue;
        compare(entry, row, column, axis);
        compare(entry, lastRow, wrapIndex(column + right * (RUN_LETTERS - 1), grid.columns), opposite);
      }
    }
  }
  return found;
}
