import { occurrences } from '../../core/occurrences';
import type { Puzzle } from '../../core/puzzle';
import type { Matches } from '../../core/search/matches';

export function isAmbiguous({ grid, rules }: Puzzle, { placements }: Matches): boolean {
  return occurrences(grid, rules, placements, 2).length > 1;
}

/** Whether a word with these matches is in the grid once, as it should be. */
export function isUnique(puzzle: Puzzle, matches: Matches): boolean {
  return matches.count > 0 && !isAmbiguous(puzzle, matches);
}
