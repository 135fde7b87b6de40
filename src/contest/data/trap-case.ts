import { solve, type Puzzle } from '../../core/puzzle';
import { listed } from '../../core/wording';
import { writeContest } from '../../format/layouts/contest/write-contest';
import type { Solution } from '../../format/reports/report';
import { TRAPS } from '../traps';
import { answeredPuzzles } from '../word-tests';
import { shrink } from './shrink';
import { contestPuzzles, USUAL_PUZZLE_COUNT } from '../test-data';

export function solutionsOf(puzzles: readonly Puzzle[]): Solution[] {
  return puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1, matches: solve(puzzle, 1) }));
}

/** A small, strictly valid input that covers one trap: the usual data, shrunk. */
export function generateTrapCase({
  trap: name,
  seed,
}: {
  readonly trap: string;
  readonly seed: number;
}): string {
  const trap = TRAPS.find((known) => known.name === name);
  if (!trap) {
    throw new RangeError(
      `No edge case is named ${name}. Choose ${listed(
        TRAPS.map((known) => known.name),
        'or',
      )}.`,
    );
  }
  let smallest: readonly Puzzle[] = contestPuzzles({ count: USUAL_PUZZLE_COUNT, seed });
  const proposals = shrink(smallest);
  for (let step = proposals.next(); !step.done;) {
    const covers = [...answeredPuzzles(solutionsOf(step.value))].some(trap.isCoveredBy);
    if (covers) smallest = step.value;
    step = proposals.next(covers);
  }
  return writeContest(smallest);
}
