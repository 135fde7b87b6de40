/** Makes the small input for one edge case that `wsp generate --edge-case` and the coverage report offer. */
import { DEFAULT_CONTEST, type Contest } from '../../core/contest';
import { solve, type Puzzle } from '../../core/puzzle';
import { Random } from '../../core/random';
import { UserError } from '../../core/user-error';
import { listed } from '../../core/wording';
import { writeContest } from '../../format/layouts/contest/layout';
import type { Solution } from '../../format/reports/report';
import { edgeCasesOf } from '../edge-cases';
import { contestPuzzles, padded } from '../test-data';
import { answeredPuzzles } from '../word-tests';
import { findExamples } from './edge-case-search';
import { isLarge } from './reachable-limits';
import { shrink } from './shrink';

export interface EdgeCaseRequest {
  readonly contest?: Contest;
  readonly edgeCase: string;
  readonly seed: number;
}

/** Makes a small, strictly valid input that covers one edge case, by shrinking the usual test data. */
export function generateEdgeCaseInput({
  contest = DEFAULT_CONTEST,
  edgeCase: name,
  seed,
}: EdgeCaseRequest): string {
  const edgeCases = edgeCasesOf(contest);
  const edgeCase = edgeCases.find((known) => known.name === name);
  if (!edgeCase) {
    const names = edgeCases.map((known) => known.name);
    throw new RangeError(`No edge case is named ${name}. Choose ${listed(names, 'or')}.`);
  }
  const covers = (puzzles: readonly Puzzle[]): boolean =>
    [...answeredPuzzles(solutionsOf(puzzles))].some(edgeCase.isCoveredBy);
  const usual = contestPuzzles({ contest, seed });
  const small = usual.filter(({ grid }) => !isLarge(grid));
  let smallest: readonly Puzzle[] = small.length >= contest.puzzles.min && covers(small) ? small : usual;
  if (!covers(smallest)) {
    // A file of this contest has too few puzzles for all the edge cases.
    const example = findExamples(contest, [edgeCase]).get(edgeCase);
    if (!example) throw new UserError(`Found no input with ${edgeCase.needs} that the rules allow.`);
    smallest = padded(contest, example, new Random(seed));
  }
  const proposals = shrink(smallest);
  for (let step = proposals.next(); !step.done;) {
    const isCovered = covers(step.value);
    if (isCovered) smallest = step.value;
    step = proposals.next(isCovered);
  }
  return writeContest(smallest);
}

export function solutionsOf(puzzles: readonly Puzzle[]): Solution[] {
  return puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1, matches: solve(puzzle, 1) }));
}
