import { DIRECTIONS, STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { coveredBy, type Placement } from '../core/placement';

/**
 * For words that can't have tracks: diagonals, and those of a game. Capsules that run along each other get
 * different depths, to be drawn one inside another with the longest outermost. One on its own gets `undefined`.
 */
export function nestingDepths(grid: GridSize, placements: readonly Placement[]): (number | undefined)[] {
  const depths: (number | undefined)[] = placements.map(() => undefined);
  const occupants = new Map<number, number[]>();
  const longestFirst = [...placements.keys()].sort((a, b) => placements[b].length - placements[a].length);

  for (const index of longestFirst) {
    const slots = slotsOf(grid, placements[index]);
    const neighbours = new Set(slots.flatMap((slot) => occupants.get(slot)?.slice(-CROWD) ?? []));
    const taken = new Set([...neighbours].map((neighbour) => (depths[neighbour] ??= 0)));
    if (taken.size > 0) {
      let depth = 0;
      while (taken.has(depth)) depth++;
      depths[index] = depth;
    }
    for (const slot of slots) {
      const others = occupants.get(slot);
      if (others) others.push(index);
      else occupants.set(slot, [index]);
    }
  }
  return depths;
}

/** More than this many on one cell can't be told apart anyway, and comparing them all would be quadratic. */
const CROWD = 12;

/** One number for each cell and axis that the placement covers. */
function slotsOf(grid: GridSize, placement: Placement): number[] {
  const { direction } = placement;
  const axis = Math.min(DIRECTIONS.indexOf(direction), DIRECTIONS.indexOf(STEPS[direction].opposite));
  return Array.from(coveredBy(grid, [placement]), (index) => index * DIRECTIONS.length + axis);
}
