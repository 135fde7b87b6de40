/** Recipe steps that propose words at the limits of the problem: the grid's edges, a word's length and the list's length. */
import { cellOfIndex } from '../../core/grid';
import { loopLength } from '../../core/loops';
import { cellAlong, reversed, roomAhead, type Placement } from '../../core/placement';
import { fitPath, nearEdge, type PuzzleBuilder } from './puzzle-builder';

/** In a larger grid, a word from every cell would be too many. */
const FEW_CELLS = 400;

/**
 * For each direction, a path that ends on the edge, and paths that cross it and lap it (or, if words don't wrap, one that
 * stops a cell short). Then come the shortest word, the longest, and one from the last cell.
 */
function edgeWords(builder: PuzzleBuilder): Placement[] {
  const { random, size, contest } = builder;
  const { directions } = contest;
  const { min: shortest, max: longest } = builder.limits.wordLength;
  const alongEdges = directions.flatMap((direction) => {
    const lap = loopLength(size, direction);
    const most = builder.roomFor([direction]);
    const overshoots = contest.wrap ? [random.between(1, lap), random.between(lap + 1, lap * 4)] : [-1];
    return [0, ...overshoots].map((pastEdge) => {
      const cell = builder.anyCell();
      // A word that is too short to reach the edge starts nearer to it.
      const room = Math.min(roomAhead(size, cell, direction), pastEdge > 0 ? most - 1 : most);
      return { ...nearEdge(size, cell, direction, room), direction, length: room + pastEdge };
    });
  });
  const lastCell = { row: size.rows - 1, column: size.columns - 1 };
  return [
    ...alongEdges,
    { ...builder.anyCell(), direction: random.pick(directions), length: shortest },
    { ...builder.anyCell(), direction: random.pick(directions), length: longest },
    { ...lastCell, direction: random.pick(directions), length: builder.lengthNear(random.between(4, 12)) },
  ];
}

export function edges(builder: PuzzleBuilder): void {
  builder.required.push(...edgeWords(builder));
}

/** Proposes the same words as `edges`, but the puzzle is kept even if some can't be listed. */
export function anyWords(builder: PuzzleBuilder): void {
  builder.optional.push(...edgeWords(builder));
}

/** Proposes one short word in each direction. */
export function shortWords(builder: PuzzleBuilder): void {
  for (const direction of builder.contest.directions)
    builder.required.push({ ...builder.anyCell(), direction, length: builder.lengthNear(4) });
}

export function shortestWord(builder: PuzzleBuilder): void {
  const word = builder.differentLetters(builder.limits.wordLength.min);
  if (builder.plant(word, builder.contest.directions)) builder.required.push(word);
}

/**
 * Proposes words that start in the last cell before the edge: the longest, and those of the lengths at which a count of laps
 * is easily rounded wrongly. The longest is also listed backwards, for a solution that looks for the reversed word.
 */
export function worstLaps(builder: PuzzleBuilder): void {
  const { contest, size } = builder;
  for (const direction of contest.directions) {
    const lap = loopLength(size, direction);
    const start = { ...nearEdge(size, builder.anyCell(), direction, 1), direction };
    const longest = fitPath(contest, size, { ...start, length: Infinity });
    if (!longest) continue;
    const lengths = [lap, lap + 1, lap + 2, 2 * lap, 2 * lap + 2, longest.length - 1];
    builder.required.push(
      longest,
      ...(builder.isReversible(direction) ? [reversed(size, longest)] : []),
      ...lengths.map((length) => ({ ...start, length })),
    );
  }
}

/** Proposes a word in each direction from each corner. One that would leave a grid that doesn't wrap is moved back to fit. */
export function corners(builder: PuzzleBuilder): void {
  const { rows, columns } = builder.size;
  const length = builder.lengthNear(5);
  for (const row of [0, rows - 1]) {
    for (const column of [0, columns - 1]) {
      builder.required.push(
        ...builder.contest.directions.map((direction) => ({ row, column, direction, length })),
      );
    }
  }
}

/** Asks for as many words as the contest allows. If it sets no limit, the list is longer than a solution is likely to expect. */
export function longList(builder: PuzzleBuilder): void {
  const { random, size, contest } = builder;
  builder.listSize = { min: builder.limits.longList, max: contest.words.max };
  const cells = size.rows * size.columns;
  if (cells > FEW_CELLS || cells > contest.words.max || builder.isSparse) return;
  for (let index = 0; index < cells; index++) {
    const direction = random.pick(contest.directions);
    builder.optional.push({ ...cellOfIndex(size, index), direction, length: random.between(4, 7) });
  }
}

export function shortList(builder: PuzzleBuilder): void {
  const { min } = builder.contest.words;
  builder.listSize = { min, max: min };
}

/** Proposes a word in each direction from one cell, each with its prefixes, its suffixes, its middle and its reversal. */
export function relatives(builder: PuzzleBuilder): void {
  const { contest, size } = builder;
  const hub = builder.anyCell();
  const short = builder.lengthNear(4);
  for (const direction of contest.directions) {
    const length = builder.random.between(short + 3, short + 5);
    // A word that can't wrap is cut at the edge, so that it still starts with the others.
    const room = contest.wrap ? Infinity : roomAhead(size, hub, direction);
    const whole = fitPath(contest, size, { ...hub, direction, length: Math.min(length, room) });
    if (!whole) continue;
    const parts = [
      [0, short],
      [0, whole.length - 1],
      [1, whole.length - 1],
      [3, whole.length - 3],
      [1, short],
    ]
      .filter(([from, length]) => length >= contest.wordLength.min && from + length <= whole.length)
      .map(([from, length]) => ({ ...cellAlong(size, whole, from), direction, length }));
    builder.required.push(
      whole,
      ...parts,
      ...(builder.isReversible(direction) ? [reversed(size, whole)] : []),
    );
  }
}
