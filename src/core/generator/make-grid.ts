import { hasEmptyCells, type Grid, type GridSize } from '../grid';
import { Random } from '../random';
import { arrange, type SearchEffort } from './arrange';
import { Arrangement, fitsLine, longestOpenLine, WorkingGrid } from './board';
import type { GridFailure } from './explain';
import { fillRest, hideMessage } from './fill';
import type { Plan } from './plan';
import { countOpenCells, maskOf, type Mask, type Shape } from './shapes';
import { letterCount, type Strand } from './strands';

/** Units to a call of `String.fromCharCode`, whose arguments go on the stack. */
const PIECE = 8192;
/** A longer message clashes in more places, so it gets a longer search. */
const STEPS_FOR_A_MESSAGE_LETTER = 50_000;

/** The strands that even a blank grid of this size, and this shape if one is given, has no line for. */
function tooLong({ strands, rules }: Plan, size: GridSize, mask?: Mask): Strand[] {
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

/** The budget only says when to give up: a grid made within one is also what any larger budget makes. */
export function makeGrid(plan: Plan, size: Mask, seed: number, effort: SearchEffort): Grid | GridFailure {
  const overlong = tooLong(plan, size, size);
  if (overlong.length > 0) return { cause: 'too-long', strands: overlong };

  const random = new Random(seed);
  const board = new WorkingGrid(size, plan.rules, plan.listed, plan.blocked);
  const arrangement = new Arrangement(board, board.area - plan.message.length);
  const missing = arrange(arrangement, plan.strands, random, effort);
  if (missing.length > 0)
    return { cause: plan.message ? 'too-full-with-message' : 'too-full', strands: missing };
  const budget = effort.budget + plan.message.length * STEPS_FOR_A_MESSAGE_LETTER;
  if (!hideMessage(arrangement, plan, random, budget)) return { cause: 'message', strands: [] };
  if (!fillRest(board, plan.filler, random)) return { cause: 'filler', strands: [] };

  let cells = '';
  for (let start = 0; start < board.cells.length; start += PIECE) {
    cells += String.fromCharCode(...board.cells.subarray(start, start + PIECE));
  }
  return { rows: size.rows, columns: size.columns, cells, clusters: plan.clusters };
}

/** Letters of words for each cell. */
const DENSITY = {
  /** Leaves room for every direction, and enough filler to hide in. */
  comfortable: 0.6,
  /** About the most that a short search reaches. */
  tight: 0.95,
} as const;

/** Below its size, a built-in shape is hard to recognise. */
const SMALLEST_SIDE = { square: 5, shape: 11 } as const;
/** A list that fails in this many sizes, each larger than the last, has some other trouble. */
const MOST_SIZES = 12;

/** What every size has to suit. */
export interface SizeRequirements {
  /** One for each level. */
  readonly plans: readonly Plan[];
  readonly shape?: Shape;
  readonly mostCells: number;
}

/** Squares to try in turn, from the smallest comfortable one. There is always one, to say why it fails. */
export function* comfortableMasks(requirements: SizeRequirements): Generator<Mask, void> {
  const side = requirements.shape ? SMALLEST_SIDE.shape : SMALLEST_SIDE.square;
  const found = yield* growing(requirements, { rows: side, columns: side }, DENSITY.comfortable);
  const largest = Math.floor(Math.sqrt(requirements.mostCells));
  if (found === 0) yield maskOf(requirements.shape, { rows: largest, columns: largest });
}

/** Sizes to try in turn after one that failed. */
export function largerMasks(requirements: SizeRequirements, size: GridSize): Iterable<Mask> {
  return growing(requirements, size, DENSITY.tight, 1);
}

/** A shape keeps its proportions. A rectangle's shorter side grows first. */
function grown({ rows, columns }: GridSize, side: number, shape: Shape | undefined): GridSize {
  if (!shape) return { rows: Math.max(rows, side), columns: Math.max(columns, side) };
  const scale = side / Math.min(rows, columns);
  return { rows: Math.round(rows * scale), columns: Math.round(columns * scale) };
}

function* growing(
  requirements: SizeRequirements,
  from: GridSize,
  density: number,
  skipped = 0,
): Generator<Mask, number> {
  const { plans, shape, mostCells } = requirements;
  const needed = Math.max(...plans.map((plan) => letterCount(plan.strands) / density + plan.message.length));
  let found = 0;
  for (let side = Math.min(from.rows, from.columns) + skipped; found < MOST_SIZES; side++) {
    const size = grown(from, side, shape);
    if (size.rows * size.columns > mostCells) break;
    // A built-in shape requirements a middle column for its point.
    if (typeof shape === 'string' && size.columns % 2 === 0) continue;
    if (size.rows * size.columns < needed || plans.some((plan) => tooLong(plan, size).length > 0)) continue;
    const mask = maskOf(shape, size);
    const suits =
      countOpenCells(mask) >= needed && plans.every((plan) => tooLong(plan, size, mask).length === 0);
    if (suits) yield mask;
    // Each failure takes a longer stride.
    side += Math.floor((side * (suits ? ++found : 1)) / 40);
  }
  return found;
}
