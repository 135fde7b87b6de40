/** A puzzle, how to solve it, and which of a word's placements count as different. */
import type { Cell, Grid, GridSize } from './grid';
import { firstLap } from './loops';
import { patternMaker } from './pattern';
import { cellIndexesOf, type Placement } from './placement';
import type { Rules } from './rules';
import type { Matches } from './search/matches';
import { search } from './search/search';

/** Indexing every cell of every listed word pays off only once this many placements have been tested. */
const SCANS_BEFORE_INDEXING = 50;

/** A puzzle holds no positions in a file's text, so it can be generated, cached or posted to a worker. */
export interface Puzzle {
  readonly grid: Grid;
  /** The words as they were typed. */
  readonly words: readonly string[];
  readonly rules: Rules;
}

/** The placements of each word, in the order of the list. */
export function solve({ grid, words, rules }: Puzzle, limit?: number): Matches[] {
  return search(grid, words.map(patternMaker(grid, rules)), rules, limit);
}

/**
 * The first placement of each occurrence, up to `limit` of them. Placements on the very same cells,
 * such as a palindrome read both ways, are one occurrence, except under contest rules.
 */
export function occurrences(
  grid: GridSize,
  rules: Rules,
  placements: readonly Placement[],
  limit = Infinity,
): readonly Placement[] {
  if (placements.length < 2) return placements;
  if (rules.contest) return placements.slice(0, limit);
  const byFootprint = new Map<string, Placement>();
  for (const placement of placements) {
    if (byFootprint.size >= limit) break;
    const key = footprint(grid, placement);
    if (!byFootprint.has(key)) byFootprint.set(key, placement);
  }
  return [...byFootprint.values()];
}

/** A key that is equal for placements that cover exactly the same cells. */
function footprint(grid: GridSize, placement: Placement): string {
  return Int32Array.from(firstLap(grid, placement)).sort().join();
}

/** Returns a function that finds which of the `outer` placements cover every cell of a given placement. */
export function enclosureFinder(
  grid: GridSize,
  outer: readonly Placement[],
): (inner: Placement) => Placement[] {
  const covering = new Map<number, Set<Placement>>();
  for (const placement of outer) {
    for (const index of cellIndexesOf(grid, placement)) {
      covering.set(index, (covering.get(index) ?? new Set<Placement>()).add(placement));
    }
  }
  return (inner) => {
    const indexes = cellIndexesOf(grid, inner);
    const candidates = [...(covering.get(indexes[0]) ?? [])];
    return candidates.filter((candidate) => indexes.every((index) => covering.get(index)?.has(candidate)));
  };
}

/**
 * Returns a test for words that are in the grid only as parts of longer listed words, as SUN is beside SUNNY and
 * SUNSET. No grid could hold such a word fewer times. Nothing is computed until the test is first called.
 */
export function innerWordTest(grid: GridSize, list: readonly Matches[]): (word: Matches) => boolean {
  let outer: Placement[] | undefined;
  let asked = 0;
  let enclosing: ReturnType<typeof enclosureFinder> | undefined;
  const isEnclosed = (inner: Placement): boolean => {
    outer ??= list.flatMap(({ placements }) => placements.slice(0, 1));
    if (!enclosing && ++asked <= SCANS_BEFORE_INDEXING) {
      const near = outer.filter((other) => other.length > inner.length && mayCover(grid, other, inner));
      return enclosureFinder(grid, near)(inner).length > 0;
    }
    enclosing ??= enclosureFinder(grid, outer);
    return enclosing(inner).some(({ length }) => length > inner.length);
  };
  return ({ count, placements }) => count > 0 && count === placements.length && placements.every(isEnclosed);
}

/** A quick test that rules out distant placements: whether the cell is near enough to the start, allowing for wrap. */
function mayCover({ rows, columns }: GridSize, { row, column, length }: Placement, cell: Cell): boolean {
  const down = Math.abs(cell.row - row);
  if (down >= length && rows - down >= length) return false;
  const across = Math.abs(cell.column - column);
  return across < length || columns - across < length;
}
