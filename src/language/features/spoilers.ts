/** While a puzzle is played, the text editor must not say where its words are. `hidden` is that puzzle's index. */
import { shortened } from '../../core/wording';
import type { Problem, ProblemCode } from '../../format/problems/problem';
import { puzzleIndexAt, type Analysis, type SolvedPuzzle } from '../analysis';
import { locate } from './locate';

const SPOILER_FREE: Readonly<Partial<Record<ProblemCode, string>>> = {
  'word-not-found': 'is not in the grid',
  'other-rules': 'is not in the grid',
  'word-ambiguous': 'is in the grid more than once',
};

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
    const finding = SPOILER_FREE[code];
    if (!finding) return problem;
    // A typo in the grid is marked at its cell, which would give away where the lost words run.
    const isAtWord = locate(analysis, span.start).word !== undefined;
    const at = isAtWord ? span : (problem.related?.at(0)?.span ?? span);
    const word = shortened(analysis.text.slice(at.start, at.end));
    return { code, severity, span: at, message: `${word} ${finding}. Close the game to see more.` };
  });
}
