import type { Grid } from '../grid';
import { packWords } from '../packed-words';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { searchByAutomaton } from './by-automaton';
import { searchByFirstLetter } from './by-first-letter';
import { LONGEST_PREFIX, PrefixIndex, searchByPrefix } from './by-prefix';
import { automatonCost, NO_MATCHES, PLACEMENT_LIMIT, type Matches, type ProgressListener } from './matches';

/** A shorter run turns up by chance too often to be worth looking up. */
const SHORTEST_PREFIX = 4;

/**
 * Finds every placement of each pattern, and lists the first `limit`. An empty pattern has none.
 * Time and memory grow in line with the grid, the patterns and the placements listed.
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
