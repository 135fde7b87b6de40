/** An analysis keeps only as many placements as its problems need. JSON wants each word's first thousand. */
import { solve } from '../../core/puzzle';
import { PLACEMENT_LIMIT } from '../../core/search/matches';
import type { SolvedPuzzle } from '../analysis';

/** About 300 MB of JSON. Much more fits neither in the heap nor in a string. */
const MOST_LISTED = 4_000_000;

/** How many placements each word can list, so that all the words together list no more than `most`. */
export function affordablePlacements(puzzles: readonly SolvedPuzzle[], most = MOST_LISTED): number {
  const wordsByCount = new Int32Array(PLACEMENT_LIMIT + 1);
  for (const { matches } of puzzles) {
    for (const { count } of matches) wordsByCount[Math.min(count, PLACEMENT_LIMIT)]++;
  }
  const listedWith = (limit: number): number =>
    wordsByCount.reduce((sum, words, count) => sum + words * Math.min(count, limit), 0);
  let limit = PLACEMENT_LIMIT;
  while (limit > 1 && listedWith(limit) > most) limit--;
  return limit;
}

/** Searches again for the words that list fewer than they could. */
export function withPlacements(puzzle: SolvedPuzzle, limit: number): SolvedPuzzle {
  const matches = puzzle.matches.map((kept) =>
    kept.placements.length > limit ? { ...kept, placements: kept.placements.slice(0, limit) } : kept,
  );
  const short = [...matches.keys()].filter(
    (at) => matches[at].placements.length < Math.min(matches[at].count, limit),
  );
  const found =
    short.length > 0 ? solve({ ...puzzle, words: short.map((at) => puzzle.words[at]) }, limit) : [];
  for (const [index, at] of short.entries()) matches[at] = found[index];
  return { ...puzzle, matches };
}
