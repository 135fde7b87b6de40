/** Words that take a bound of the problem to its worst. */
import type { Direction } from '../../core/direction';
import { cellOfIndex, type Cell } from '../../core/grid';
import { cellAlong, reversed, roomAhead, type Placement } from '../../core/placement';
import { CONTEST_LIMITS, DIRECTION_SETS } from '../../core/rules';
import { lineLength } from '../word-tests';
import type { Draft } from './draft';

const STRAIGHT = DIRECTION_SETS.straight;
const { min: SHORTEST, max: LONGEST } = CONTEST_LIMITS.wordLength;

/** On some line, the last cell before the edge. */
function worstStart(draft: Draft, direction: Direction): Cell {
  const start = { ...draft.anyCell(), direction, length: 1 };
  return cellAlong(draft.size, start, roomAhead(draft.size, start, direction) - 1);
}

/** In each direction, words that end on the edge, cross it once and lap; then the bounds of length and place. */
export function edgeWords(draft: Draft): Placement[] {
  const { random, size } = draft;
  const alongEdges = STRAIGHT.flatMap((direction) => {
    const lap = lineLength(size, direction);
    return [0, random.between(1, lap), random.between(lap + 1, lap * 4)].map((pastEdge) => {
      const cell = draft.anyCell();
      return { ...cell, direction, length: Math.max(SHORTEST, roomAhead(size, cell, direction) + pastEdge) };
    });
  });
  const lastCell = { row: size.rows - 1, column: size.columns - 1 };
  return [
    ...alongEdges,
    { ...draft.anyCell(), direction: random.pick(STRAIGHT), length: SHORTEST },
    { ...draft.anyCell(), direction: random.pick(STRAIGHT), length: LONGEST },
    { ...lastCell, direction: random.pick(STRAIGHT), length: random.between(4, 12) },
  ];
}

export function edges(draft: Draft): void {
  draft.required.push(...edgeWords(draft));
}

/**
 * From the worst start, the longest word, and the lengths at which a count of laps is rounded wrongly.
 * The longest is also listed backwards, for a solution that looks for the reversed word.
 */
export function worstLaps(draft: Draft): void {
  for (const direction of STRAIGHT) {
    const lap = lineLength(draft.size, direction);
    const start = { ...worstStart(draft, direction), direction };
    const longest = { ...start, length: LONGEST };
    const lengths = [lap, lap + 1, lap + 2, 2 * lap, 2 * lap + 2, LONGEST - 1];
    draft.required.push(
      longest,
      reversed(draft.size, longest),
      ...lengths.map((length) => ({ ...start, length })),
    );
  }
}

/** Each direction from each corner, and along each edge. */
export function corners(draft: Draft): void {
  const { rows, columns } = draft.size;
  for (const row of [0, rows - 1]) {
    for (const column of [0, columns - 1]) {
      draft.required.push(...STRAIGHT.map((direction) => ({ row, column, direction, length: 5 })));
    }
  }
}

/** A word from every cell. The problem sets no limit on the list, and solutions guess one. */
export function longList(draft: Draft): void {
  const { random, size } = draft;
  for (let index = 0; index < size.rows * size.columns; index++) {
    const direction = random.pick(STRAIGHT);
    draft.optional.push({ ...cellOfIndex(size, index), direction, length: random.between(4, 7) });
  }
}

/** From one cell, in each direction: a word, its prefix, its suffix, its middle and its reversal. */
export function relatives(draft: Draft): void {
  const hub = draft.anyCell();
  for (const direction of STRAIGHT) {
    const whole = { ...hub, direction, length: draft.random.between(7, 9) };
    const part = (from: number, length: number): Placement => ({
      ...cellAlong(draft.size, whole, from),
      direction,
      length,
    });
    const parts = [
      part(0, 4),
      part(0, whole.length - 1),
      part(1, whole.length - 1),
      part(3, whole.length - 3),
    ];
    draft.required.push(whole, ...parts, part(1, 4), reversed(draft.size, whole));
  }
}
