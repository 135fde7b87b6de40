import { DIRECTIONS, type Direction } from '../direction';
import type { GridSize } from '../grid';
import type { Placement } from '../placement';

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
