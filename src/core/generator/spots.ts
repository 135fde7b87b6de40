import { STEPS, type Direction } from '../direction';
import { cellOfIndex } from '../grid';
import { greatestCommonDivisor } from '../loops';
import type { Pattern } from '../pattern';
import { cellAlong, type Placement } from '../placement';
import type { Random } from '../random';
import { BLANK, type WorkingGrid } from './board';
import { fitsLine } from './lines';

export interface Spot {
  readonly placement: Placement;
  /** How many of its letters are there already. */
  readonly overlap: number;
  readonly wraps: boolean;
}

export interface SpotWish {
  /** The scan stops once it has this many spots that wrap, or don't, as wished. */
  readonly sample: number;
  readonly wraps: boolean;
}

/** In a large grid, the starts to try before settling for what has been found. */
const PATIENCE = 4096;
/** What making and later weighing a spot costs, in the time of comparing one letter. */
const SPOT_STEPS = 20;
const START_STEPS = 4;

/** Places in one direction where the text agrees with the board, from starts taken in a random order. */
export function sampleSpots(
  board: WorkingGrid,
  text: Pattern,
  direction: Direction,
  wish: SpotWish,
  random: Random,
): Spot[] {
  const { size, cells, rules } = board;
  const spots: Spot[] = [];
  if (!fitsLine(text, size, direction, rules)) return spots;
  const stride = coprimeStride(cells.length, random);
  let start = random.below(cells.length);
  for (let tried = 0, wished = 0; tried < cells.length && wished < wish.sample; tried++) {
    if (tried > PATIENCE && spots.length > 0) break;
    start = (start + stride) % cells.length;
    const spot = spotAt(board, text, direction, Math.floor(start / size.columns), start % size.columns);
    if (!spot) continue;
    if (spot.wraps === wish.wraps) wished++;
    if (spot.wraps === wish.wraps || spots.length < wish.sample) spots.push(spot);
  }
  return spots;
}

/** Every place in one direction where the text agrees with the board. Quick on a board that is nearly full. */
export function allSpots(board: WorkingGrid, text: Pattern, direction: Direction): Spot[] {
  const { size, cells, rules } = board;
  const spots: Spot[] = [];
  if (!fitsLine(text, size, direction, rules)) return spots;
  const { down, right } = STEPS[direction];
  const reach = rules.wrap ? 0 : text.length - 1;
  const [top, bottom] = [down < 0 ? reach : 0, size.rows - (down > 0 ? reach : 0)];
  const [left, end] = [right < 0 ? reach : 0, size.columns - (right > 0 ? reach : 0)];
  const stride = reach > 1 ? down * size.columns + right : 0;
  const [a, b, c] = [0, 1, 2].map((offset) => text.charCodeAt(stride === 0 ? 0 : offset));
  board.steps += (bottom - top) * (end - left);
  for (let row = top; row < bottom; row++) {
    for (let column = left, index = row * size.columns + left; column < end; column++, index++) {
      // Most starts fail within three letters. Asking about those at once spares the processor its wrong guesses.
      if (clash(cells[index], a) | clash(cells[index + stride], b) | clash(cells[index + 2 * stride], c))
        continue;
      const spot = spotAt(board, text, direction, row, column);
      if (spot) spots.push(spot);
    }
  }
  return spots;
}

/** Places in one direction where the text agrees with the board and covers the given cell. */
export function spotsThrough(board: WorkingGrid, text: Pattern, direction: Direction, index: number): Spot[] {
  const { size, rules } = board;
  if (!fitsLine(text, size, direction, rules)) return [];
  const through = { ...cellOfIndex(size, index), direction, length: text.length };
  return Array.from({ length: text.length }, (_, offset) => cellAlong(size, through, -offset)).flatMap(
    ({ row, column }) => spotAt(board, text, direction, row, column) ?? [],
  );
}

/** Zero if the cell is blank or holds the unit. */
function clash(cell: number, unit: number): number {
  return Math.imul(cell, cell ^ unit);
}

/** Stepping by this visits every number below `count` once, with no list to shuffle. */
function coprimeStride(count: number, random: Random): number {
  let stride = random.between(1, count);
  while (greatestCommonDivisor(count, stride) > 1) stride--;
  return stride;
}

/** The generator's inner loop, which is why it works on bare numbers. */
function spotAt(
  board: WorkingGrid,
  text: Pattern,
  direction: Direction,
  row: number,
  column: number,
): Spot | undefined {
  const { rows, columns } = board.size;
  const { down, right } = STEPS[direction];
  const lastRow = row + down * (text.length - 1);
  const lastColumn = column + right * (text.length - 1);
  const wraps = lastRow < 0 || lastRow >= rows || lastColumn < 0 || lastColumn >= columns;
  board.steps += START_STEPS;
  if (wraps && !board.rules.wrap) return undefined;
  let overlap = 0;
  for (let offset = 0, atRow = row, atColumn = column; offset < text.length; offset++) {
    const unit = board.cells[atRow * columns + atColumn];
    board.steps++;
    if (unit === text.charCodeAt(offset)) overlap++;
    else if (unit !== BLANK) return undefined;
    atRow += down;
    atColumn += right;
    if (atRow < 0 || atRow === rows) atRow -= down * rows;
    if (atColumn < 0 || atColumn === columns) atColumn -= right * columns;
  }
  board.steps += SPOT_STEPS;
  return { placement: { row, column, direction, length: text.length }, overlap, wraps };
}
