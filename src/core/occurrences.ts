import { cellAlong, type Placement } from './placement';
import { cellIndex, type GridSize } from './grid';
import type { Rules } from './rules';

/** Equal for placements that cover the very same cells. */
function footprint(grid: GridSize, placement: Placement): string {
  const covered = new Set<number>();
  for (let offset = 0; offset < placement.length; offset++) {
    const index = cellIndex(grid, cellAlong(grid, placement, offset));
    if (covered.has(index)) break;
    covered.add(index);
  }
  return Int32Array.from(covered).sort().join();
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
