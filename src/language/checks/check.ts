/** What a check is, and the helpers that checks share. `solve-and-check.ts` lists the checks and runs them. */
import { DIRECTIONS } from '../../core/direction';
import { occurrences, type Puzzle } from '../../core/puzzle';
import type { Matches } from '../../core/search/matches';
import type { ParsedFile } from '../../format/parse';
import type { ParsedPuzzle } from '../../format/parsed';
import type { ProblemList } from '../../format/problems/problem';
import { lastIndexFrom } from '../../format/text/span';
import type { AnalysisOptions, SolvedPuzzle } from '../analysis';

/** The rules that allow every placement, for asking where a missing word would run under other rules. */
export const WIDEST_RULES = { directions: DIRECTIONS, wrap: true };

export type ProblemSink = Pick<ProblemList, 'add' | 'addDeferred'>;

/** What the checks of one file share. */
export interface CheckContext {
  readonly text: string;
  readonly file: ParsedFile;
  readonly options: AnalysisOptions;
  readonly problems: ProblemSink;
}

/** One rule that a file should keep. It adds to `context.problems` from the hooks that it has. */
export interface Check {
  readonly file?: (context: CheckContext) => void;
  /** Runs for each puzzle, even one whose grid has errors. */
  readonly puzzle?: (context: CheckContext, puzzle: ParsedPuzzle | SolvedPuzzle) => void;
  /** Runs for each puzzle that was searched. Fix All doesn't search, so these problems can have no safe fix. */
  readonly solved?: (context: CheckContext, puzzle: SolvedPuzzle) => void;
}

export function indexOfPuzzle({ puzzles }: ParsedFile, puzzle: ParsedPuzzle): number {
  return lastIndexFrom(puzzles, puzzle.source.span.start, ({ source }) => source.span.start);
}

export function isAmbiguous({ grid, rules }: Puzzle, { placements }: Matches): boolean {
  return occurrences(grid, rules, placements, 2).length > 1;
}

/** Whether a word with these matches is in the grid once, as it should be. */
export function isUnique(puzzle: Puzzle, matches: Matches): boolean {
  return matches.count > 0 && !isAmbiguous(puzzle, matches);
}
