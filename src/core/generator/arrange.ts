import { STEPS, type Direction } from '../direction';
import { cellOfIndex } from '../grid';
import { firstLap, greatestCommonDivisor } from '../loops';
import type { Pattern } from '../pattern';
import { cellAlong, type Placement } from '../placement';
import type { Random } from '../random';
import { BLANK, fitsLine, type Arrangement, type WorkingGrid } from './board';
import { letterCount, type Strand } from './strands';

export interface SearchEffort {
  /** The board's steps at which to give up. */
  readonly budget: number;
  /** Hears the share of the strands that is placed, each time it is higher than ever. */
  readonly onPlaced: (share: number) => void;
}

/** Letters for each cell above which spreading the words out would only have to be undone. */
const CROWDED = 0.85;
/** In used cells, what leaving one letter out costs. */
const MISSING_LETTER = 2;
/**
 * The most used cells by which one move may make things worse. Without such moves the search gets
 * stuck. It narrows over each cycle of steps, so that the search first roams and then settles.
 */
const SLACK = { widest: 16, narrowest: 2.5, cycle: 60_000_000 } as const;
/** A move lifts the strands on a line of this many cells. */
const CLEARED = { min: 3, max: 7 } as const;
/** A strand may go before one that is longer by up to this many letters. */
const ORDER_JITTER = 4;

/** Places the strands, then moves them about until all are in. Returns the fewest that were ever left out. */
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

/** Lifts a few strands, and places them again with one that is missing. Returns what is missing then. */
function makeRoom(arrangement: Arrangement, missing: Strand[], random: Random): Strand[] {
  const newcomer = random.pick(missing);
  const costWithout = (strands: readonly Strand[]): number =>
    arrangement.usedCells + letterCount(strands) * MISSING_LETTER;
  const affordable = costWithout([newcomer]) + slack(arrangement.board.steps, random);
  arrangement.board.steps += MOVE_STEPS + missing.length;

  const earlier = clearLine(arrangement, random).set(newcomer, undefined);
  const leftOut: Strand[] = [];
  for (const strand of longerFirst([...earlier.keys()], random)) {
    // With two out already, the rest are seldom score the scan.
    if (leftOut.length > 1 || !placeTightly(arrangement, strand, random)) leftOut.push(strand);
  }

  const stillMissing = [...missing.filter((strand) => strand !== newcomer), ...leftOut];
  if (stillMissing.length === 0 || costWithout(leftOut) <= affordable) return stillMissing;
  arrangement.restore(earlier);
  return missing;
}

/** Mostly small. */
function slack(steps: number, random: Random): number {
  const most = SLACK.widest - ((SLACK.widest - SLACK.narrowest) * (steps % SLACK.cycle)) / SLACK.cycle;
  return most * random.fraction() * random.fraction();
}

/** Lifts the strands on a short line somewhere, and returns where they were. */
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

/** With wrap on, the share of strands that should cross an edge. */
const WRAPPING_SHARE = 0.4;

/** Spots to choose from in each direction. A few give some crossings, without bunching the words. */
const SAMPLE = { loose: 8, tight: 100 } as const;

/** Up to this size, a tight placing weighs every spot. */
const MOST_CELLS_TO_SCAN = 900;

/** In letters of overlap. Overlap alone would drift away from the diagonals, which have less room. */
const SPOT_WEIGHTS = { wrappingAsWished: 1, rareDirection: 2, chance: 0.5 } as const;

/** What a move's bookkeeping costs, in the time of comparing one letter. */
const MOVE_STEPS = 1000;

/** Places a strand in the least used direction that has room for it. */
function placeEvenly(arrangement: Arrangement, strand: Strand, random: Random): boolean {
  const { board } = arrangement;
  const wish = { sample: SAMPLE.loose, wraps: shouldWrap(arrangement) };
  return random
    .shuffled(board.rules.directions)
    .sort((a, b) => arrangement.usesOf(a) - arrangement.usesOf(b))
    .some((direction) => {
      const spots = sampleSpots(board, strand.text, direction, wish, random);
      const wished = spots.filter(({ wraps }) => wraps === wish.wraps);
      return (
        placeAtBest(arrangement, strand, wished, random) || placeAtBest(arrangement, strand, spots, random)
      );
    });
}

/** Places a strand where it takes the fewest new cells, more or less. */
function placeTightly(arrangement: Arrangement, strand: Strand, random: Random): boolean {
  const { board } = arrangement;
  const wish = { sample: SAMPLE.tight, wraps: shouldWrap(arrangement) };
  const spots = board.rules.directions.flatMap((direction) =>
    board.cells.length > MOST_CELLS_TO_SCAN
      ? sampleSpots(board, strand.text, direction, wish, random)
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

function placeAtBest(
  arrangement: Arrangement,
  strand: Strand,
  spots: readonly Spot[],
  random: Random,
): boolean {
  const wishesToWrap = shouldWrap(arrangement);
  const placed = arrangement.placements.size + 1;
  return spots
    .map(({ placement, overlap, wraps }) => ({
      placement,
      score:
        overlap +
        (wraps === wishesToWrap ? SPOT_WEIGHTS.wrappingAsWished : 0) -
        (arrangement.usesOf(placement.direction) / placed) * SPOT_WEIGHTS.rareDirection +
        random.fraction() * SPOT_WEIGHTS.chance,
    }))
    .sort((a, b) => b.score - a.score)
    .some(({ placement }) => arrangement.tryToPlace(strand, placement));
}

interface Spot {
  readonly placement: Placement;
  /** How many of its letters are there already. */
  readonly overlap: number;
  readonly wraps: boolean;
}

interface SampleGoal {
  /** The scan stops once it has this many spots that wrap, or don't, as wished. */
  readonly sample: number;
  readonly wraps: boolean;
}

/** In a large grid, the starts to try before settling for what has been found. */
const MOST_STARTS_TRIED = 4096;
/** What making and later weighing a spot costs, in the time of comparing one letter. */
const SPOT_STEPS = 20;
const START_STEPS = 4;

/** Places in one direction where the text agrees with the board, from starts taken in a random order. */
function sampleSpots(
  board: WorkingGrid,
  text: Pattern,
  direction: Direction,
  wish: SampleGoal,
  random: Random,
): Spot[] {
  const { size, cells, rules } = board;
  const spots: Spot[] = [];
  if (!fitsLine(text, size, direction, rules)) return spots;
  const stride = coprimeStride(cells.length, random);
  let start = random.below(cells.length);
  for (let tried = 0, wished = 0; tried < cells.length && wished < wish.sample; tried++) {
    if (tried > MOST_STARTS_TRIED && spots.length > 0) break;
    start = (start + stride) % cells.length;
    const spot = spotAt(board, text, direction, Math.floor(start / size.columns), start % size.columns);
    if (!spot) continue;
    if (spot.wraps === wish.wraps) wished++;
    if (spot.wraps === wish.wraps || spots.length < wish.sample) spots.push(spot);
  }
  return spots;
}

/** Every place in one direction where the text agrees with the board. Quick on a board that is nearly full. */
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
function spotsThrough(board: WorkingGrid, text: Pattern, direction: Direction, index: number): Spot[] {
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
