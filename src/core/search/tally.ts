import { DIRECTIONS, type Direction } from '../direction';
import type { GridSize } from '../grid';
import type { Placement } from '../placement';

/** A cell and a direction in one number, which sorts as placements do. */
export type Start = number;

export interface Tally {
  count: number;
  /** In no order. The first placements are among them. */
  starts: Start[];
}

export function placementAt({ columns }: GridSize, start: Start, length: number): Placement {
  const cell = Math.floor(start / DIRECTIONS.length);
  const direction = DIRECTIONS[start % DIRECTIONS.length];
  return { row: Math.floor(cell / columns), column: cell % columns, direction, length };
}

/**
 * Adds the endings that a sweep noted to their tallies, and clears them for the next sweep. A cell
 * where thousands of nested keys start costs one step, plus one for each start that is listed.
 */
export function tallySweep(
  endings: Int32Array,
  direction: Direction,
  shorterEnding: readonly number[],
  tallies: readonly Tally[],
  limit: number,
): void {
  const way = DIRECTIONS.indexOf(direction);
  const counts = new Int32Array(tallies.length);
  const listed = new Int32Array(tallies.length);
  for (let cell = 0; cell < endings.length; cell++) {
    let ending = endings[cell];
    if (ending === 0) continue;
    endings[cell] = 0;
    counts[ending]++;
    // A shorter key starts wherever this one does, so its list is full by the time this one's is.
    for (; ending !== 0 && listed[ending] < limit; ending = shorterEnding[ending]) {
      listed[ending]++;
      tallies[ending].starts.push(cell * DIRECTIONS.length + way);
    }
  }
  for (let ending = tallies.length - 1; ending > 0; ending--) {
    counts[shorterEnding[ending]] += counts[ending];
    tallies[ending].count += counts[ending];
  }
}
