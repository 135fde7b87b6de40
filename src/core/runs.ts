/** From a pointer's reach to a run of cells. A player selects with it, and a setter writes words with it. */
import { STEPS, type Direction } from './direction';
import { isEmptyCell, type Cell } from './grid';
import { loopLength } from './loops';
import { cellAlong, roomAhead, type Placement } from './placement';
import type { Puzzle } from './puzzle';

/** In cells from the centre of the first one. It doesn't wrap, so it tells one lap from two. */
export interface PointerOffset {
  readonly down: number;
  readonly right: number;
}

export type GridWithRules = Pick<Puzzle, 'grid' | 'rules'>;

/** The run cut short at the first empty cell, and where the rules on wrapping stop it. */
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

/** The run from `start`, in one of these directions, that ends nearest to the reach. */
export function runToward(
  { row, column }: Cell,
  reach: PointerOffset,
  directions: readonly Direction[],
): Placement {
  const options = directions.map((direction) => {
    const { down, right } = STEPS[direction];
    const pitch = Math.hypot(down, right);
    const along = (reach.down * down + reach.right * right) / pitch;
    return { direction, along, steps: Math.round(along / pitch) };
  });
  const { direction, steps } = options.reduce((best, option) => (option.along > best.along ? option : best));
  return { row, column, direction, length: Math.max(0, steps) + 1 };
}

/** What a pointer drives. */
export interface RunSelector {
  readonly run?: Placement;
  /** Whether a drag that rests past the edge should add a letter. There may be no room to drag a whole lap. */
  readonly canGrow: boolean;
  begin(cell: Cell): void;
  reachTo(reach: PointerOffset): void;
  submit(): void;
  clear(): void;
  /** A press on a letter that did not become a drag. */
  click?(cell: Cell): void;
}
