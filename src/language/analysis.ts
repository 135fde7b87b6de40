import { solve } from '../core/puzzle';
import { PLACEMENT_LIMIT, type Matches } from '../core/search/matches';
import { parse, type ParsedFile } from '../format/parse';
import type { BrokenPuzzle, ParseOptions, SoundPuzzle } from '../format/parsed';
import { ProblemList } from '../format/problem-list';
import { lastIndexFrom } from '../format/span';
import { checkContestRules } from './checks/contest-rules';
import { checkStrict } from './checks/strict';
import { checkWords } from './checks/words';

export interface SolvedPuzzle extends SoundPuzzle {
  /** One for each word. */
  readonly matches: readonly Matches[];
}

export type AnalysedPuzzle = SolvedPuzzle | BrokenPuzzle;

/** Everything known about one text. The editor and the command line both work from this. */
export interface Analysis extends ParsedFile {
  readonly text: string;
  readonly puzzles: readonly AnalysedPuzzle[];
}

export interface AnalysisOptions extends ParseOptions {
  /** List `PLACEMENT_LIMIT` placements of every word, however long the list. */
  readonly listAllPlacements?: boolean;
  /** For strict mode: the file starts with a byte order mark that the text leaves out, as an editor's does. */
  readonly hasByteOrderMark?: boolean;
}

/** Placements kept for a whole file, unless all are asked for. */
const PLACEMENT_BUDGET = 500_000;
/** Enough to link ten occurrences of a palindrome. */
const FEWEST_PLACEMENTS = 22;

export function analyse(text: string, options: AnalysisOptions = {}): Analysis {
  const parsed = parse(text, options);
  const problems = new ProblemList(options);
  problems.addReport(parsed);
  if (options.strict) checkStrict(text, parsed, options.hasByteOrderMark ?? false, problems);

  const wordTotal = parsed.puzzles.reduce((sum, { words }) => sum + words.length, 0);
  const share = options.listAllPlacements ? Infinity : Math.floor(PLACEMENT_BUDGET / wordTotal);
  const limit = Math.min(PLACEMENT_LIMIT, Math.max(FEWEST_PLACEMENTS, share));
  const puzzles = parsed.puzzles.map((read) => {
    const puzzle = read.grid ? { ...read, matches: solve(read, limit) } : read;
    if (puzzle.rules.contest) checkContestRules(text, puzzle, problems);
    checkWords(text, puzzle, problems);
    return puzzle;
  });
  return { ...parsed, text, puzzles, ...problems.report() };
}

export function isSolved(puzzle: AnalysedPuzzle): puzzle is SolvedPuzzle {
  return puzzle.grid !== undefined;
}

/** The index of the puzzle that an offset is in or below; above them all, of the first. */
export function puzzleIndexAt({ puzzles }: Analysis, offset: number): number {
  return Math.max(
    0,
    lastIndexFrom(puzzles, offset, ({ source }) => source.span.start),
  );
}
