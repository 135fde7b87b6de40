/** Turns a text into an `Analysis`: parses it, solves it, checks it, and looks for the typos behind its problems. */
import { parse } from '../format/parse';
import { ProblemList, type Problem } from '../format/problems/problem';
import type { Analysis, AnalysisOptions, Baseline } from './analysis';
import { findOtherJudge } from './checks/other-judge';
import { blameTypos } from './fixes/blame-typos';
import { baselinesAfterEdit, recentEdits } from './fixes/history';
import { reread } from './reread';
import { runChecks, solveAll } from './solve-and-check';

/**
 * `previous` is the analysis of an earlier version. It only saves time, since the puzzles that an edit left alone are
 * reused. `baselines` let a fix undo what was just typed: see `fixes/history.ts`.
 */
export function analyse(
  text: string,
  options: AnalysisOptions = {},
  previous?: Analysis,
  baselines?: readonly Baseline[],
): Analysis {
  const { file, unchanged } = (previous && reread(text, options, previous)) ?? { file: parse(text, options) };
  const puzzles = solveAll(file.puzzles, unchanged);
  const problems = new ProblemList(options);
  problems.addReport(file);

  // A file that follows other rules is told so once, and is then checked by those rules.
  const other = findOtherJudge({ text, file, options, problems }, puzzles);
  if (other) problems.add(other.problem);
  const context = { text, file, options: { ...options, ...other?.choices }, problems };
  runChecks(context, other?.puzzles ?? puzzles.filter((puzzle) => !unchanged?.has(puzzle)));

  const report = problems.report();
  const edits = baselines && recentEdits(context, baselines, report.problems);
  const blamed = blameTypos(context, other?.puzzles ?? puzzles, report.problems, edits);
  return {
    ...file,
    ...report,
    text,
    options,
    puzzles,
    problems: blamed,
    baselines,
    otherRules: other?.choices,
  };
}

/** Analyses a text for the editor, where what was just typed is the first suspect for a new problem. */
export function analyseAfterEdit(text: string, options: AnalysisOptions, previous?: Analysis): Analysis {
  // Under other options, a puzzle that was clean may not have been.
  const isComparable = previous && JSON.stringify(options) === JSON.stringify(previous.options);
  return analyse(text, options, previous, isComparable ? baselinesAfterEdit(previous, text) : []);
}

/**
 * Returns all the problems that show without searching every grid, with no limit on their number. Fix All uses these.
 */
export function allTextProblems(text: string, given: AnalysisOptions): readonly Problem[] {
  const options = { ...given, allProblems: true };
  const file = parse(text, options);
  const problems = new ProblemList(options);
  problems.addReport(file);
  const context = { text, file, options, problems };
  runChecks(context, file.puzzles);
  return blameTypos(context, file.puzzles, problems.report().problems);
}
