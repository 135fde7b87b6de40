/** The eight directions in which a word can run. */

/** Placements that start in the same cell are listed in this order. */
export const DIRECTIONS = ['R', 'D', 'L', 'U', 'DR', 'DL', 'UR', 'UL'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** One direction of each pair of opposites. */
export const AXES: readonly Direction[] = ['R', 'D', 'DR', 'DL'];

/** How a direction moves from one cell to the next, and how it is shown. */
export interface Step {
  readonly down: number;
  readonly right: number;
  readonly opposite: Direction;
  /** Completes "the word runs ...". */
  readonly name: string;
  readonly arrow: string;
}

export const STEPS: Readonly<Record<Direction, Step>> = {
  R: { down: 0, right: 1, opposite: 'L', name: 'right', arrow: '→' },
  D: { down: 1, right: 0, opposite: 'U', name: 'down', arrow: '↓' },
  L: { down: 0, right: -1, opposite: 'R', name: 'left', arrow: '←' },
  U: { down: -1, right: 0, opposite: 'D', name: 'up', arrow: '↑' },
  DR: { down: 1, right: 1, opposite: 'UL', name: 'down-right', arrow: '↘' },
  DL: { down: 1, right: -1, opposite: 'UR', name: 'down-left', arrow: '↙' },
  UR: { down: -1, right: 1, opposite: 'DL', name: 'up-right', arrow: '↗' },
  UL: { down: -1, right: -1, opposite: 'DR', name: 'up-left', arrow: '↖' },
};

export function isDirection(code: string): code is Direction {
  return Object.hasOwn(STEPS, code);
}

export function isDiagonal(direction: Direction): boolean {
  return STEPS[direction].down !== 0 && STEPS[direction].right !== 0;
}

/** For example `→ ↓`. */
export function arrowsOf(directions: readonly Direction[]): string {
  return directions.map((direction) => STEPS[direction].arrow).join(' ');
}
