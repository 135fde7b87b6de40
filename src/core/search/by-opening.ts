import { STEPS, type Direction } from '../direction';
import type { Grid } from '../grid';
import { loopLength } from '../loops';
import { wrapIndex } from '../placement';
import type { Rules } from '../rules';
import { automatonCost } from './budget';
import { lettersMatched } from './compare';
import type { Matches, ProgressListener } from './matches';
import { reverseRun, type Openings, type PackedLetters } from './openings';
import { forEachLikelyRun } from './runs';
import { firstPlacements, startAt, type PackedStart } from './starts';

/** In letter comparisons. */
const COST = { ofLookUp: 8, ofListing: 32 };
const PROGRESS_REPORTS = 20;

/**
 * Looks each run of letters in the grid up among the patterns' openings, and compares the rest.
 * Gives the entries that are found, or `undefined` as soon as it falls behind the automaton.
 */
export function searchByOpening(
  grid: Grid,
  openings: Openings,
  { directions, wrap, laps }: Rules,
  limit: number,
  onProgress?: ProgressListener,
): Map<number, Matches> | undefined {
  const { rows, columns } = grid;
  const { text, starts } = openings.patterns;
  const found = new Map<number, PackedStart[]>();
  let spent = 0;
  let budget = 0;
  let nextReport = 0;

  const tryFrom = (run: PackedLetters, row: number, column: number, direction: Direction): void => {
    if (!directions.includes(direction)) return;
    for (const entry of openings.entriesWith(run)) {
      const [from, to] = [starts[entry], starts[entry + 1]];
      const matched = lettersMatched(grid, wrap, row, column, STEPS[direction], text, from, to);
      if ((spent += 1 + matched) > budget) return;
      if (from + matched < to || (laps === false && matched > loopLength(grid, direction))) continue;
      spent += COST.ofListing;
      const start = startAt(row * columns + column, direction);
      const known = found.get(entry);
      if (known) known.push(start);
      else found.set(entry, [start]);
    }
  };

  const isDone = forEachLikelyRun(grid, wrap, openings, (run, lastRow, lastColumn, axis) => {
    const { down, right, opposite } = STEPS[axis];
    const row = lastRow - down * (openings.length - 1);
    const column = lastColumn - right * (openings.length - 1);
    if (row < 0 || row >= rows || column < 0 || column >= columns) return true;
    if (row >= nextReport) {
      onProgress?.(row / rows);
      nextReport = row + rows / PROGRESS_REPORTS;
    }
    budget = automatonCost(text.length, lastRow * columns + lastColumn, directions.length);
    spent += COST.ofLookUp;
    tryFrom(run, row, column, axis);
    tryFrom(reverseRun(run, openings.length), lastRow % rows, wrapIndex(lastColumn, columns), opposite);
    return spent <= budget;
  });
  if (!isDone) return undefined;

  const matches = new Map<number, Matches>();
  found.forEach((all, entry) => {
    const placements = firstPlacements(grid, all, starts[entry + 1] - starts[entry], limit);
    matches.set(entry, { count: all.length, placements });
  });
  return matches;
}
