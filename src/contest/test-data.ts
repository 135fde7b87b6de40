import { DIRECTIONS, isDiagonal, STEPS, type Direction } from '../core/direction';
import { gridFromLetters, type Cell, type Grid, type GridSize } from '../core/grid';
import { cellIndexesOf, lettersAlong, roomAhead, wraps, type Placement } from '../core/placement';
import type { Puzzle } from '../core/puzzle';
import { Random } from '../core/random';
import { CONTEST_LIMITS, CONTEST_RULES, DIRECTION_SETS } from '../core/rules';
import { search } from '../core/search/search';
import { formatNumber } from '../core/wording';
import { writeContest } from '../format/layouts/contest/write-contest';

/** A puzzle takes at most about 1 KB, so this many stay within the limit on a file's size. */
export const MAX_CONTEST_PUZZLES = 40_000;

const { rows: ROWS, columns: COLUMNS, wordLength: LENGTH } = CONTEST_LIMITS;
const STRAIGHT = DIRECTION_SETS.straight;
const DIAGONALS = DIRECTIONS.filter(isDiagonal);
const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const ROUND = 10;
/** Each round of ten opens with these. The first has room for every trap but the smallest sizes. */
const EXTREME_SIZES: readonly GridSize[] = [
  { rows: ROWS.max, columns: COLUMNS.max },
  { rows: ROWS.min, columns: COLUMNS.min },
  { rows: ROWS.min, columns: COLUMNS.max },
  { rows: ROWS.max, columns: COLUMNS.min },
];

/** A second place that spells a word, or its beginning, without being an answer. */
interface Lure {
  readonly word: Placement;
  readonly copy: Placement;
}

/** Strictly valid contest input. Two puzzles or more cover every trap, and a seed always gives the same text. */
export function generateContestData({
  count,
  seed,
}: {
  readonly count: number;
  readonly seed: number;
}): string {
  if (!Number.isInteger(count) || count < 1 || count > MAX_CONTEST_PUZZLES) {
    throw new RangeError(`Expected from 1 to ${formatNumber(MAX_CONTEST_PUZZLES)} puzzles; found ${count}.`);
  }
  const random = new Random(seed);
  return writeContest(Array.from({ length: count }, (_, index) => drawPuzzle(random, index % ROUND)));
}

function drawPuzzle(random: Random, turn: number): Puzzle {
  for (;;) {
    const size = EXTREME_SIZES.at(turn) ?? {
      rows: random.between(ROWS.min, ROWS.max),
      columns: random.between(COLUMNS.min, COLUMNS.max),
    };
    // With few letters, false starts are everywhere.
    const alphabet = turn % 3 === 2 ? random.shuffled(ALPHABET).slice(0, random.between(2, 4)) : ALPHABET;
    const lures = drawLures(random, size);
    const grid = drawGrid(random, size, alphabet, lures);
    const spell = (placement: Placement): string => lettersAlong(grid, placement).join('');
    const drawn = [...lures.map(({ word }) => word), ...drawPlacements(random, size)].map(spell);
    // A palindrome has two placements, so this drops those too.
    const matches = search(grid, drawn, CONTEST_RULES, 1);
    const words = [...new Set(drawn.filter((_, index) => matches[index].count === 1))];

    const isIntact = ({ word, copy }: Lure): boolean =>
      spell(word).startsWith(spell(copy)) && !wraps(size, copy);
    const isUsable = turn === 0 ? words.length === drawn.length && lures.every(isIntact) : words.length > 0;
    if (isUsable) return { grid, words: random.shuffled(words), rules: CONTEST_RULES };
  }
}

function drawCell(random: Random, { rows, columns }: GridSize): Cell {
  return { row: random.below(rows), column: random.below(columns) };
}

/** A lure of each kind lies above its word and another below, to catch both the first match and the last. */
function drawLures(random: Random, size: GridSize): Lure[] {
  const lure = (row: number, directions: readonly Direction[], lettersShort: number): Lure => {
    const length = random.between(4, 5);
    const middle = { row: size.rows >> 1, column: random.below(size.columns) };
    return {
      word: { row, column: random.below(size.columns), direction: random.pick(STRAIGHT), length },
      copy: { ...middle, direction: random.pick(directions), length: length - lettersShort },
    };
  };
  return [0, size.rows - 1].flatMap((row) => [lure(row, STRAIGHT, 1), lure(row, DIAGONALS, 0)]);
}

function drawGrid(random: Random, size: GridSize, alphabet: readonly string[], lures: readonly Lure[]): Grid {
  const letters = Array.from({ length: size.rows * size.columns }, () => random.pick(alphabet));
  for (const { word, copy } of lures) {
    const source = cellIndexesOf(size, word);
    for (const [offset, index] of cellIndexesOf(size, copy).entries())
      letters[index] = letters[source[offset]];
  }
  return gridFromLetters(letters, size.columns);
}

/** In each direction, words that end on the edge, cross it once and lap; then the bounds of length and place. */
function drawPlacements(random: Random, size: GridSize): Placement[] {
  const alongEdges = STRAIGHT.flatMap((direction) => {
    const lap = STEPS[direction].down === 0 ? size.columns : size.rows;
    return [0, random.between(1, lap), random.between(lap + 1, lap * 4)].map((pastEdge) => {
      const cell = drawCell(random, size);
      return {
        ...cell,
        direction,
        length: Math.max(LENGTH.min, roomAhead(size, cell, direction) + pastEdge),
      };
    });
  });
  const lastCell = { row: size.rows - 1, column: size.columns - 1 };
  return [
    ...alongEdges,
    { ...drawCell(random, size), direction: random.pick(STRAIGHT), length: LENGTH.min },
    { ...drawCell(random, size), direction: random.pick(STRAIGHT), length: LENGTH.max },
    { ...lastCell, direction: random.pick(STRAIGHT), length: random.between(4, 12) },
  ];
}
