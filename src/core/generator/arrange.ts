import { cellOfIndex } from '../grid';
import { firstLap } from '../loops';
import type { Placement } from '../placement';
import type { Random } from '../random';
import type { Arrangement } from './arrangement';
import { MOVE_STEPS, placeEvenly, placeTightly } from './placing';
import { letterCount, type Strand } from './strands';

export interface Effort {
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
const ORDER_BLUR = 4;

/** Places the strands, then moves them about until all are in. Returns the fewest that were ever left out. */
export function arrange(
  arrangement: Arrangement,
  strands: readonly Strand[],
  random: Random,
  { budget, onPlaced }: Effort,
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
    .map((strand) => ({ strand, rank: strand.text.length + random.fraction() * ORDER_BLUR }))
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
    // With two out already, the rest are seldom worth the scan.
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
