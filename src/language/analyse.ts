import { solve } from '../core/puzzle';
import { PLACEMENT_LIMIT } from '../core/search/matches';
import { parse, type ParsedFile } from '../format/parse';
import type { Problem } from '../format/problems/problem';
import { ProblemList } from '../format/problems/problem-list';
import type { Analysis, AnalysisOptions } from './analysis';
import type { CheckContext } from './checks/check';
import { CHECKS } from './checks/registry';
import { withPhraseFixes } from './fixes/contest-phrase';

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
    for (const check of CHECKS) check.solved?.(context, puzzle);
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
  for (const check of CHECKS) check.file?.(context);
  for (const puzzle of parsed.puzzles) for (const check of CHECKS) check.puzzle?.(context, puzzle);
  return context;
}
