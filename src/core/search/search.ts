/**
 * Finds a list of words in a grid. Three algorithms give the same result, and the first that can finish is used:
 *
 * 1. `by-first-letter.ts` is the quickest on a small grid.
 * 2. `by-prefix.ts` is the quickest on a large grid, but needs words of four letters or more.
 * 3. `by-automaton.ts` takes linear time on any input.
 *
 * The first two can take quadratic time, as when AAAAAAB is sought in a grid of nothing but A. So they count their
 * work, and give up once the automaton would have been quicker.
 */
import type { Grid } from '../grid';
import { packWords } from '../packed-words';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { searchByAutomaton } from './by-automaton';
import { searchByFirstLetter } from './by-first-letter';
import { LONGEST_PREFIX, PrefixIndex, searchByPrefix } from './by-prefix';
import { automatonCost, NO_MATCHES, PLACEMENT_LIMIT, type Matches, type ProgressListener } from './matches';

/** A shorter prefix occurs by chance so often that looking it up saves nothing. */
const SHORTEST_PREFIX = 4;

/**
 * Counts every placement of each pattern, and lists the first `limit` of them. An empty pattern has none. Time and
 * memory are linear in the size of the grid, the patterns and the placements listed.
 */
export function search(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit = PLACEMENT_LIMIT,
  onProgress?: ProgressListener,
): Matches[] {
  const letters = patterns.reduce((sum, { length }) => sum + length, 0);
  const budget = automatonCost(letters, grid.cells.length, rules.directions.length);
  return (
    searchByFirstLetter(grid, patterns, rules, limit, budget) ??
    searchListByPrefix(grid, patterns, rules, limit) ??
    searchByAutomaton(grid, patterns, rules, limit, onProgress)
  );
}

/** Indexes the patterns by prefix and searches. Returns `undefined` if one is too short, or the search gives up. */
export function searchListByPrefix(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit: number,
): Matches[] | undefined {
  const length = patterns.reduce((least, { length }) => Math.min(least, length || least), LONGEST_PREFIX);
  if (length < SHORTEST_PREFIX) return undefined;
  const entries = Int32Array.from(patterns.keys()).filter((entry) => patterns[entry] !== '');
  const found = searchByPrefix(grid, new PrefixIndex(packWords(patterns), entries, length), rules, limit);
  return found && patterns.map((_, entry) => found.get(entry) ?? NO_MATCHES);
}
