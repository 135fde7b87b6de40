import type { GridSize } from '../core/grid';
import { comparePlacements, lettersAlong, wrapIndex, type Placement } from '../core/placement';
import { solve, type Puzzle } from '../core/puzzle';
import { Random } from '../core/random';
import { CONTEST_LIMITS, CONTEST_RULES, DIRECTION_SETS } from '../core/rules';
import { describeSize, formatNumber } from '../core/wording';
import { writeContest } from '../format/layouts/contest/write-contest';
import { corners, edges, edgeWords, longList, relatives, worstLaps } from './data/bounds';
import { falseCopies, falseStarts, lastLetterDecoys, lateDecoys, twinLines } from './data/decoys';
import { Draft } from './data/draft';

/** Past the first ten, a puzzle takes at most about 1 KB, so this many stay within the limit on a file's size. */
export const MAX_CONTEST_PUZZLES = 40_000;
/** Ten cover every trap. The default is more, so that a program with arrays for ten puzzles fails. */
export const USUAL_PUZZLE_COUNT = 24;

export interface DataRequest {
  readonly count: number;
  readonly seed: number;
  /** Of every grid. What has no room in it is left out. */
  readonly size?: GridSize;
}

interface Recipe {
  /** By default, any. */
  readonly size?: GridSize;
  readonly steps: readonly ((draft: Draft) => void)[];
}

const { rows: ROWS, columns: COLUMNS } = CONTEST_LIMITS;
const STRAIGHT = DIRECTION_SETS.straight;
const LARGEST = { rows: ROWS.max, columns: COLUMNS.max };
/** Before a chosen size is taken to have no room for a whole recipe. */
const ATTEMPTS = 20;

const AIMED: readonly Recipe[] = [
  {
    size: LARGEST,
    steps: [falseCopies, lastLetterDecoys, shortestWord, edges, corners, worstLaps, relatives, longList],
  },
  { size: { rows: ROWS.min, columns: COLUMNS.min }, steps: [wordOfFirstPuzzle, worstLaps, anyWords] },
  { size: { rows: ROWS.min, columns: COLUMNS.max }, steps: [lateDecoys, worstLaps] },
  { size: { rows: ROWS.max, columns: COLUMNS.min }, steps: [lateDecoys, worstLaps] },
  // Lines agree for longest when their lengths share no factor.
  { size: { rows: ROWS.max - 1, columns: COLUMNS.max }, steps: [lateDecoys, anyWords] },
  { size: { rows: ROWS.max, columns: COLUMNS.max - 1 }, steps: [lateDecoys] },
  { size: LARGEST, steps: [twinLines(['R', 'L']), falseStarts(['R', 'L']), wordOfFirstPuzzle] },
  { size: LARGEST, steps: [twinLines(['D', 'U']), falseStarts(['D', 'U']), relatives] },
  { size: LARGEST, steps: [previousPuzzleMoved] },
  { steps: [fewLetters, anyWords, anyWords, anyWords] },
  // The smallest of all, so it comes first, where people look.
  { size: { rows: 4, columns: 5 }, steps: [shortWords] },
];

/** Strictly valid contest input. A seed always gives the same text. */
export function generateContestData(request: DataRequest): string {
  return writeContest(contestPuzzles(request));
}

/**
 * Eleven puzzles are each aimed at some kinds of bug, and the rest are random. The default number of them go from small to large, so
 * that a first failure is easy to follow. The last of those stays random, for a program that doesn't clear what a larger one left.
 */
export function contestPuzzles({ count, seed, size }: DataRequest): Puzzle[] {
  if (!Number.isInteger(count) || count < 1 || count > MAX_CONTEST_PUZZLES) {
    throw new RangeError(`Expected from 1 to ${formatNumber(MAX_CONTEST_PUZZLES)} puzzles; found ${count}.`);
  }
  if (size && !isContestSize(size)) {
    const allowed = `${ROWS.min} to ${ROWS.max} rows and ${COLUMNS.min} to ${COLUMNS.max} columns`;
    throw new RangeError(`The contest allows ${allowed}; found ${describeSize(size)}.`);
  }
  const random = new Random(seed);
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < count; index++) {
    const recipe = AIMED.at(index) ?? { steps: index % 3 === 2 ? [fewLetters, anyWords] : [anyWords] };
    puzzles.push(follow(recipe, random, puzzles, size));
  }
  const letters = ({ grid, words }: Puzzle): number => grid.cells.length + words.join('').length;
  const sortedCount = Math.min(count, USUAL_PUZZLE_COUNT) - 1;
  const sorted = puzzles.slice(0, sortedCount).sort((a, b) => letters(a) - letters(b));
  return sorted.concat(puzzles.slice(sortedCount));
}

