import type { GeneratedPuzzle, GeneratorRequest } from '../../core/generator/request';
import { meaningOf } from '../../format/edits/meaning';
import { shuffleAttempts, shuffleRequest } from '../../format/edits/shuffle';
import type { Problem } from '../../format/problems/problem';
import { applyEdits, type Edit } from '../../format/text/edit';
import { touches } from '../../format/text/span';
import { analyse } from '../analyse';
import type { Analysis } from '../analysis';

export type Shuffled = { readonly edits: Edit[] } | { readonly refusal: string };

export function requestToShuffle(
  { text, puzzles }: Analysis,
  index: number,
  seed: number,
): GeneratorRequest | undefined {
  const puzzle = puzzles.at(index);
  return puzzle?.grid && shuffleRequest(text, puzzle, seed);
}

/** Edits after which the file reads as it did but for this puzzle's grid, and the puzzle has no new problem. */
export function shuffledEdits(before: Analysis, index: number, made: GeneratedPuzzle): Shuffled {
  const { text, layout, puzzles } = before;
  const puzzle = puzzles.at(index);
  if (!puzzle?.grid) return { refusal: 'Its grid has errors.' };
  const expected = puzzles.with(index, { ...puzzle, grid: made.grid }).map((one) => meaningOf(one, layout));
  const known = new Set(problemsOf(before, index).map(({ code }) => code));

  let refusal = 'With the new grid, the file would be misread.';
  for (const edits of shuffleAttempts(text, layout, puzzle, made)) {
    const after = analyse(applyEdits(text, edits));
    const readsBack =
      after.layout === layout &&
      after.puzzles.length === expected.length &&
      after.puzzles.every((one, at) => meaningOf(one, layout) === expected[at]);
    if (!readsBack) continue;
    const problem = problemsOf(after, index).find(({ code }) => !known.has(code));
    if (!problem) return { edits };
    refusal = `The new grid would have a problem. ${problem.message}`;
  }
  return { refusal };
}

function problemsOf({ problems, puzzles }: Analysis, index: number): Problem[] {
  return problems.filter(({ span }) => touches(puzzles[index].source.span, span.start));
}
