import type { Contest } from '../../../core/contest';
import { hasEmptyCells } from '../../../core/grid';
import { isPalindrome } from '../../../core/letters';
import type { Puzzle } from '../../../core/puzzle';
import { CONTEST_RULES } from '../../../core/rules';
import { shortened } from '../../../core/wording';
import { resolveContestRules } from '../../rule-choices';
import { insertLineBelow, lineEndOf } from '../../text/edit';
import type { Layout } from '../layout';
import { isContest } from './is-contest';
import { looksNumeric } from './numbers';
import { readContest } from './read-contest';
import { writeContest } from './write-contest';

export const CONTEST_LAYOUT: Layout = {
  name: 'contest',
  description: "Counts, sizes and capitals, as a judge's input. Comments and titles are left out.",
  defaultRules: CONTEST_RULES,
  report: 'contest',
  isJudgeInput: true,
  detect: isContest,
  // A puzzle has two lines of numbers.
  countPuzzles: (content) => content.reduce((count, line) => count + Number(looksNumeric(line)), 0) >> 1,
  read: readContest,
  write: writeContest,
  cannotHold,
  addWords: (text, { span, wordCount }, words) =>
    insertLineBelow(text, span.end, (wordCount ? words : [words.length, ...words]).join(lineEndOf(text))),
};

function cannotHold({ grid, words, rules }: Puzzle, contest?: Contest): string | undefined {
  if (hasEmptyCells(grid)) return 'has empty cells, but a contest grid is a full rectangle.';
  const phrase = words.find((word) => /[^\p{L}\p{M}]/u.test(word));
  if (phrase) return `lists "${shortened(phrase)}", but a contest word holds letters only.`;
  if (rules.contest || !resolveContestRules(contest, rules).contest) return undefined;

  const under = 'would come under contest rules, which allow';
  if (/[^A-Z]/.test(grid.cells)) return `${under} only the letters A to Z, and its grid has others.`;
  const foreign = words.find((word) => /[^A-Za-z]/.test(word));
  if (foreign) return `${under} only the letters A to Z, and it lists "${shortened(foreign)}".`;
  const palindrome = contest?.severalPlacements ? undefined : words.find(isPalindrome);
  return palindrome && `${under} no palindromes, and it lists "${shortened(palindrome)}".`;
}
