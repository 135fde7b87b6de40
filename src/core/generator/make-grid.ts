import { hasEmptyCells, type Grid, type GridSize } from '../grid';
import { Random } from '../random';
import { arrange, type Effort } from './arrange';
import { Arrangement } from './arrangement';
import { WorkingGrid } from './board';
import type { Shortfall } from './explain';
import { fillRest, hideMessage } from './fill';
import { fitsLine, longestRun } from './lines';
import type { Plan } from './plan';
import type { Mask } from './shapes';
import type { Strand } from './strands';

/** Units to a call of `String.fromCharCode`, whose arguments go on the stack. */
const PIECE = 8192;
/** A longer message clashes in more places, so it gets a longer search. */
const STEPS_FOR_A_MESSAGE_LETTER = 50_000;

/** The strands that even a blank grid of this size, and this shape if one is given, has no line for. */
export function tooLong({ strands, rules }: Plan, size: GridSize, mask?: Mask): Strand[] {
  const lines = rules.directions.map((direction) => ({
    direction,
    longest: mask && hasEmptyCells(mask) ? longestRun(mask, direction, rules.wrap) : Infinity,
  }));
  return strands.filter(
    ({ text }) =>
      !lines.some(
        ({ direction, longest }) => text.length <= longest && fitsLine(text, size, direction, rules),
      ),
  );
}

/** The budget only says when to give up: a grid made within one is also what any larger budget makes. */
export function makeGrid(plan: Plan, size: Mask, seed: number, effort: Effort): Grid | Shortfall {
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
