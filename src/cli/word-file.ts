/** A puzzle file whose words are in a second file. The two are analysed as one text, then parted again. */
import type { Problem } from '../format/problems/problem';
import { analyse } from '../language/analyse';
import type { Analysis, AnalysisOptions } from '../language/analysis';
import { CommandError, EXIT } from './exit';
import {
  displayName,
  readTestInput,
  readText,
  refuseStandardInputTwice,
  refusingWrongRules,
  rulesAbove,
} from './input';
import type { CheckedFile } from './problems';

export interface AnalysedInput {
  readonly analysis: Analysis;
  /** Each with its own problems. */
  readonly files: readonly CheckedFile[];
}

/** For `test` and `judge`, whose input has to list words unless `--words` brings them. */
export async function readTestInputs(
  path: string,
  flags: AnalysisOptions & { readonly words?: string },
): Promise<AnalysedInput> {
  if (flags.words !== undefined) return readWithWords(path, flags.words, flags);
  const file = await readTestInput(path, flags);
  return { analysis: file.analysis, files: [file] };
}

export async function readWithWords(
  path: string,
  wordsPath: string,
  options: AnalysisOptions,
): Promise<AnalysedInput> {
  refuseStandardInputTwice(path, wordsPath);
  const puzzleText = `${await readText(path)}\n`;
  const wordsText = await readText(wordsPath);
  const wordListAt = puzzleText.length;
  const analysis = refusingWrongRules(
    analyse(puzzleText + wordsText, { ...options, ...(await rulesAbove(path)), wordListAt }),
  );
  if (analysis.puzzles.length === 0 && analysis.problems.length === 0) {
    throw new CommandError(
      `${displayName(path)}: Expected a word search; this file has no grid. [not-a-puzzle]`,
      EXIT.failed,
    );
  }

  const inList = ({ span }: Problem): boolean => span.start >= wordListAt;
  const listProblems = analysis.problems.filter(inList).map((problem) => ({
    ...problem,
    span: { start: problem.span.start - wordListAt, end: problem.span.end - wordListAt },
  }));
  const puzzleProblems = analysis.problems.filter((problem) => !inList(problem));
  return {
    analysis,
    files: [
      { name: displayName(path), analysis: { text: puzzleText, problems: puzzleProblems, moreProblems: 0 } },
      { name: displayName(wordsPath), analysis: { ...analysis, text: wordsText, problems: listProblems } },
    ],
  };
}
