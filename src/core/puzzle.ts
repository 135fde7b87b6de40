import type { Grid } from './grid';
import { patternMaker } from './pattern';
import type { Rules } from './rules';
import type { Matches } from './search/matches';
import { search } from './search/search';

/** Knows no text positions, so it can be generated, cached or posted to a worker. */
export interface Puzzle {
  readonly grid: Grid;
  /** As typed. */
  readonly words: readonly string[];
  readonly rules: Rules;
}

/** The placements of each word, in the order of the list. */
export function solve({ grid, words, rules }: Puzzle, limit?: number): Matches[] {
  return search(grid, words.map(patternMaker(grid, rules)), rules, limit);
}
