/** Solves a file's puzzles, and runs every check on them. */
import { DEFAULT_CONTEST } from '../core/contest';
import { solve } from '../core/puzzle';
import { PLACEMENT_LIMIT } from '../core/search/matches';
import type { ParsedPuzzle } from '../format/parsed';
import type { AnalysedPuzzle, SolvedPuzzle } from './analysis';
import { blocked } from './checks/blocked';
import type { Check, CheckContext } from './checks/check';
import { contestRules } from './checks/contest-rules';
import { duplicates } from './checks/duplicates';
import { placements } from './checks/placements';
import { strict } from './checks/strict';

/** Placements kept for a whole file. */
const PLACEMENT_BUDGET = 500_000;
/** Enough to link ten occurrences of a palindrome. */
const FEWEST_PLACEMENTS = 22;
/** For so many words, 22 each could fill the heap. Three still tell a second copy from a palindrome. */
const HUGE_LIST = { words: 200_000, placements: 3 };

/** Those among `solved` are kept as they are. */
export function solveAll(
  puzzles: readonly ParsedPuzzle[],
  solved?: ReadonlySet<ParsedPuzzle>,
): AnalysedPuzzle[] {
  const wordTotal = puzzles.reduce((sum, { words }) => sum + words.length, 0);
  const share = Math.floor(PLACEMENT_BUDGET / wordTotal);
  const fewest = wordTotal > HUGE_LIST.words ? HUGE_LIST.placements : FEWEST_PLACEMENTS;
  const limit = Math.min(PLACEMENT_LIMIT, Math.max(fewest, share));
  const isSolved = (puzzle: ParsedPuzzle): puzzle is SolvedPuzzle => solved?.has(puzzle) ?? false;
  return puzzles.map((puzzle) =>
    !puzzle.grid || isSolved(puzzle) ? puzzle : { ...puzzle, matches: solve(puzzle, limit) },
  );
}

/** Runs every check. A puzzle that was not searched gets only those that need no search. */
export function runChecks(context: CheckContext, puzzles: readonly (ParsedPuzzle | AnalysedPuzzle)[]): void {
  for (const check of CHECKS) check.file?.(context);
  for (const read of puzzles) {
    const puzzle = asChecked(context, read);
    for (const check of CHECKS) check.puzzle?.(context, puzzle);
    if ('matches' in puzzle) for (const check of CHECKS) check.solved?.(context, puzzle);
  }
}

/** Other directions or another wrap change where words run. In strict mode, the contest's other rules still hold. */
export function asChecked<T extends ParsedPuzzle>({ file, options }: CheckContext, puzzle: T): T {
  const gainsRules = options.strict && file.layout.isJudgeInput && !puzzle.rules.contest;
  return gainsRules ? { ...puzzle, rules: { ...puzzle.rules, contest: DEFAULT_CONTEST } } : puzzle;
}

/** Problems at one place are listed in this order. */
const CHECKS: readonly Check[] = [strict, contestRules, duplicates, placements, blocked];
