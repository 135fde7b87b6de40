import { STEPS, type Direction } from '../direction';
import type { Grid, GridSize } from '../grid';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { Automaton, longest } from './automaton';
import { codeGrid, type CodedGrid } from './coded-grid';
import { loopLength } from './loops';
import { NO_MATCHES, type Matches, type ProgressListener } from './matches';
import { firstPlacements, startAt, type Start } from './starts';
import { BACKWARD, sweepLines, sweepLoops } from './sweep';
import { Tally } from './tally';

/** Where a batch of patterns was found in one direction. */
interface Reading {
  readonly direction: Direction;
  readonly tally: Tally;
  /** For each pattern. */
  readonly endings: Int32Array;
  /** The tally holds the cells of the patterns' last letters, not their first. */
  readonly byLastLetter: boolean;
}

/** Batches bound an automaton's memory. They grow with the grid, so that no sweep outweighs its batch. */
const BATCH_LETTERS = { fewest: 500_000, perCell: 4 };

/** Takes time in line with the grid, the patterns and the placements listed, whatever their letters. */
export function searchByAutomaton(
  grid: Grid,
  patterns: readonly Pattern[],
  rules: Rules,
  limit: number,
  onProgress?: ProgressListener,
): Matches[] {
  const coded = codeGrid(grid);
  const batches = inBatches(
    new Set(patterns),
    Math.max(BATCH_LETTERS.fewest, BATCH_LETTERS.perCell * grid.cells.length),
  );
  const found = new Map<Pattern, Matches>();
  let done = 0;
  const advance = (): void => onProgress?.(++done / (batches.length * rules.directions.length));

  for (const batch of batches) {
    const readings: Reading[] = [];
    for (const reading of (rules.wrap ? readLoops : readLines)(coded, batch, rules.directions, limit)) {
      readings.push(reading);
      advance();
    }
    batch.forEach((pattern, index) => {
      const count = readings.reduce((sum, { tally, endings }) => sum + tally.counts[endings[index]], 0);
      if (count === 0) return;
      const starts = listedStarts(grid, readings, index, pattern.length);
      found.set(pattern, { count, placements: firstPlacements(grid, starts, pattern.length, limit) });
    });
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

/** One sweep serves two directions: a pattern runs right where its reverse runs left. */
function* readLines(
  grid: CodedGrid,
  patterns: readonly Pattern[],
  directions: readonly Direction[],
  limit: number,
): Generator<Reading> {
  const keys = patterns.map((pattern) => (pattern.length > Math.max(grid.rows, grid.columns) ? '' : pattern));
  const automaton = new Automaton(keys, grid, true);
  for (const backward of BACKWARD) {
    const served = directions.filter(
      (direction) => direction === backward || direction === STEPS[backward].opposite,
    );
    if (served.length === 0) continue;
    const tally = new Tally(automaton.shorterEnding, limit);
    sweepLines(grid, automaton, backward, tally);
    tally.finish();
    for (const direction of served) {
      const byLastLetter = direction !== backward;
      yield {
        direction,
        tally,
        byLastLetter,
        endings: automaton.endingOfKey.subarray(byLastLetter ? keys.length : 0),
      };
    }
  }
}

/** Across an edge, last letters are not in the order of first ones, so each direction has its own sweep. */
function* readLoops(
  grid: CodedGrid,
  patterns: readonly Pattern[],
  directions: readonly Direction[],
  limit: number,
): Generator<Reading> {
  const most = longest(patterns);
  const reachOf = (direction: Direction): number => Math.min(most, loopLength(grid, direction));
  for (const reach of new Set(directions.map(reachOf))) {
    const automaton = new Automaton(
      patterns.map((pattern) => firstLap(pattern, reach)),
      grid,
      false,
    );
    for (const direction of directions.filter((other) => reachOf(other) === reach)) {
      const tally = new Tally(automaton.shorterEnding, limit);
      sweepLoops(grid, automaton, direction, tally);
      tally.finish();
      yield { direction, tally, byLastLetter: false, endings: automaton.endingOfKey };
    }
  }
}

/** A pattern that laps its loop must repeat itself, and then its first lap decides. Empty if it can't match. */
function firstLap(pattern: Pattern, lap: number): Pattern {
  return pattern.startsWith(pattern.slice(lap)) ? pattern.slice(0, lap) : '';
}

function listedStarts(
  { columns }: GridSize,
  readings: readonly Reading[],
  index: number,
  length: number,
): Start[] {
  const starts: Start[] = [];
  for (const { direction, tally, endings, byLastLetter } of readings) {
    if (tally.counts[endings[index]] === 0) continue;
    const { down, right } = STEPS[direction];
    const back = byLastLetter ? (length - 1) * (down * columns + right) : 0;
    for (const cell of tally.cellsOf(endings[index])) starts.push(startAt(cell - back, direction));
  }
  return starts;
}
