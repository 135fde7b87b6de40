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
