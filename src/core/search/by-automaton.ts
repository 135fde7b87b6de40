import type { Direction } from '../direction';
import type { Grid } from '../grid';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { Automaton } from './automaton';
import { codeGrid, type CodedGrid } from './coded-grid';
import { lineLength } from './lines';
import { NO_MATCHES, type Matches, type ProgressListener } from './matches';
import { sweepLines, sweepLoops } from './sweep';
import { placementAt, tallySweep, type Tally } from './tally';

/** One automaton takes this many letters, or as many as the grid has cells: then no sweep outweighs its batch. */
const BATCH_LETTERS = 500_000;

/** Takes time in line with the grid, the patterns and the placements listed, whatever their letters. */
export function searchByAutomaton(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit: number,
  onProgress?: ProgressListener,
): Matches[] {
  const coded = codeGrid(grid);
  const batches = inBatches(new Set(patterns), Math.max(BATCH_LETTERS, grid.cells.length));
  const found = new Map<Pattern, Matches>();
  let sweeps = 0;
  const onSweep = (): void => onProgress?.(++sweeps / (batches.length * rules.directions.length));

  for (const batch of batches) {
    const talliesByReach = Array.from(directionsByReach(grid, rules, batch), ([reach, directions]) =>
      tallyPatterns(coded, batch, { ...rules, directions }, reach, limit, onSweep),
    );
    for (const [index, pattern] of batch.entries()) {
      const tallies = talliesByReach.map((ofReach) => ofReach[index]);
      const count = tallies.reduce((sum, tally) => sum + tally.count, 0);
      if (count === 0) continue;
      const starts = tallies.reduce<number[]>((all, tally) => all.concat(tally.starts), []);
      const first = starts.sort((a, b) => a - b).slice(0, limit);
      found.set(pattern, {
        count,
        placements: first.map((start) => placementAt(grid, start, pattern.length)),
      });
    }
  }
  return patterns.map((pattern) => found.get(pattern) ?? NO_MATCHES);
}

function inBatches(patterns: Iterable<Pattern>, batchLetters: number): Pattern[][] {
  const batches: Pattern[][] = [];
  let letters = Infinity;
  for (const pattern of patterns) {
    if (letters >= batchLetters) {
      batches.push([]);
      letters = 0;
    }
    batches[batches.length - 1].push(pattern);
    letters += pattern.length;
  }
  return batches;
}

/** A direction's reach is the most letters that are worth reading along it. Those of one reach share an automaton. */
function directionsByReach(grid: Grid, rules: Rules, patterns: readonly Pattern[]): Map<number, Direction[]> {
  const longest = patterns.reduce((most, { length }) => Math.max(most, length), 0);
  const groups = new Map<number, Direction[]>();
  for (const direction of rules.directions) {
    const reach = Math.min(longest, lineLength(grid, direction, rules.wrap));
    groups.set(reach, [...(groups.get(reach) ?? []), direction]);
  }
  return groups;
}

/** A pattern that laps its loop must repeat itself, and then its first lap decides. Empty if it can't match. */
function keyWithin(reach: number, pattern: Pattern, wrap: boolean): Pattern {
  if (pattern.length <= reach) return pattern;
  return wrap && pattern.startsWith(pattern.slice(reach)) ? pattern.slice(0, reach) : '';
}

function tallyPatterns(
  grid: CodedGrid,
  patterns: readonly Pattern[],
  { directions, wrap }: Rules,
  reach: number,
  limit: number,
  onSweep: () => void,
): Tally[] {
  const keys = patterns.map((pattern) => keyWithin(reach, pattern, wrap));
  const automaton = new Automaton(keys, grid);
  const tallies = automaton.shorterEnding.map((): Tally => ({ count: 0, starts: [] }));
  const endings = new Int32Array(grid.codes.length);
  for (const direction of directions) {
    if (wrap) sweepLoops(grid, automaton, direction, endings, reach);
    else sweepLines(grid, automaton, direction, endings);
    tallySweep(endings, direction, automaton.shorterEnding, tallies, limit);
    onSweep();
  }
  return Array.from(automaton.endingOfKey, (ending) => tallies[ending]);
}
