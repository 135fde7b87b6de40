/**
 * What the three searches have in common: their result, their budget of work, and the cells where a word may start.
 */
import { DIRECTIONS, type Direction } from '../direction';
import type { GridSize } from '../grid';
import type { Placement } from '../placement';

/** How many placements of one word are listed unless the caller asks for another number. */
export const PLACEMENT_LIMIT = 1000;

export interface Matches {
  /** Of all placements, listed or not. */
  readonly count: number;
  /** The first ones, by row, column and direction. */
  readonly placements: readonly Placement[];
}

export const NO_MATCHES: Matches = { count: 0, placements: [] };

/** Hears how much of the work is done, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;

/**
 * What the automaton would cost, in the letter comparisons that take as long. The other searches are usually
 * far quicker, but can be quadratic, so they may spend this much before they give up.
 */
export function automatonCost(patternLetters: number, cells: number, directions: number): number {
  return 5000 + 12 * patternLetters + cells * directions;
}

/** A cell's index and a direction in one number, which sorts as placements do. */
export type PackedStart = number;

export function startAt(cell: number, direction: Direction): PackedStart {
  return cell * DIRECTIONS.length + DIRECTIONS.indexOf(direction);
}

/** Sorts `starts` in place. */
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
