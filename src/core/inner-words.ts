import type { GridSize } from './grid';
import { cellIndexesOf, type Placement } from './placement';
import type { Matches } from './search/matches';

/** Returns the function that finds which of the `outer` placements cover every cell of another. */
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
 * Returns a test for words that are in the grid only as parts of longer listed words, as SUN is beside
 * SUNNY and SUNSET. No grid could hold such a word fewer times. The work starts with the first question.
 */
export function innerWordTest(grid: GridSize, list: readonly Matches[]): (word: Matches) => boolean {
  let enclosing: ReturnType<typeof enclosureFinder> | undefined;
  const isEnclosed = (inner: Placement): boolean => {
    enclosing ??= enclosureFinder(
      grid,
      list.flatMap(({ placements }) => placements.slice(0, 1)),
    );
    return enclosing(inner).some(({ length }) => length > inner.length);
  };
  return ({ count, placements }) => count > 0 && count === placements.length && placements.every(isEnclosed);
}
