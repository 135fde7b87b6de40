/** The lenses above each puzzle, and the summary of how it was read. */
import { describeRules } from '../../core/rules';
import { counted, describeSize, formatNumber } from '../../core/wording';
import { readOrigin } from '../../format/edits/generated';
import { puzzleIndexAt, type AnalysedPuzzle, type Analysis } from '../analysis';

/** This many puzzles on either side of a visible place get lenses. An editor can't take tens of thousands. */
export const LENS_REACH = 150;

export interface PuzzleLens {
  readonly offset: number;
  readonly summary: string;
  readonly isGenerated: boolean;
  readonly isJudgeInput: boolean;
  /** Its rules come from a `wsp.json`, with no directive of its own. */
  readonly hasRulesFile: boolean;
}

interface Lenses {
  /** How many puzzles the file has. */
  readonly total: number;
  readonly puzzles: readonly PuzzleLens[];
}

export function lensesAround(analysis: Analysis, offsets: readonly number[]): Lenses {
  const contest = analysis.options?.contest;
  const centres = offsets.map((offset) => puzzleIndexAt(analysis, offset));
  const puzzles = analysis.puzzles
    .filter((_, index) => centres.some((centre) => Math.abs(index - centre) <= LENS_REACH))
    .map((puzzle) => ({
      offset: puzzle.source.span.start,
      summary: summarise(puzzle),
      isGenerated: readOrigin(analysis.text, puzzle) !== undefined,
      isJudgeInput: analysis.layout.isJudgeInput,
      hasRulesFile:
        contest !== undefined &&
        puzzle.rules.contest !== undefined &&
        describeRules(puzzle.rules) === describeRules(contest),
    }));
  return { total: analysis.puzzles.length, puzzles };
}

/** How a puzzle was read, such as `6×12 · straight, wraps · 5 of 5 found`. */
export function summarise(puzzle: AnalysedPuzzle, { showFound = true } = {}): string {
  if (!puzzle.grid) return `grid has a mistake · ${describeRules(puzzle.rules)}`;
  if (puzzle.hasWrongRowCount) return `wrong number of rows · ${describeRules(puzzle.rules)}`;
  const total = puzzle.words.length;
  const found = puzzle.matches.filter(({ count }) => count > 0).length;
  const outcome = showFound
    ? `${formatNumber(found)} of ${formatNumber(total)} found`
    : counted(total, 'word');
  return `${describeSize(puzzle.grid)} · ${describeRules(puzzle.rules)} · ${total === 0 ? 'no words' : outcome}`;
}
