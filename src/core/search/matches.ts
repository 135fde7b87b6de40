/** What the three searches have in common: their result, their budget of work, and how they sort placements. */
import { DIRECTIONS, type Direction } from '../direction';
import type { GridSize } from '../grid';
import type { Placement } from '../placement';

/** How many placements of one word are listed unless the caller asks for another number. */
export const PLACEMENT_LIMIT = 1000;

/** Where one word is in a grid. */
export interface Matches {
  /** How many placements there are, including those that are not listed. */
  readonly count: number;
  /** The first placements, sorted by row, column and direction. */
  readonly placements: readonly Placement[];
}

export const NO_MATCHES: Matches = { count: 0, placements: [] };

/** Is called with the fraction of the work that is done, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;

/**
 * Estimates the automaton's running time, measured in letter comparisons. This is the budget of the other two
 * searches, which are usually far quicker but can be quadratic.
 */
export function automatonCost(patternLetters: number, cells: number, directions: number): number {
  return 5000 + 12 * patternLetters + cells * directions;
}

/** A cell's index and a direction, packed into one number. These sort in the same order as placements. */
export type PackedStart = number;

export function startAt(cell: number, direction: Direction): PackedStart {
  return cell * DIRECTIONS.length + DIRECTIONS.indexOf(direction);
}

/** Unpacks the first `limit` starts into placements. It sorts `starts` in place. */
export function firstPlacements(
  { columns }: GridSize,
  starts: PackedStart[],
  length: number,
  limit: number,
): Placement[] {
  return starts
    .sort((a, b) => a - b)
    .slice(0, limit)
    .map((start) => {
      const cell = Math.floor(start / DIRECTIONS.length);
      return {
        row: Math.floor(cell / columns),
        column: cell % columns,
        direction: DIRECTIONS[start % DIRECTIONS.length],
        length,
      };
    });
}
