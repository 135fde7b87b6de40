/**
 * Generates one file of strictly valid input for a contest, which reaches its limits and covers its edge cases.
 *
 * The file is built in three stages. Under the default rules, with 24 puzzles, it goes like this. First comes a puzzle from
 * each targeted recipe of `data/recipes.ts`: the largest grid, the smallest, one full of false starts, and so on. Then
 * `data/edge-case-search.ts` measures what those cover, and if no word ends with another, say, it builds more puzzles until
 * one has such a pair. Last, random puzzles bring the count up to 24.
 */
import { DEFAULT_CONTEST, describeBounds, isWithinBounds, type Bounds, type Contest } from '../core/contest';
import type { GridSize } from '../core/grid';
import type { Puzzle } from '../core/puzzle';
import { Random } from '../core/random';
import { UserError } from '../core/user-error';
import { describeSize, formatNumber } from '../core/wording';
import { writeContest } from '../format/layouts/contest/layout';
import { FILE_SIZE_LIMIT, LIMITS } from '../format/problems/limits';
import { EdgeCaseSearch } from './data/edge-case-search';
import { cutToList, type BuiltPuzzle } from './data/puzzle-builder';
import { clamp, reachableLimitsOf } from './data/reachable-limits';
import { targetedRecipes, FEW_LETTERS, buildOrFallBack, ONE_WORD, RANDOM } from './data/recipes';
import { generatorEdgeCasesOf } from './edge-cases';

/** Under the default rules a puzzle takes about 1 KB, so this many stay within the limit on a file's size. */
export const MAX_CONTEST_PUZZLES = 40_000;
/** More than the edge cases usually need, so that a program with arrays for ten puzzles fails. */
const USUAL_PUZZLES = 24;
/** By default a file has as many puzzles as the contest allows, if that is no more than this. */
const MOST_USUAL_PUZZLES = 100;
const SPELLINGS: readonly ((capitals: string) => string)[] = [
  (word) => word,
  (word) => word.toLowerCase(),
  (word) => word[0] + word.slice(1).toLowerCase(),
];

export interface DataRequest {
  readonly contest?: Contest;
  /** How many puzzles to make. The default is `usualPuzzleCount`, or more if the edge cases need them. */
  readonly count?: number;
  readonly seed: number;
  /** The size of every grid. Edge cases that have no room in it are left out. */
  readonly size?: GridSize;
}

/** A seed always gives the same text. */
export function generateContestData(request: DataRequest): string {
  return writeContest(contestPuzzles(request));
}

/**
 * The puzzles of the file. The first 23 at most are sorted from small to large, so that a first failure is easy to follow.
 * The next one is left out of the sort, to catch a program that doesn't clear what a larger puzzle left behind.
 */
export function contestPuzzles(request: DataRequest): Puzzle[] {
  const { contest = DEFAULT_CONTEST, count = usualPuzzleCount(contest), seed, size } = request;
  checkRequest(contest, count, size);
  const random = new Random(seed);
  const targeted: BuiltPuzzle[] = [];
  for (const recipe of targetedRecipes(contest).slice(0, count))
    targeted.push(buildOrFallBack(contest, recipe, random, targeted, size));

  const most =
    request.count ??
    clamp(
      Math.min(MOST_USUAL_PUZZLES, puzzlesThatFit(contest, reachableLimitsOf(contest).roomy)),
      contest.puzzles,
    );
  const search = new EdgeCaseSearch(contest, generatorEdgeCasesOf(contest));
  const built = size ? search.take(targeted) : search.takeBest(targeted, most, seed);
  const file = new FileSize();
  for (const puzzle of built) file.add(puzzle);
  for (let index = built.length; index < count; index++) {
    const recipe = index % 3 === 2 ? FEW_LETTERS : RANDOM;
    built.push(file.add(cutToList(buildOrFallBack(contest, recipe, random, built, size))));
  }

  const puzzles = built.map((puzzle) => asListed(contest, puzzle, random));
  const sortedCount = Math.min(puzzles.length, USUAL_PUZZLES) - 1;
  const sorted = puzzles.slice(0, sortedCount).sort((a, b) => lettersIn(a) - lettersIn(b));
  return sorted.concat(puzzles.slice(sortedCount));
}

