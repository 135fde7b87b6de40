/**
 * The jobs and queries for judging and coverage. The jobs analyse their texts afresh, as the command does, so that no
 * editor setting can change a verdict.
 */
import { coverage, writeCoverageReport } from '../contest/coverage';
import { judge } from '../contest/judge/judge';
import { describeVerdict, type Judgement, type Mistake } from '../contest/judge/mistake';
import { diagnoseFailures } from '../contest/judge/pattern';
import { asTestInput, minimalInput, missingPartOf, NO_GRID, NO_WORDS } from '../contest/test-input';
import { counted, listed } from '../core/wording';
import type { GoverningRules } from '../format/parsed';
import { LIMITS } from '../format/problems/limits';
import { positionFinder, type Position } from '../format/text/span';
import { analyse } from '../language/analyse';
import { isSolved, type Analysis } from '../language/analysis';
import { diagnosticOf, firstError, type Diagnostic } from '../language/features/diagnostics';

/** A mistake with a line and a column. Offsets won't do: an editor drops a byte order mark and changes line ends. */
export interface PlacedMistake extends Omit<Mistake, 'span'> {
  readonly start: Position;
  readonly end: Position;
}

export interface Ruling {
  readonly verdict: Judgement['verdict'];
  readonly summary: string;
  /** What several mistakes have in common. */
  readonly headline?: string;
  /** Only the first `LIMITS.problemsShown` are here. */
  readonly mistakes: readonly PlacedMistake[];
  readonly moreMistakes: number;
}

/** An input with an error has no right output. */
type JudgeOutcome = Ruling | { readonly inputError: Diagnostic };

export function judgeOutput({
  input,
  output,
  rules,
  tokens,
}: {
  input: string;
  rules: GoverningRules;
  output: string;
  tokens?: boolean;
}): JudgeOutcome {
  const analysis = analyse(input, rules);
  const inputError = firstError(asTestInput(analysis));
  if (inputError) return { inputError };
  const solutions = analysis.puzzles.filter(isSolved);
  const judgement = judge(solutions, output, { tokens, report: analysis.layout.report });
  const positionOf = positionFinder(output);
  const mistakes = judgement.mistakes.slice(0, LIMITS.problemsShown).map(({ span, ...mistake }) => ({
    ...mistake,
    start: positionOf(span.start),
    end: positionOf(span.end),
  }));
  return {
    verdict: judgement.verdict,
    summary: describeVerdict(judgement),
    headline: mistakes.length > 1 ? diagnoseFailures([{ ...judgement, solutions }]).headline : undefined,
    mistakes,
    moreMistakes: judgement.mistakes.length - mistakes.length,
  };
}

export function reportCoverage(
  files: readonly { name: string; text: string; rules: GoverningRules }[],
): string {
  const analyses = files.map(({ text, rules }) => analyse(text, rules));
  const names = files.map(({ name }) => name);
  const invalid = names.filter((_, index) => firstError(asTestInput(analyses[index])));
  return [
    `Coverage of ${names.length > 5 ? counted(names.length, 'file') : listed(names)}`,
    ...invalid.map((name) => `${name} has errors. Only its valid puzzles and words are counted.`),
    '',
    writeCoverageReport(coverage(analyses.map(({ puzzles }) => puzzles.filter(isSolved)))),
  ].join('\n');
}

export function minimalInputOf({ puzzles }: Analysis, index: number, word: string): string | undefined {
  const puzzle = puzzles.at(index);
  return puzzle?.grid && minimalInput(puzzle, word);
}

/** A file without a grid or words gets this error only as an input of a data folder, since a new file may be empty. */
export function missingPartError(
  analysis: Analysis,
): { part: 'grid' | 'words'; error: Diagnostic } | undefined {
  const part = missingPartOf(analysis);
  return part && { part, error: diagnosticOf(part === 'grid' ? NO_GRID : NO_WORDS) };
}
