/**
 * Places the strands on the board. A greedy pass places them from the longest to the shortest, roughly. If some are
 * left out, simulated annealing makes room: each move lifts the strands on a short random line, and places them
 * again together with one that is missing.
 *
 * A move's cost is the number of cells in use, plus two for each letter that it leaves out. The move is kept unless
 * the cost rises by more than a random slack, which shrinks as the search goes on.
 *
 * For example, 80 cells are in use and OWL is missing, which costs 80 + 6 = 86. A move lifts CAT and HORSE. If all
 * three then fit, using 82 cells, it is kept. If HORSE is left out and 79 cells are used, the cost is 79 + 10 = 89,
 * so it is undone unless the slack is at least 3.
 */
import { STEPS, type Direction } from '../direction';
import { cellOfIndex } from '../grid';
import { firstLap, greatestCommonDivisor } from '../loops';
import type { Pattern } from '../pattern';
import { cellAlong, type Placement } from '../placement';
import type { Random } from '../random';
import { BLANK, fitsLine, type Arrangement, type WorkingGrid } from './board';
import { letterCount, type Strand } from './strands';

/**
 * Above this many letters per cell, the first pass packs tightly, since spreading out would only have to be undone.
 */
const CROWDED = 0.85;
/** The cost of leaving one letter out, where a used cell costs 1. */
const MISSING_LETTER = 2;
/**
 * The annealing's temperature: the most by which one move may raise the cost. Without such moves the search gets
 * stuck. It falls from `widest` to `narrowest` over each `cycle` of steps, and then starts again.
 */
const SLACK = { widest: 16, narrowest: 2.5, cycle: 60_000_000 } as const;
/** A move lifts the strands on a line of this many cells. */
const CLEARED = { min: 3, max: 7 } as const;
/** Randomises the order a little: a strand may go before one that is longer by up to this many letters. */
const ORDER_JITTER = 4;

/** With wrap on, the share of strands that should cross an edge. */
const WRAPPING_SHARE = 0.4;

/** How many spots to choose from in each direction. A small sample gives some crossings without bunching the words. */
const SAMPLE = { loose: 8, tight: 100 } as const;

/** Up to this many cells, `placeTightly` considers every spot. In a larger grid it takes a sample. */
const MOST_CELLS_TO_SCAN = 900;

/** In a large grid, sampling stops after this many starts, provided that it has found a spot. */
const MOST_STARTS_TRIED = 4096;

/**
 * The terms of a spot's score, where each letter shared with another strand is worth 1. Sharing alone would favour
 * rows and columns over the diagonals, which have less room.
 */
const SPOT_WEIGHTS = { wrapsAsWanted: 1, rareDirection: 2, chance: 0.5 } as const;

/** What a move's bookkeeping takes from the budget. A step is about the time of comparing one letter. */
const MOVE_STEPS = 1000;

/** What creating and scoring a spot, and trying a start, take from the budget. */
const SPOT_STEPS = 20;
const START_STEPS = 4;

export interface SearchEffort {
  /** The search gives up when `board.steps` reaches this. */
  readonly budget: number;
  /** Is called with the fraction of the strands that are placed, each time that it reaches a new high. */
  readonly onPlaced: (share: number) => void;
}

/** A placement where each of a strand's cells is blank or already holds the right letter. */
interface Spot {
  readonly placement: Placement;
  /** How many of its letters are there already. */
  readonly overlap: number;
  readonly wraps: boolean;
}

interface SampleGoal {
  /** Sampling stops once it has this many spots that wrap, or that don't, as `wraps` asks. */
  readonly sample: number;
  readonly wraps: boolean;
}

/** Returns no strands if all were placed. If the budget runs out, it returns the fewest that were ever left out. */
export function arrange(
  arrangement: Arrangement,
  strands: readonly Strand[],
  random: Random,
  { budget, onPlaced }: SearchEffort,
): Strand[] {
  const { board } = arrangement;
  const place = letterCount(strands) > board.area * CROWDED ? placeTightly : placeEvenly;
  let missing = longerFirst(strands, random).filter(
    (strand) => board.steps >= budget || !place(arrangement, strand, random),
  );
  for (let fewest = missing; ; fewest = missing) {
    onPlaced(1 - fewest.length / strands.length);
    if (fewest.length === 0) return fewest;
    while (missing.length >= fewest.length) {
      if (board.steps >= budget) return fewest;
      missing = makeRoom(arrangement, missing, random);
    }
  }
}

