import { readOrigin } from '../../format/edits/generated';
import { puzzleIndexAt, type Analysis } from '../analysis';
import { summarise } from './summary';

export interface PuzzleLens {
  readonly offset: number;
  readonly summary: string;
  readonly isGenerated: boolean;
  readonly isJudgeInput: boolean;
}

export interface Lenses {
  /** Of puzzles in the file. */
  readonly total: number;
  readonly puzzles: readonly PuzzleLens[];
}

/** Puzzles that get lenses on either side of a place in view. An editor can't take tens of thousands. */
export const LENS_REACH = 150;

export function lensesAround(analysis: Analysis, offsets: readonly number[]): Lenses {
  const centres = offsets.map((offset) => puzzleIndexAt(analysis, offset));
  const puzzles = analysis.puzzles
    .filter((_, index) => centres.some((centre) => Math.abs(index - centre) <= LENS_REACH))
    .map((puzzle) => ({
      offset: puzzle.source.span.start,
      summary: summarise(puzzle),
      isGenerated: readOrigin(analysis.text, puzzle) !== undefined,
      isJudgeInput: analysis.layout.isJudgeInput,
    }));
  return { total: analysis.puzzles.length, puzzles };
}
