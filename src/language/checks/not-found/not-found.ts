import { wordKey, wordLength } from '../../../core/letters';
import { lettersAlong } from '../../../core/placement';
import { shortened } from '../../../core/wording';
import { LIMITS } from '../../../format/problems/limits';
import type { Explanation, Fix } from '../../../format/problems/problem';
import type { SolvedPuzzle } from '../../analysis';
import { likeliestFirst } from '../../fixes/rarity';
import type { CheckContext } from '../check';
import { significanceIn } from './chance';
import { describeNearMiss, nearMissFixes } from './misspelling';
import { findLookAlikes, findNearMisses, leadAmong, leadTest } from './near-misses';
import { explainOtherRules, findUnderOtherRules } from './other-rules';
import { placeInGrid } from './place';

/** A short word comes close in many places, and a menu has room for few. */
const NEAR_MISSES_TRIED = 8;
const NEAR_MISS_FIXES = 4;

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
    const index = missing[position];
    const absence = `${shortened(puzzle.words[index])} is not in the grid.`;
    const fixes = (): Fix[] => {
      const likely = lead?.fixes?.() ?? respellings(context, puzzle, index);
      const all = [...likely, ...placeInGrid(context, puzzle, index)];
      // Where one letter differs, placing the word is often the very same change.
      const changes = all.map(({ edits }) => JSON.stringify(edits));
      return all.filter((_, at) => changes.indexOf(changes[at]) === at);
    };
    return { message: lead ? `${absence} ${lead.message}` : absence, related: lead?.related, fixes };
  };
}

/** A near miss that chance would explain is no lead, but it may still be what was meant. */
export function respellings(context: CheckContext, puzzle: SolvedPuzzle, index: number): Fix[] {
  const [misses] = findNearMisses(puzzle, [puzzle.words[index]]);
  const fixes = misses
    .slice(0, NEAR_MISSES_TRIED)
    .flatMap((miss) => nearMissFixes(context, puzzle, index, miss));
  return likeliestFirst(fixes).slice(0, NEAR_MISS_FIXES);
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
  const isLongEnough = leadTest(puzzle);
  const nearMisses = findNearMisses(
    puzzle,
    sought.words.map((word) => (isLongEnough(wordLength(word)) ? word : '')),
  );
  const listed = new Set(puzzle.words.map(wordKey));

  return (position) => {
    const index = missing[position];
    const lookAlike = lookAlikes.at(position);
    if (lookAlike && !listed.has(lettersAlong(grid, lookAlike.placement).join(''))) {
      const fixes = (): Fix[] => nearMissFixes(context, puzzle, index, lookAlike);
      return { ...describeNearMiss(context.text, puzzle, index, lookAlike), fixes };
    }
    const elsewhere = underOtherRules.at(position);
    if (elsewhere) {
      const explanation = explainOtherRules(context, puzzle, index, elsewhere);
      const fixes = (): Fix[] => [...(explanation.fixes?.() ?? []), ...respellings(context, puzzle, index)];
      return { ...explanation, fixes };
    }
    const nearMiss = leadAmong(nearMisses.at(position) ?? []);
    return nearMiss && describeNearMiss(context.text, puzzle, index, nearMiss);
  };
}
