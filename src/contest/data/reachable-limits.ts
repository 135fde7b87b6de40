/**
 * Works out the limits that test data can really reach. A contest's own limit may be missing, more than wsp reads, or more
 * than its largest grid can hold.
 */
import type { Bounds, Contest } from '../../core/contest';
import type { GridSize } from '../../core/grid';
import { LIMITS } from '../../format/problems/limits';
import { longestWordIn } from '../../format/rules-file';

export interface ReachableLimits {
  readonly rows: Bounds;
  readonly columns: Bounds;
  readonly wordLength: Bounds;
  /** The length of a long list: the contest's bound, or else more than a solution is likely to expect. */
  readonly longList: number;
  readonly hasListBound: boolean;
  readonly smallest: GridSize;
  /** The smallest size in which a wrapping word has one direction. Round a line of two cells, right and left spell the same. */
  readonly small: GridSize;
  /** A size with room for any edge case. Most grids are no larger, so that large rules still give data of a modest size. */
  readonly roomy: GridSize;
  readonly largest: GridSize;
  /** The most rows with the fewest columns. `wide` is the opposite. */
  readonly tall: GridSize;
  readonly wide: GridSize;
  /** A size that holds the longest word. A diagonal that wraps once is longest where the sides share no factor. */
  readonly longest: GridSize;
}

const LONG_LIST = 200;
const ROOMY_SIDE = 30;
const LARGE_CELLS = 4000;
const SIZES_TRIED = 8;

const cache = new WeakMap<Contest, ReachableLimits>();

export function reachableLimitsOf(contest: Contest): ReachableLimits {
  const limits = cache.get(contest) ?? measure(contest);
  cache.set(contest, limits);
  return limits;
}

function measure(contest: Contest): ReachableLimits {
  const { words, wordLength, absentWords, severalPlacements } = contest;
  // The range of one side of the grid, given the other, within the most cells that wsp reads.
  const beside = (side: Bounds, other: number): Bounds => ({
    min: side.min,
    max: clamp(Math.floor(LIMITS.gridCells / other), side),
  });
  const rows = beside(contest.rows, contest.columns.min);
  const columns = beside(contest.columns, contest.rows.min);
  const sizeNear = (side: number): GridSize => {
    const width = beside(columns, clamp(Math.min(side, Math.sqrt(LIMITS.gridCells)), rows));
    const size = { rows: clamp(side, beside(rows, clamp(side, width))), columns: clamp(side, width) };
    return { ...size, columns: clamp(side, beside(columns, size.rows)) };
  };
  const largest = sizeNear(Infinity);
  const [tall, wide] = [
    { rows: rows.max, columns: columns.min },
    { rows: rows.min, columns: columns.max },
  ];
  const room = (size: GridSize): number =>
    Math.min(wordLength.max, LIMITS.wordLetters, longestWordIn(contest, size.rows, size.columns));
  const longest = Array.from({ length: SIZES_TRIED ** 2 }, (_, index) => ({
    rows: clamp(largest.rows - Math.floor(index / SIZES_TRIED), rows),
    columns: clamp(largest.columns - (index % SIZES_TRIED), columns),
  }))
    .concat(tall, wide)
    .reduce((best, size) => (room(size) > room(best) ? size : best));

  // A word of one letter is a palindrome, which is allowed only with several placements.
  const shortestWord = clamp(severalPlacements ? 1 : 2, wordLength);
  const longestWord = absentWords ? Math.min(wordLength.max, LIMITS.wordLetters) : room(longest);
  const hasListBound = words.max <= LIMITS.listWords;
  const lapsFreely = contest.wrap && contest.laps !== false;
  return {
    rows,
    columns,
    wordLength: { min: shortestWord, max: Math.max(shortestWord, longestWord) },
    longList: hasListBound ? words.max : clamp(LONG_LIST, words),
    hasListBound,
    smallest: sizeNear(1),
    small: sizeNear(3),
    roomy: sizeNear(Math.max(ROOMY_SIDE, lapsFreely ? 0 : shortestWord + 2)),
    largest,
    tall,
    wide,
    longest,
  };
}

/** A large grid has room for every edge case at once, and takes too long to build again and again. */
export function isLarge({ rows, columns }: GridSize): boolean {
  return rows * columns > LARGE_CELLS;
}

export function clamp(value: number, { min, max }: Bounds): number {
  return Math.max(min, Math.min(max, value));
}
