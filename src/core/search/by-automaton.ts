import { STEPS, type Direction } from '../direction';
import type { Grid, GridSize } from '../grid';
import { loopLength } from '../loops';
import type { Pattern } from '../pattern';
import type { Rules } from '../rules';
import { Automaton, longest } from './automaton';
import { NO_MATCHES, type Matches, type ProgressListener } from './matches';
import { firstPlacements, startAt, type PackedStart } from './starts';
import { BACKWARD, sweepLines, sweepLoops } from './sweep';
import { MatchCounter } from './tally';

/** Where a batch of patterns was found in one direction. */
interface DirectionMatches {
  readonly direction: Direction;
  readonly tally: MatchCounter;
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
  const batches = inBatches(
    new Set(patterns),
    Math.max(BATCH_LETTERS.fewest, BATCH_LETTERS.perCell * grid.cells.length),
  );
  const found = new Map<Pattern, Matches>();
  let done = 0;
  const advance = (): void => onProgress?.(++done / (batches.length * rules.directions.length));

  for (const batch of batches) {
    const readings: DirectionMatches[] = [];
    for (const reading of (rules.wrap ? readLoops : readLines)(grid, batch, rules, limit)) {
      readings.push(reading);
      advance();
    }
    batch.forEach((pattern, index) =>
      found.set(pattern, matchesOf(grid, readings, index, pattern.length, limit)),
    );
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
  grid: Grid,
  patterns: readonly Pattern[],
  { directions }: Rules,
  limit: number,
): Generator<DirectionMatches> {
  const keys = patterns.map((pattern) => (pattern.length > Math.max(grid.rows, grid.columns) ? '' : pattern));
  const automaton = new Automaton(keys, true);
  const served = BACKWARD.map((backward) =>
    directions.filter((direction) => direction === backward || direction === STEPS[backward].opposite),
  );
  const tallies = served.map(({ length }) =>
    length > 0 ? new MatchCounter(automaton.shorterEnding, limit) : undefined,
  );
  sweepLines(grid, automaton, tallies);
  for (const [axis, tally] of tallies.entries()) {
    if (!tally) continue;
    tally.finish();
    for (const direction of served[axis]) {
      const byLastLetter = direction !== BACKWARD[axis];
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
  grid: Grid,
  patterns: readonly Pattern[],
  { directions, laps }: Rules,
  limit: number,
): Generator<DirectionMatches> {
  const most = longest(patterns);
  const reachOf = (direction: Direction): number => Math.min(most, loopLength(grid, direction));
  for (const reach of new Set(directions.map(reachOf))) {
    const automaton = new Automaton(
      patterns.map((pattern) => (laps === false && pattern.length > reach ? '' : oneLapOf(pattern, reach))),
      false,
    );
    for (const direction of directions.filter((other) => reachOf(other) === reach)) {
      const tally = new MatchCounter(automaton.shorterEnding, limit);
      sweepLoops(grid, automaton, direction, tally);
      tally.finish();
      yield { direction, tally, byLastLetter: false, endings: automaton.endingOfKey };
    }
  }
}

/** A pattern that laps its loop must repeat itself, and then its first lap decides. Empty if it can't match. */
function oneLapOf(pattern: Pattern, lap: number): Pattern {
  return pattern.startsWith(pattern.slice(lap)) ? pattern.slice(0, lap) : '';
}

function matchesOf(
  grid: GridSize,
  readings: readonly DirectionMatches[],
  index: number,
  length: number,
  limit: number,
): Matches {
  const starts: PackedStart[] = [];
  let count = 0;
  readings.forEach(({ direction, tally, endings, byLastLetter }) => {
    if (tally.counts[endings[index]] === 0) return;
    count += tally.counts[endings[index]];
    const { down, right } = STEPS[direction];
    const back = byLastLetter ? (length - 1) * (down * grid.columns + right) : 0;
    for (const cell of tally.cellsOf(endings[index])) starts.push(startAt(cell - back, direction));
  });
  return count === 0 ? NO_MATCHES : { count, placements: firstPlacements(grid, starts, length, limit) };
}
