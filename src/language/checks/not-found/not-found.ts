import { wordKey } from '../../../core/letters';
import { lettersAlong, type Placement } from '../../../core/placement';
import { shortened } from '../../../core/wording';
import { LIMITS } from '../../../format/problems/limits';
import type { Explanation, Fix } from '../../../format/problems/problem';
import type { SolvedPuzzle } from '../../analysis';
import type { CheckContext } from '../check';
import { significanceIn } from './chance';
import { explainMisspelling } from './misspelling';
import { findLookAlikes, findNearMisses } from './near-misses';
import { explainOtherRules, findUnderOtherRules } from './other-rules';
import { placeInGrid } from './place';
import { explainSeveralWords, findSeveralWords } from './several-words';

/**
 * Returns the function that explains the word at a position in `missing`, which holds indexes into the
 * puzzle's list. Its first call searches for all that can be shown, so many cost little more than one.
 */
export function notFoundExplainer(
  context: CheckContext,
  puzzle: SolvedPuzzle,
  missing: readonly number[],
): (position: number) => Explanation {
  let leadFor: ((position: number) => Explanation | undefined) | undefined;
  return (position) => {
    leadFor ??= leadFinder(context, puzzle, missing.slice(0, LIMITS.problemsShown));
    const lead = leadFor(position);
    const absence = `${shortened(puzzle.words[missing[position]])} is not in the grid.`;
    const fixes = (): Fix[] => {
      const all = [...(lead?.fixes?.() ?? []), ...placeInGrid(context, puzzle, missing[position])];
      // Where one letter differs, placing the word is often the very same change.
      const changes = all.map(({ edits }) => JSON.stringify(edits));
      return all.filter((_, at) => changes.indexOf(changes[at]) === at);
    };
    return { message: lead ? `${absence} ${lead.message}` : absence, related: lead?.related, fixes };
  };
}

function leadFinder(
  context: CheckContext,
  puzzle: SolvedPuzzle,
  missing: readonly number[],
): (position: number) => Explanation | undefined {
  const { grid, rules } = puzzle;
  const sought = { grid, rules, words: missing.map((index) => puzzle.words[index]) };
  const isSignificant = significanceIn(grid);
  const lookAlikes = findLookAlikes(sought);
  const underOtherRules = findUnderOtherRules(sought, isSignificant);
  const severalWords = findSeveralWords(sought, isSignificant);
  const nearMisses = findNearMisses(sought, isSignificant);
  // Where a listed word runs, the letters are as the author meant them.
  const listed = new Set(puzzle.words.map(wordKey));
  const unlessListed = (placement: Placement | undefined): Placement | undefined =>
    placement && !listed.has(lettersAlong(grid, placement).join('')) ? placement : undefined;

  return (position) => {
    const index = missing[position];
    const lookAlike = unlessListed(lookAlikes.at(position));
    if (lookAlike) return explainMisspelling(context, puzzle, index, lookAlike);
    const elsewhere = underOtherRules.at(position);
    if (elsewhere) return explainOtherRules(context, puzzle, index, elsewhere);
    const parts = severalWords.at(position);
    if (parts) return explainSeveralWords(context, puzzle, index, parts);
    const nearMiss = unlessListed(nearMisses.at(position));
    return nearMiss && explainMisspelling(context, puzzle, index, nearMiss);
  };
}
