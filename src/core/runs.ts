/**
 * Turns a pointer's drag into a "run": a straight line of selected cells. The game uses it to select words, and the
 * preview to add them.
 */
import { STEPS, type Direction } from './direction';
import { isEmptyCell, type Cell } from './grid';
import { loopLength } from './loops';
import { cellAlong, roomAhead, type Placement } from './placement';
import type { Puzzle } from './puzzle';

/**
 * How far the pointer is from the centre of the run's first cell, in cells. It doesn't wrap, so two laps differ
 * from one.
 */
export interface PointerOffset {
  readonly down: number;
  readonly right: number;
}

export type GridWithRules = Pick<Puzzle, 'grid' | 'rules'>;

/** Cuts a run short at the first empty cell, or where the rules on wrapping stop it. */
export function withinRules(
  { grid, rules }: GridWithRules,
  { row, column, direction, length }: Placement,
): Placement {
  const run = { row, column, direction, length };
  const lapping = rules.laps === false ? loopLength(grid, direction) : Infinity;
  const most = Math.min(length, rules.wrap ? lapping : roomAhead(grid, run, direction));
  let kept = 1;
  while (kept < most && !isEmptyCell(grid, cellAlong(grid, run, kept))) kept++;
  return { ...run, length: kept };
}

/** The run from a start cell, in one of these directions, that ends nearest to the pointer. */
export function runToward(
  { row, column }: Cell,
  offset: PointerOffset,
  directions: readonly Direction[],
): Placement {
  const options = directions.map((direction) => {
    const { down, right } = STEPS[direction];
    const pitch = Math.hypot(down, right);
    const along = (offset.down * down + offset.right * right) / pitch;
    return { direction, along, steps: Math.round(along / pitch) };
  });
  const { direction, steps } = options.reduce((best, option) => (option.along > best.along ? option : best));
  return { row, column, direction, length: Math.max(0, steps) + 1 };
}

/** The selection that the board's pointer events control. The game and the preview each implement it. */
export interface RunSelector {
  readonly run?: Placement;
  /** Whether a drag that rests past the edge should add a letter. There may be no room to drag a whole lap. */
  readonly canGrow: boolean;
  begin(cell: Cell): void;
  reachTo(offset: PointerOffset): void;
  submit(): void;
  clear(): void;
  /** Is called for a press on a letter that did not become a drag. */
  click?(cell: Cell): void;
}
