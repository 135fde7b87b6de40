import { allowsPlacementCount } from '../../core/contest';
import { innerWordTest } from '../../core/inner-words';
import { isPalindrome, wordKey } from '../../core/letters';
import { shortened } from '../../core/wording';
import type { SolvedPuzzle } from '../analysis';
import { explainAmbiguous } from './ambiguous';
import type { Check, CheckContext } from './check';
import { reportNotFound } from './not-found';
import { isAmbiguous } from './unique';

/** Each word should be in the grid once, unless its contest allows otherwise. A repeat in the list has a problem of its own. */
export const placements: Check = { solved: checkPlacements };

function checkPlacements(context: CheckContext, puzzle: SolvedPuzzle): void {
  const { problems } = context;
  const { rules, words, matches, source } = puzzle;
  const { contest } = rules;
  const isBannedPalindrome = (word: string): boolean =>
    contest?.severalPlacements === false && isPalindrome(word);
  const isInOrder = (word: string, index: number): boolean =>
    contest
      ? allowsPlacementCount(contest, matches[index].count) && !isBannedPalindrome(word)
      : matches[index].count === 1;
  if (puzzle.hasWrongRowCount || words.every(isInOrder)) return;

  const severity = contest ? 'error' : 'warning';
  const isInnerWord = innerWordTest(puzzle.grid, matches);
  const reported = new Set<string>();
  const missing: number[] = [];
  for (const [index, word] of words.entries()) {
    const span = source.words[index];
    if (isInOrder(word, index) || span.invalid || reported.has(wordKey(word))) continue;
    reported.add(wordKey(word));
    // A word that is too short has that problem, and is often still being typed.
    if (contest && word.length < contest.wordLength.min) continue;
    if (isBannedPalindrome(word)) {
      problems.addDeferred({ code: 'palindrome', severity, span }, () => ({
        message: `${shortened(word)} reads the same both ways, so it has no single direction. The contest allows no palindromes.`,
      }));
    } else if (matches[index].count === 0) {
      missing.push(index);
    } else if (isAmbiguous(puzzle, matches[index]) && (contest || !isInnerWord(matches[index]))) {
      problems.addDeferred({ code: 'word-ambiguous', severity, span }, () =>
        explainAmbiguous(context, puzzle, index),
      );
    }
  }
  reportNotFound(context, puzzle, missing);
}
