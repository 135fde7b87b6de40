import { isDiagonal, STEPS } from '../core/direction';
import { inCapitals } from '../core/letters';
import { occurrences } from '../core/occurrences';
import type { Placement } from '../core/placement';
import type { Puzzle } from '../core/puzzle';
import type { Rules } from '../core/rules';
import type { Matches } from '../core/search/matches';
import { listed } from '../core/wording';

export interface Printable extends Puzzle {
  readonly title?: string;
  /** One for each word. */
  readonly matches: readonly Matches[];
}

export interface PrintOptions {
  readonly answers?: boolean;
  readonly lowerCase?: boolean;
  /** For the printable page only. */
  readonly largePrint?: boolean;
}

const OCCURRENCES_DRAWN = 10;

export function titleOf({ title }: Printable, index: number, total: number): string {
  return title ?? (total > 1 ? `Word search ${index + 1}` : 'Word search');
}

/** A word in the same case as the grid. */
export function inPrintCase(word: string, { lowerCase }: PrintOptions): string {
  return lowerCase ? word.toLowerCase() : inCapitals(word);
}

export function answersTo({ grid, rules, matches }: Printable, word: number): readonly Placement[] {
  return occurrences(grid, rules, matches[word].placements, OCCURRENCES_DRAWN);
}

/** Tells a solver which ways to look. */
export function instructionsFor({ directions, wrap }: Rules): string {
  const diagonals = directions.filter(isDiagonal);
  const named = directions.map((direction) => STEPS[direction].name);
  const ways = diagonals.length === 4 ? [...named.slice(0, -4), 'along every diagonal'] : named;
  const runs = `Words run ${directions.length === 8 ? 'in all eight directions' : listed(ways)}.`;
  return wrap ? `${runs} They may go off one edge and carry on from the opposite one.` : runs;
}
