import { DIRECTIONS, STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { coveredBy, type Placement } from '../core/placement';

/**
 * Placements that run along each other get different lanes, to be drawn one inside another with the
 * longest outermost in lane 0. One that has its line to itself gets `undefined`.
 */
export function assignLanes(grid: GridSize, placements: readonly Placement[]): (number | undefined)[] {
  const lanes: (number | undefined)[] = placements.map(() => undefined);
  const occupants = new Map<number, number[]>();
  const longestFirst = [...placements.keys()].sort((a, b) => placements[b].length - placements[a].length);

  for (const index of longestFirst) {
    const tracks = tracksOf(grid, placements[index]);
    const neighbours = new Set(tracks.flatMap((track) => occupants.get(track)?.slice(-CROWD) ?? []));
    const taken = new Set([...neighbours].map((neighbour) => (lanes[neighbour] ??= 0)));
    if (taken.size > 0) {
      let lane = 0;
      while (taken.has(lane)) lane++;
      lanes[index] = lane;
    }
    for (const track of tracks) {
      const others = occupants.get(track);
      if (others) others.push(index);
      else occupants.set(track, [index]);
    }
  }
  return lanes;
}

/** More than this many on one cell can't be told apart anyway, and comparing them all would be quadratic. */
const CROWD = 12;

/** One number for each cell and axis that the placement covers. */
function tracksOf(grid: GridSize, placement: Placement): number[] {
  const { direction } = placement;
  const axis = Math.min(DIRECTIONS.indexOf(direction), DIRECTIONS.indexOf(STEPS[direction].opposite));
  return Array.from(coveredBy(grid, [placement]), (index) => index * DIRECTIONS.length + axis);
}
