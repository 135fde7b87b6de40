import type { GridSize } from '../core/grid';
import { cellAlong, roomAhead, type Placement } from '../core/placement';

/** The part of a placement between two edges. It is a placement itself, and never wraps. */
export interface Stroke extends Placement {
  /** The word comes in over the edge, rather than starting here. */
  readonly enters: boolean;
  /** The word goes on over the edge, rather than ending here. */
  readonly leaves: boolean;
}

/** Cuts a placement at the edges. The preview, the game and the exports all draw these. */
export function strokesOf(grid: GridSize, placement: Placement): Stroke[] {
  const { direction } = placement;
  const strokes: Stroke[] = [];
  for (let offset = 0; offset < placement.length;) {
    const start = cellAlong(grid, placement, offset);
    const length = Math.min(roomAhead(grid, start, direction), placement.length - offset);
    strokes.push({
      ...start,
      direction,
      length,
      enters: offset > 0,
      leaves: offset + length < placement.length,
    });
    offset += length;
  }
  return strokes;
}

/** A word that laps passes along the same line again and again. Once is enough to draw. */
export function withoutRepeats(strokes: readonly Stroke[]): Stroke[] {
  const keyOf = ({ row, column, enters, leaves }: Stroke): string => [row, column, enters, leaves].join();
  return [...new Map(strokes.map((stroke) => [keyOf(stroke), stroke])).values()];
}
