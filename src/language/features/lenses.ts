import { describeRules } from '../../core/rules';
import { readOrigin } from '../../format/edits/generated';
import { puzzleIndexAt, type Analysis } from '../analysis';
import { summarise } from './summary';

export interface PuzzleLens {
  readonly offset: number;
  readonly summary: string;
  readonly isGenerated: boolean;
  readonly isJudgeInput: boolean;
  /** Its rules come from a `wsp.json`, with no directive of its own. */
  readonly hasRulesFile: boolean;
}

export interface Lenses {
  /** Of puzzles in the file. */
  readonly total: number;
  readonly puzzles: readonly PuzzleLens[];
}

/** Puzzles that get lenses on either side of a place in view. An editor can't take tens of thousands. */
export const LENS_REACH = 150;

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
