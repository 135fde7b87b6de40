import type { Grid } from '../grid';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { searchByAutomaton } from './by-automaton';
import { searchByFirstLetter } from './by-first-letter';
import { PLACEMENT_LIMIT, type Matches, type ProgressListener } from './matches';

/** What the automaton costs, in the letter comparisons that would take as long. */
const AUTOMATON_COST = { toStart: 5000, perPatternLetter: 12, perCellAndDirection: 1 };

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
  // The simple way is usually far quicker, but can be quadratic. It may spend what the sure way would.
  const budget =
    AUTOMATON_COST.toStart +
    AUTOMATON_COST.perPatternLetter * patterns.reduce((sum, { length }) => sum + length, 0) +
    AUTOMATON_COST.perCellAndDirection * grid.cells.length * rules.directions.length;
  return (
    searchByFirstLetter(grid, patterns, rules, limit, budget) ??
    searchByAutomaton(grid, patterns, rules, limit, onProgress)
  );
}
