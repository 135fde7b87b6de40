import { solve } from '../core/puzzle';
import { PLACEMENT_LIMIT, type Matches } from '../core/search/matches';
import { parse, type ParsedFile } from '../format/parse';
import type { BrokenPuzzle, ParseOptions, SoundPuzzle } from '../format/parsed';
import type { Problem } from '../format/problems/problem';
import { ProblemList } from '../format/problems/problem-list';
import { lastIndexFrom } from '../format/text/span';
import { checkBlockedWords } from './checks/blocked';
import { checkContestRules } from './checks/contest-rules';
import type { CheckContext } from './checks/context';
import { checkDuplicates } from './checks/duplicates';
import { checkPlacements } from './checks/placements';
import { checkStrict } from './checks/strict';
import { withPhraseFixes } from './fixes/contest-phrase';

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
  /** For strict mode: the file starts with a byte order mark that the text leaves out, as an editor's does. */
  readonly hasByteOrderMark?: boolean;
  /** Turns `blocked-word` on, for the built-in list and these words besides. */
  readonly blockedWords?: readonly string[];
}

/** Placements kept for a whole file. */
const PLACEMENT_BUDGET = 500_000;
/** Enough to link ten occurrences of a palindrome. */
const FEWEST_PLACEMENTS = 22;
/** For so many words, 22 each could fill the heap. Three still tell a second copy from a palindrome. */
const HUGE_LIST = { words: 200_000, placements: 3 };

export function analyse(text: string, options: AnalysisOptions = {}): Analysis {
  const parsed = parse(text, options);
  const context = checkText(text, parsed, options);

  const wordTotal = parsed.puzzles.reduce((sum, { words }) => sum + words.length, 0);
  const share = Math.floor(PLACEMENT_BUDGET / wordTotal);
  const fewest = wordTotal > HUGE_LIST.words ? HUGE_LIST.placements : FEWEST_PLACEMENTS;
  const limit = Math.min(PLACEMENT_LIMIT, Math.max(fewest, share));
  const puzzles = parsed.puzzles.map((read) => {
    if (!read.grid) return read;
    const puzzle = { ...read, matches: solve(read, limit) };
    if (!puzzle.sizeInDoubt) checkPlacements(context, puzzle);
    if (options.blockedWords) checkBlockedWords(context, puzzle);
    return puzzle;
  });
  return { ...parsed, text, puzzles, ...context.problems.report() };
}

/** The problems that can be seen without a search, however many there are. */
export function allTextProblems(text: string, options: AnalysisOptions): readonly Problem[] {
  const unlimited = { ...options, allProblems: true };
  return checkText(text, parse(text, unlimited), unlimited).problems.report().problems;
}

function checkText(text: string, parsed: ParsedFile, options: AnalysisOptions): CheckContext {
  const problems = new ProblemList(options);
  const context = { text, file: parsed, options, problems };
  problems.addReport({
    ...parsed,
    problems: parsed.problems.map((read) => withPhraseFixes(text, parsed, read)),
  });
  if (options.strict) checkStrict(text, parsed, options.hasByteOrderMark ?? false, problems);
  for (const puzzle of parsed.puzzles) {
    if (puzzle.rules.contest) checkContestRules(text, puzzle, problems);
    checkDuplicates(context, puzzle);
  }
  return context;
}

export function isSolved(puzzle: AnalysedPuzzle): puzzle is SolvedPuzzle {
  return puzzle.grid !== undefined;
}

/** The sound puzzles: the one at an index, or all of them. */
export function solvedAmong({ puzzles }: Analysis, index?: number): SolvedPuzzle[] {
  return (index === undefined ? puzzles : puzzles.slice(index, index + 1)).filter(isSolved);
}

/** The index of the puzzle that an offset is in or below; above them all, of the first. */
export function puzzleIndexAt({ puzzles }: Analysis, offset: number): number {
  return Math.max(
    0,
    lastIndexFrom(puzzles, offset, ({ source }) => source.span.start),
  );
}