function longerFirst(strands: readonly Strand[], random: Random): Strand[] {
  return strands
    .map((strand) => ({ strand, rank: strand.text.length + random.fraction() * ORDER_JITTER }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ strand }) => strand);
}

/** Makes one annealing move, and keeps or undoes it. Returns the strands that are missing afterwards. */
function makeRoom(arrangement: Arrangement, missing: Strand[], random: Random): Strand[] {
  const newcomer = random.pick(missing);
  const costWithout = (strands: readonly Strand[]): number =>
    arrangement.usedCells + letterCount(strands) * MISSING_LETTER;
  const highestCost = costWithout([newcomer]) + slack(arrangement.board.steps, random);
  arrangement.board.steps += MOVE_STEPS + missing.length;

  const earlier = clearLine(arrangement, random).set(newcomer, undefined);
  const leftOut: Strand[] = [];
  for (const strand of longerFirst([...earlier.keys()], random)) {
    // Once two strands are left out, the move is unlikely to be kept, so the rest are not tried.
    if (leftOut.length > 1 || !placeTightly(arrangement, strand, random)) leftOut.push(strand);
  }

  const stillMissing = [...missing.filter((strand) => strand !== newcomer), ...leftOut];
  if (stillMissing.length === 0 || costWithout(leftOut) <= highestCost) return stillMissing;
  arrangement.restore(earlier);
  return missing;
}

/** A random slack below the current temperature. The product of two random fractions is usually small. */
function slack(steps: number, random: Random): number {
  const most = SLACK.widest - ((SLACK.widest - SLACK.narrowest) * (steps % SLACK.cycle)) / SLACK.cycle;
  return most * random.fraction() * random.fraction();
}

/** Lifts the strands that touch a short random line, and returns where they were. */
function clearLine(arrangement: Arrangement, random: Random): Map<Strand, Placement | undefined> {
  const { size, cells, rules } = arrangement.board;
  const line = {
    ...cellOfIndex(size, random.below(cells.length)),
    direction: random.pick(rules.directions),
    length: random.between(CLEARED.min, CLEARED.max),
  };
  const lifted = new Map<Strand, Placement | undefined>();
  for (const strand of firstLap(size, line).flatMap((index) => arrangement.ownersOf(index))) {
    const placement = arrangement.placements.get(strand);
    if (arrangement.tryToLift(strand)) lifted.set(strand, placement);
  }
  return lifted;
}

/** Places a strand in the least used direction that has room for it. */
function placeEvenly(arrangement: Arrangement, strand: Strand, random: Random): boolean {
  const { board } = arrangement;
  const goal = { sample: SAMPLE.loose, wraps: shouldWrap(arrangement) };
  return random
    .shuffled(board.rules.directions)
    .sort((a, b) => arrangement.usesOf(a) - arrangement.usesOf(b))
    .some((direction) => {
      const spots = sampleSpots(board, strand.text, direction, goal, random);
      const matching = spots.filter(({ wraps }) => wraps === goal.wraps);
      return (
        placeAtBest(arrangement, strand, matching, random) || placeAtBest(arrangement, strand, spots, random)
      );
    });
}

/** Places a strand in any direction, preferring the spots where it shares the most letters. */
function placeTightly(arrangement: Arrangement, strand: Strand, random: Random): boolean {
  const { board } = arrangement;
  const goal = { sample: SAMPLE.tight, wraps: shouldWrap(arrangement) };
  const spots = board.rules.directions.flatMap((direction) =>
    board.cells.length > MOST_CELLS_TO_SCAN
      ? sampleSpots(board, strand.text, direction, goal, random)
      : allSpots(board, strand.text, direction),
  );
  return placeAtBest(arrangement, strand, spots, random);
}

/** Moves a placed strand so that it covers a cell, or else leaves it where it is. */
export function moveThrough(arrangement: Arrangement, strand: Strand, index: number, random: Random): void {
  const { board } = arrangement;
  move(arrangement, strand, () => {
    const spots = board.rules.directions.flatMap((direction) =>
      spotsThrough(board, strand.text, direction, index),
    );
    return placeAtBest(arrangement, strand, spots, random);
  });
}