/** How many puzzles may be asked for. */
export function puzzleCountsOf({ puzzles }: Contest): Bounds {
  return { min: puzzles.min, max: clamp(MAX_CONTEST_PUZZLES, puzzles) };
}

/** How many puzzles of this size fill half the largest file. The other half is left for a few that are larger. */
export function puzzlesThatFit(contest: Contest, { rows, columns }: GridSize): number {
  const words = Math.max(contest.words.min, 1);
  const bytes = rows * (columns + 1) + words * (contest.wordLength.min + 8);
  return Math.floor(
    Math.min(LIMITS.puzzles, LIMITS.fileBytes / 2 / bytes, LIMITS.lines / 2 / (rows + words + 2)),
  );
}

export function usualPuzzleCount(contest: Contest): number {
  const { puzzles } = contest;
  const wanted = puzzles.max <= MOST_USUAL_PUZZLES ? puzzles.max : USUAL_PUZZLES;
  return clamp(Math.min(wanted, puzzlesThatFit(contest, reachableLimitsOf(contest).roomy)), puzzles);
}

/** Makes a valid file of these puzzles, adding small ones after them until there are `count`. */
export function padded(
  contest: Contest,
  built: readonly BuiltPuzzle[],
  random: Random,
  count = contest.puzzles.min,
): Puzzle[] {
  const file = new FileSize();
  const puzzles = built.map((puzzle) => file.add(puzzle));
  let size = reachableLimitsOf(contest).small;
  while (puzzles.length < count) {
    const puzzle = cutToList(buildOrFallBack(contest, { ...ONE_WORD, size }, random, []));
    // If the small size had no room for a list, a larger one was used. The next puzzle starts with that size.
    size = puzzle.grid;
    puzzles.push(file.add(puzzle));
  }
  return puzzles.map((puzzle) => asListed(contest, puzzle, random));
}

function checkRequest(contest: Contest, count: number, size?: GridSize): void {
  const { min, max } = puzzleCountsOf(contest);
  if (!Number.isInteger(count) || count < min || count > max) {
    throw new RangeError(
      `Expected from ${formatNumber(min)} to ${formatNumber(max)} puzzles; found ${count}.`,
    );
  }
  const { rows, columns } = contest;
  if (size && !(isWithinBounds(rows, size.rows) && isWithinBounds(columns, size.columns))) {
    const allowed = `${describeBounds(rows)} rows and ${describeBounds(columns)} columns`;
    throw new RangeError(`The contest allows ${allowed}; found ${describeSize(size)}.`);
  }
  if (size && size.rows * size.columns > LIMITS.gridCells)
    throw new RangeError(
      `wsp reads at most ${formatNumber(LIMITS.gridCells)} cells in a grid; found ${describeSize(size)}.`,
    );
}

function lettersIn({ grid, words }: Puzzle): number {
  return words.reduce((sum, { length }) => sum + length, grid.cells.length);
}

/** Stops a file from growing past what wsp can read back. */
class FileSize {
  private bytes = 0;
  private lines = 0;

  add<T extends Puzzle>(puzzle: T): T {
    const lines = puzzle.grid.rows + puzzle.words.length + 2;
    this.lines += lines;
    this.bytes += lettersIn(puzzle) + lines + 'rows columns words'.length;
    if (this.bytes <= LIMITS.fileBytes && this.lines < LIMITS.lines) return puzzle;
    const limit = `${FILE_SIZE_LIMIT} or ${formatNumber(LIMITS.lines)} lines`;
    throw new UserError(
      `The data would be more than the ${limit} that wsp reads. Ask for fewer or smaller puzzles.`,
    );
  }
}

/** If the contest mixes letter cases, gives each word a random one. `writeContest` sets the case of everything else. */
function asListed({ letters }: Contest, { grid, words, rules }: Puzzle, random: Random): Puzzle {
  return {
    grid,
    rules,
    words: letters === 'any' ? words.map((word) => random.pick(SPELLINGS)(word)) : words,
  };
}
