import { cellIndex, type Grid } from '../../../core/grid';
import { patternMaker, type Pattern } from '../../../core/pattern';
import { cellAlong, wraps, type Placement } from '../../../core/placement';
import type { Puzzle } from '../../../core/puzzle';
import type { Rules } from '../../../core/rules';
import type { Matches } from '../../../core/search/matches';
import { search } from '../../../core/search/search';
import { latinLookAlike } from '../../../format/text/look-alikes';
import type { Significance } from './chance';

/** A half with more placements than this lies in a grid too repetitive to give a lead. */
const HALVES_FOLLOWED = 300;

/** The offsets along a placement at which the grid and the pattern differ, up to `limit` of them. */
export function differences(grid: Grid, pattern: Pattern, placement: Placement, limit = Infinity): number[] {
  const offsets: number[] = [];
  for (let offset = 0; offset < pattern.length && offsets.length < limit; offset++) {
    if (grid.cells[cellIndex(grid, cellAlong(grid, placement, offset))] !== pattern[offset])
      offsets.push(offset);
  }
  return offsets;
}

/** For each word, where it would be if letters that look the same were the same. That is never chance. */
export function findLookAlikes({ grid, rules, words }: Puzzle): (Placement | undefined)[] {
  const asLatin = (units: string): string => units.replace(/[^A-Z]/g, (unit) => latinLookAlike(unit) ?? unit);
  const patterns = words.map(patternMaker(grid, rules));
  if (![grid.cells, ...patterns].some((units) => /[^A-Z]/.test(units))) return [];
  const found = search({ ...grid, cells: asLatin(grid.cells) }, patterns.map(asLatin), rules, 1);
  return found.map(({ placements }) => placements.at(0));
}

/**
 * For each word, the only place where one letter differs. One half of such a word is there exactly,
 * so a single search for all the halves finds every candidate.
 */
export function findNearMisses(
  { grid, rules, words }: Puzzle,
  isSignificant: Significance,
): (Placement | undefined)[] {
  const patterns = words
    .map(patternMaker(grid, rules))
    .map((pattern) =>
      isSignificant(pattern.length - 1, rules.directions.length * pattern.length) ? pattern : '',
    );
  const halves = patterns.flatMap((pattern) => [
    pattern.slice(0, pattern.length >> 1),
    pattern.slice(pattern.length >> 1),
  ]);
  const found = search(grid, halves, rules, HALVES_FOLLOWED);
  return patterns.map((pattern, index) =>
    onlyNearMiss(grid, rules, pattern, found.slice(index * 2, index * 2 + 2)),
  );
}

function onlyNearMiss(
  grid: Grid,
  rules: Rules,
  pattern: Pattern,
  halves: readonly Matches[],
): Placement | undefined {
  if (halves.some(({ count }) => count > HALVES_FOLLOWED)) return undefined;
  let only: Placement | undefined;
  for (const [side, { placements }] of halves.entries()) {
    for (const half of placements) {
      const start = cellAlong(grid, half, -side * (pattern.length >> 1));
      const whole = { ...start, direction: half.direction, length: pattern.length };
      if ((!rules.wrap && wraps(grid, whole)) || differences(grid, pattern, whole, 2).length !== 1) continue;
      if (only) return undefined;
      only = whole;
    }
  }
  return only;
}