/** Lifts a strand and places it afresh, or else leaves it where it is. */
export function moveElsewhere(arrangement: Arrangement, strand: Strand, random: Random): void {
  move(arrangement, strand, () => placeEvenly(arrangement, strand, random));
}

function move(arrangement: Arrangement, strand: Strand, place: () => boolean): void {
  const earlier = new Map([[strand, arrangement.placements.get(strand)]]);
  arrangement.board.steps += MOVE_STEPS;
  if (arrangement.tryToLift(strand) && !place()) arrangement.restore(earlier);
}

function shouldWrap({ board, wrapping, placements }: Arrangement): boolean {
  return board.rules.wrap && wrapping <= placements.size * WRAPPING_SHARE;
}

/** Scores the spots, and places the strand at the best one that the board accepts. */
function placeAtBest(
  arrangement: Arrangement,
  strand: Strand,
  spots: readonly Spot[],
  random: Random,
): boolean {
  const wantsWrap = shouldWrap(arrangement);
  const placed = arrangement.placements.size + 1;
  return spots
    .map(({ placement, overlap, wraps }) => ({
      placement,
      score:
        overlap +
        (wraps === wantsWrap ? SPOT_WEIGHTS.wrapsAsWanted : 0) -
        (arrangement.usesOf(placement.direction) / placed) * SPOT_WEIGHTS.rareDirection +
        random.fraction() * SPOT_WEIGHTS.chance,
    }))
    .sort((a, b) => b.score - a.score)
    .some(({ placement }) => arrangement.tryToPlace(strand, placement));
}

/** Some spots in one direction, found by trying the start cells in a random order. */
function sampleSpots(
  board: WorkingGrid,
  text: Pattern,
  direction: Direction,
  goal: SampleGoal,
  random: Random,
): Spot[] {
  const { size, cells, rules } = board;
  const spots: Spot[] = [];
  if (!fitsLine(text, size, direction, rules)) return spots;
  const stride = coprimeStride(cells.length, random);
  let start = random.below(cells.length);
  for (let tried = 0, matching = 0; tried < cells.length && matching < goal.sample; tried++) {
    if (tried > MOST_STARTS_TRIED && spots.length > 0) break;
    start = (start + stride) % cells.length;
    const spot = spotAt(board, text, direction, Math.floor(start / size.columns), start % size.columns);
    if (!spot) continue;
    if (spot.wraps === goal.wraps) matching++;
    if (spot.wraps === goal.wraps || spots.length < goal.sample) spots.push(spot);
  }
  return spots;
}

/** Every spot in one direction. This is quick on a board that is nearly full. */
function allSpots(board: WorkingGrid, text: Pattern, direction: Direction): Spot[] {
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
      // Most starts fail within three letters. Testing those three with one branch avoids branch mispredictions.
      if (
        mismatch(cells[index], a) |
        mismatch(cells[index + stride], b) |
        mismatch(cells[index + 2 * stride], c)
      )
        continue;
      const spot = spotAt(board, text, direction, row, column);
      if (spot) spots.push(spot);
    }
  }
  return spots;
}

/** The spots in one direction that cover the given cell. */
function spotsThrough(board: WorkingGrid, text: Pattern, direction: Direction, index: number): Spot[] {
  const { size, rules } = board;
  if (!fitsLine(text, size, direction, rules)) return [];
  const through = { ...cellOfIndex(size, index), direction, length: text.length };
  return Array.from({ length: text.length }, (_, offset) => cellAlong(size, through, -offset)).flatMap(
    ({ row, column }) => spotAt(board, text, direction, row, column) ?? [],
  );
}

/** Returns zero if the cell is blank (which is 0) or holds the unit, without a branch. */
function mismatch(cell: number, unit: number): number {
  return Math.imul(cell, cell ^ unit);
}

/** A random step that is coprime to `count`. Stepping by it visits every cell once, with no list to shuffle. */
function coprimeStride(count: number, random: Random): number {
  let stride = random.between(1, count);
  while (greatestCommonDivisor(count, stride) > 1) stride--;
  return stride;
}

/**
 * The spot at a start cell, if the text fits there. This is the generator's inner loop, so it works on bare
 * numbers.
 */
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
