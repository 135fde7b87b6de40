/** What the command and the library both make of a puzzle file. */
import { missingPartOf, NO_GRID, withError } from '../contest/test-input';
import { readOrigin } from '../format/edits/generated';
import { puzzleJson, type PuzzleJson } from '../format/reports/json';
import { analyse } from '../language/analyse';
import { solvedAmong, type Analysis, type AnalysisOptions } from '../language/analysis';
import { affordablePlacements, withPlacements } from '../language/views/all-placements';

/** The editor lets an empty file be, since it is about to be written. To a script it is an error. */
export function analyseForScript(text: string, options: AnalysisOptions): Analysis {
  const analysis = analyse(text, options);
  return missingPartOf(analysis) === 'grid' ? withError(analysis, NO_GRID) : analysis;
}

/** `limit` is how many placements each word lists at most. */
export function solvedJson(analysis: Analysis): { puzzles: PuzzleJson[]; limit: number } {
  const solved = solvedAmong(analysis);
  const limit = affordablePlacements(solved);
  return {
    puzzles: solved.map((puzzle) =>
      puzzleJson(withPlacements(puzzle, limit), analysis.layout, readOrigin(analysis.text, puzzle)?.message),
    ),
    limit,
  };
}
