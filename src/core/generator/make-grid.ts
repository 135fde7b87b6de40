/** Makes one grid of a given size, and chooses which sizes to try. */
import { hasEmptyCells, type Grid, type GridSize } from '../grid';
import { Random } from '../random';
import { arrange, type SearchEffort } from './arrange';
import { Arrangement, fitsLine, longestOpenLine, WorkingGrid } from './board';
import type { GridFailure } from './explain';
import { fillRest, hideMessage } from './fill';
import type { Plan } from './plan';
import { countOpenCells, maskOf, type Mask, type Shape } from './shapes';
import { letterCount, type Strand } from './strands';

/** The arguments of `String.fromCharCode` go on the stack, so a large grid is converted in pieces. */
const UNITS_PER_CALL = 8192;
/** A longer message spells unwanted words in more places, so each of its letters adds this much to the budget. */
const STEPS_FOR_A_MESSAGE_LETTER = 50_000;

/** The number of letters in the words, divided by the number of cells. */
const DENSITY = {
  /** Leaves room for every direction, and enough filler to hide in. */
  comfortable: 0.6,
  /** About the most that a short search reaches. */
  tight: 0.95,
} as const;

/** A built-in shape, such as a heart, is hard to recognise in fewer than 11 rows. */
const SMALLEST_SIDE = { square: 5, shape: 11 } as const;

/** If this many ever larger sizes fail, then size is not the problem. */
const MOST_SIZES = 12;

/** What a size must have room for, and its upper limit. */
export interface SizeRequirements {
  /** The plan of each level. */
  readonly plans: readonly Plan[];
  readonly shape?: Shape;
  readonly mostCells: number;
}

/**
 * Places the words, hides the message and fills the rest. The budget only says when to give up, so a grid that is
 * made within one budget is also what any larger budget makes.
 */
export function makeGrid(plan: Plan, mask: Mask, seed: number, effort: SearchEffort): Grid | GridFailure {
  const overlong = overlongStrands(plan, mask, mask);
  if (overlong.length > 0) return { cause: 'too-long', strands: overlong };

  const random = new Random(seed);
  const board = new WorkingGrid(mask, plan.rules, plan.listed, plan.blocked);
  const arrangement = new Arrangement(board, board.area - plan.message.length);
  const missing = arrange(arrangement, plan.strands, random, effort);
  if (missing.length > 0)
    return { cause: plan.message ? 'too-full-with-message' : 'too-full', strands: missing };
  const budget = effort.budget + plan.message.length * STEPS_FOR_A_MESSAGE_LETTER;
  if (!hideMessage(arrangement, plan, random, budget)) return { cause: 'message', strands: [] };
  if (!fillRest(board, plan.filler, random)) return { cause: 'filler', strands: [] };

  let cells = '';
  for (let start = 0; start < board.cells.length; start += UNITS_PER_CALL) {
    cells += String.fromCharCode(...board.cells.subarray(start, start + UNITS_PER_CALL));
  }
  return { rows: mask.rows, columns: mask.columns, cells, clusters: plan.clusters };
}

/**
 * Yields squares to try in turn, from the smallest that has room to spare. If none is large enough, it yields the
 * largest that is allowed, so that its failure can be explained.
 */
export function* comfortableMasks(requirements: SizeRequirements): Generator<Mask, void> {
  const side = requirements.shape ? SMALLEST_SIDE.shape : SMALLEST_SIDE.square;
  const found = yield* growingMasks(requirements, { rows: side, columns: side }, DENSITY.comfortable);
  const largest = Math.floor(Math.sqrt(requirements.mostCells));
  if (found === 0) yield maskOf(requirements.shape, { rows: largest, columns: largest });
}

/** Sizes to try in turn after one that failed. */
export function largerMasks(requirements: SizeRequirements, size: GridSize): Iterable<Mask> {
  return growingMasks(requirements, size, DENSITY.tight, 1);
}

/** Yields ever larger masks that have enough cells and long enough lines. Returns how many it yielded. */
function* growingMasks(
  requirements: SizeRequirements,
  from: GridSize,
  density: number,
  skipped = 0,
): Generator<Mask, number> {
  const { plans, shape, mostCells } = requirements;
  const needed = Math.max(...plans.map((plan) => letterCount(plan.strands) / density + plan.message.length));
  let found = 0;
  for (let side = Math.min(from.rows, from.columns) + skipped; found < MOST_SIZES; side++) {
    const size = grownSize(from, side, shape);
    if (size.rows * size.columns > mostCells) break;
    // A built-in shape requirements a middle column for its point.
    if (typeof shape === 'string' && size.columns % 2 === 0) continue;
    if (size.rows * size.columns < needed || plans.some((plan) => overlongStrands(plan, size).length > 0))
      continue;
    const mask = maskOf(shape, size);
    const suits =
      countOpenCells(mask) >= needed && plans.every((plan) => overlongStrands(plan, size, mask).length === 0);
    if (suits) yield mask;
    // The step grows with the size and with each failure, so that a large grid doesn't grow one row at a time.
    side += Math.floor((side * (suits ? ++found : 1)) / 40);
  }
  return found;
}

/** A shape keeps its proportions. A rectangle's shorter side grows first. */
function grownSize({ rows, columns }: GridSize, side: number, shape: Shape | undefined): GridSize {
  if (!shape) return { rows: Math.max(rows, side), columns: Math.max(columns, side) };
  const scale = side / Math.min(rows, columns);
  return { rows: Math.round(rows * scale), columns: Math.round(columns * scale) };
}

/** The strands that are too long for every line of a blank grid of this size, or of this shape if one is given. */
function overlongStrands({ strands, rules }: Plan, size: GridSize, mask?: Mask): Strand[] {
  const lines = rules.directions.map((direction) => ({
    direction,
    longest: mask && hasEmptyCells(mask) ? longestOpenLine(mask, direction, rules.wrap) : Infinity,
  }));
  return strands.filter(
    ({ text }) =>
      !lines.some(
        ({ direction, longest }) => text.length <= longest && fitsLine(text, size, direction, rules),
      ),
  );
}