function isContestSize({ rows, columns }: GridSize): boolean {
  return rows >= ROWS.min && rows <= ROWS.max && columns >= COLUMNS.min && columns <= COLUMNS.max;
}

/** Draws again until every word that the recipe requires has one placement. */
function follow(recipe: Recipe, random: Random, earlier: readonly Puzzle[], chosenSize?: GridSize): Puzzle {
  for (let attempt = 1; ; attempt++) {
    const size = chosenSize ??
      recipe.size ?? {
        rows: random.between(ROWS.min, ROWS.max),
        columns: random.between(COLUMNS.min, COLUMNS.max),
      };
    const draft = new Draft(random, size, earlier);
    for (const step of recipe.steps) step(draft);
    const takesWhatFits = chosenSize !== undefined && attempt >= ATTEMPTS;
    if (takesWhatFits) anyWords(draft);
    else if (draft.isCramped) continue;

    const grid = draft.fill();
    const spell = (word: string | Placement): string =>
      typeof word === 'string' ? word : lettersAlong(grid, word).join('');
    const required = draft.required.map(spell);
    const drawn = [...new Set([...required, ...draft.optional.map(spell)])];
    // A palindrome has two placements, so this drops those too.
    const matches = solve({ grid, words: drawn, rules: CONTEST_RULES }, 1);
    const words = new Set(drawn.filter((_, index) => matches[index].count === 1));
    if (words.size > 0 && (takesWhatFits || required.every((word) => words.has(word)))) {
      return { grid, words: random.shuffled([...words]), rules: CONTEST_RULES };
    }
  }
}

function anyWords(draft: Draft): void {
  draft.optional.push(...edgeWords(draft));
}

/** One word each way, most of them over an edge. */
function shortWords(draft: Draft): void {
  const placementFor = (direction: Placement['direction']): Placement => ({
    ...draft.anyCell(),
    direction,
    length: 4,
  });
  draft.required.push(...STRAIGHT.map(placementFor));
}

/** With few letters, false starts are everywhere. */
function fewLetters(draft: Draft): void {
  draft.alphabet = Array.from(draft.differentLetters(draft.random.between(2, 4)));
}

function shortestWord(draft: Draft): void {
  const word = draft.differentLetters(CONTEST_LIMITS.wordLength.min);
  if (draft.plant(word, STRAIGHT)) draft.required.push(word);
}

function wordOfFirstPuzzle(draft: Draft): void {
  const [first] = draft.earlier;
  // One with a letter twice would read both ways round the shortest line.
  const fitting = first.words.filter((word) => word.length === 3 && new Set(word).size === 3);
  const word = draft.random.pick(fitting.length > 0 ? fitting : first.words);
  const [{ placements }] = solve({ ...first, words: [word] });
  const isElsewhere = (placement: Placement): boolean => comparePlacements(placement, placements[0]) !== 0;
  if (draft.plant(word, STRAIGHT, isElsewhere)) draft.required.push(word);
}

/** Turned round and shifted, so that all its words are elsewhere. Half of them are listed again. */
function previousPuzzleMoved(draft: Draft): void {
  const { grid, words } = draft.earlier[draft.earlier.length - 1];
  const { rows, columns, cells } = grid;
  const shift = draft.anyCell();
  const moved = (index: number): number =>
    wrapIndex(shift.row - Math.floor(index / columns), rows) * columns +
    wrapIndex(shift.column - index, columns);
  draft.write(
    cells,
    Array.from(cells, (_, index) => moved(index)),
  );
  draft.required.push(...words.filter((_, index) => index % 2 === 0));
}
