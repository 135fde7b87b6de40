/** While a puzzle is played, the text editor must not say where its words are. `hidden` is that puzzle's index. */
import { shortened } from '../../core/wording';
import { PROBLEM_KINDS, type Problem } from '../../format/problems/problem';
import { puzzleIndexAt, type Analysis, type SolvedPuzzle } from '../analysis';
import { locate } from './locate';

/** The puzzle at an index, if it has answers that may be shown. */
export function revealedPuzzle(analysis: Analysis, index: number, hidden?: number): SolvedPuzzle | undefined {
  const puzzle = analysis.puzzles.at(index);
  return puzzle?.grid && index !== hidden ? puzzle : undefined;
}

export function problemsWithoutSpoilers(analysis: Analysis, hidden?: number): readonly Problem[] {
  return analysis.problems.map((problem) => {
    const { code, severity, span } = problem;
    if (puzzleIndexAt(analysis, span.start) !== hidden) return problem;
    // Its fix names a cell that no word uses.
    if (code === 'blocked-word') return { ...problem, fixes: undefined };
    const finding = PROBLEM_KINDS[code].withoutSpoiler;
    if (!finding) return problem;
    // A typo in the grid is marked at its cell, which would give away where the lost words run.
    const isAtWord = locate(analysis, span.start).word !== undefined;
    const at = isAtWord ? span : (problem.related?.at(0)?.span ?? span);
    const word = shortened(analysis.text.slice(at.start, at.end));
    return { code, severity, span: at, message: `${word} ${finding}. Close the game to see more.` };
  });
}
