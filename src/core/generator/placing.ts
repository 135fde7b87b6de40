import type { Random } from '../random';
import type { Arrangement } from './arrangement';
import { allSpots, sampleSpots, spotsThrough, type Spot } from './spots';
import type { Strand } from './strands';

/** With wrap on, the share of strands that should cross an edge. */
const WRAPPING_SHARE = 0.4;

/** Spots to choose from in each direction. A few give some crossings, without bunching the words. */
const SAMPLE = { loose: 8, tight: 100 } as const;

/** Up to this size, a tight placing weighs every spot. */
const MOST_CELLS_TO_SCAN = 900;

/** In letters of overlap. Overlap alone would drift away from the diagonals, which have less room. */
const WORTH = { wrappingAsWished: 1, rareDirection: 2, chance: 0.5 } as const;

/** What a move's bookkeeping costs, in the time of comparing one letter. */
export const MOVE_STEPS = 1000;

/** Places a strand in the least used direction that has room for it. */
export function placeEvenly(arrangement: Arrangement, strand: Strand, random: Random): boolean {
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
export function placeTightly(arrangement: Arrangement, strand: Strand, random: Random): boolean {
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
      worth:
        overlap +
        (wraps === wishesToWrap ? WORTH.wrappingAsWished : 0) -
        (arrangement.usesOf(placement.direction) / placed) * WORTH.rareDirection +
        random.fraction() * WORTH.chance,
    }))
    .sort((a, b) => b.worth - a.worth)
    .some(({ placement }) => arrangement.tryToPlace(strand, placement));
}
