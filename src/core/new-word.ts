/** Checks a word that the puzzle's author has selected in the grid, before it is added to the list. */
import { describeBounds, inContestCase, isWithinBounds } from './contest';
import { STEPS } from './direction';
import { EMPTY_CELL } from './grid';
import { isPalindrome } from './letters';
import { obeysWrap } from './loops';
import { patternMaker } from './pattern';
import { lettersAlong, type Placement } from './placement';
import { occurrences, solve, type Puzzle } from './puzzle';
import { counted, formatNumber } from './wording';

export interface NewWord {
  readonly word: string;
  /** Why it can't be added: it would not be found there, or is listed already. */
  readonly error?: string;
  /**
   * Why it would be a poor word, or break the contest's rules. It can still be added, for example to test a
   * validator.
   */
  readonly warning?: string;
  /** The first few places where it lies, if there is more than one. */
  readonly places?: readonly Placement[];
}

export const LONGEST_NEW_WORD = 1000;
const PLACES_KEPT = 20;

export function newWordAlong(puzzle: Puzzle, placement: Placement): NewWord {
  const { grid, rules } = puzzle;
  const { contest } = rules;
  const capitals = lettersAlong(grid, placement).join('');
  const word = contest ? inContestCase(contest, capitals) : capitals;
  const error = errorOf(puzzle, placement, word);
  if (error !== undefined) return { word, error };

  if (contest && !isWithinBounds(contest.wordLength, placement.length)) {
    return {
      word,
      warning: `The contest allows words of ${describeBounds(contest.wordLength)} letters; this has ${counted(placement.length, 'letter')}.`,
    };
  }
  if (contest?.severalPlacements === false && isPalindrome(word))
    return { word, warning: 'It is a palindrome, which the contest does not allow.' };
  const [{ count, placements }] = solve({ grid, rules, words: [word] });
  const places = occurrences(grid, rules, placements, PLACES_KEPT + 1);
  if (places.length === 1) return { word };
  const total = places.length > PLACES_KEPT ? count : places.length;
  const allowance = contest?.severalPlacements
    ? ' The contest allows that, and the first is the answer.'
    : '';
  return {
    word,
    warning: `It is not unique: it lies in ${formatNumber(total)} places.${allowance}`,
    places: places.slice(0, PLACES_KEPT),
  };
}

function errorOf({ grid, rules, words }: Puzzle, placement: Placement, word: string): string | undefined {
  if (word.includes(EMPTY_CELL)) return 'It crosses an empty cell.';
  if (!rules.directions.includes(placement.direction))
    return `Words don't run ${STEPS[placement.direction].name} in this puzzle.`;
  if (!obeysWrap(grid, rules, placement)) {
    return rules.wrap
      ? 'Words use no cell twice in this puzzle.'
      : "Words don't cross the edges in this puzzle.";
  }
  const patternOf = patternMaker(grid, rules);
  const listed = words.map(patternOf).indexOf(patternOf(word));
  return listed < 0 ? undefined : `It is listed already, as word ${listed + 1}.`;
}
