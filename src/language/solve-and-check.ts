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

/** Problems at one place are listed in this order. */
const CHECKS: readonly Check[] = [strict, contestRules, duplicates, placements, blocked];

/** The words of one file share this many stored placements. */
const PLACEMENT_BUDGET = 500_000;
/** Each word may keep at least this many, which is enough to link ten occurrences of a palindrome. */
const FEWEST_PLACEMENTS = 22;
/** For so many words, 22 each could fill the heap. Three still tell a second copy from a palindrome. */
const HUGE_LIST = { words: 200_000, placements: 3 };

/** Searches each puzzle that has a grid. Those in `solved` were searched before, and are kept as they are. */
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
  for (const given of puzzles) {
    const puzzle = asChecked(context, given);
    for (const check of CHECKS) check.puzzle?.(context, puzzle);
    if ('matches' in puzzle) for (const check of CHECKS) check.solved?.(context, puzzle);
  }
}

/**
 * Without a `wsp.json`, a contest puzzle with its own directions or wrap loses its `rules.contest`. Strict mode puts
 * that back for the checks, because the contest's other limits still hold.
 */
export function asChecked<T extends ParsedPuzzle>({ file, options }: CheckContext, puzzle: T): T {
  const gainsRules = options.strict && file.layout.isJudgeInput && !puzzle.rules.contest;
  return gainsRules ? { ...puzzle, rules: { ...puzzle.rules, contest: DEFAULT_CONTEST } } : puzzle;
}
