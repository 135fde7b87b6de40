/** Fix All and `wsp check --fix`: applies the safe fixes, round after round, until none is left. */
import type { Fix } from '../../format/problems/problem';
import { applyEdits, composeEdits, type Edit } from '../../format/text/edit';
import { allTextProblems } from '../analyse';
import type { AnalysisOptions } from '../analysis';

/** Fixes that collide, or that uncover others, wait for the next round. A few rounds settle any file. */
const MOST_ROUNDS = 12;

/** Returns every safe fix, as edits to `text` that don't overlap. It is quick enough to run on every save. */
export function fixAll(text: string, options: AnalysisOptions = {}): Edit[] {
  let edits: Edit[] = [];
  let current = text;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fixes = allTextProblems(current, options).flatMap(
      (problem) => problem.fixes?.().find(({ safe }) => safe) ?? [],
    );
    if (fixes.length === 0) break;
    const next = compatibleEdits(current, new Set(fixes));
    edits = composeEdits(edits, current, next);
    current = applyEdits(current, next);
  }
  return edits;
}

/** The edits of as many whole fixes as can be made together. */
function compatibleEdits(text: string, fixes: Iterable<Fix>): Edit[] {
  // Even places are the gaps between characters, and odd ones the characters. An insertion claims its gap.
  const claimed = new Uint8Array(text.length * 2 + 1);
  const placesOf = ({ start, end }: Edit): Uint8Array =>
    start === end ? claimed.subarray(start * 2, start * 2 + 1) : claimed.subarray(start * 2 + 1, end * 2);
  return [...fixes].flatMap(({ edits }) => {
    if (edits.some((edit) => placesOf(edit).includes(1))) return [];
    for (const edit of edits) placesOf(edit).fill(1);
    return edits;
  });
}
