import { firstLap } from './loops';
import type { Placement } from './placement';
import type { GridSize } from './grid';
import type { Rules } from './rules';

/** Equal for placements that cover the very same cells. */
function footprint(grid: GridSize, placement: Placement): string {
  return Int32Array.from(firstLap(grid, placement)).sort().join();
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
