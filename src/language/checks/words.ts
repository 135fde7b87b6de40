import { isPalindrome, wordKey } from '../../core/letters';
import { occurrences } from '../../core/occurrences';
import { describePlacement, formatNumber, shortened } from '../../core/wording';
import { cellSpanFinder } from '../../format/cell-spans';
import { deleteLine, replace } from '../../format/edit';
import type { Explanation, Fix } from '../../format/problem';
import type { ProblemList } from '../../format/problem-list';
import type { AnalysedPuzzle, SolvedPuzzle } from '../analysis';

const LINKED_PLACEMENTS = 10;

/** Each word should be listed once, and be in the grid once. */
export function checkWords(text: string, puzzle: AnalysedPuzzle, problems: ProblemList): void {
  const firstCopies = new Map<string, number>();
  for (const [index, word] of puzzle.words.entries()) {
    const span = puzzle.source.words[index];
    if (span.faulty) continue;
    const key = wordKey(word);
    const first = firstCopies.get(key);
    if (first !== undefined) {
      problems.addDeferred({ code: 'word-duplicate', severity: 'warning', span }, () =>
        explainDuplicate(text, puzzle, index, first),
      );
      continue;
    }
    firstCopies.set(key, index);
    if (puzzle.grid && !puzzle.sizeInDoubt) checkPlacements(text, puzzle, index, problems);
  }
}

function checkPlacements(text: string, puzzle: SolvedPuzzle, index: number, problems: ProblemList): void {
  const { grid, rules, words, matches, source } = puzzle;
  const { count, placements } = matches[index];
  if (count === 1) return;
  const severity = rules.contest ? 'error' : 'warning';
  const span = source.words[index];
  if (count === 0) {
    problems.addDeferred({ code: 'word-not-found', severity, span }, () => ({
      message: `${shortened(words[index])} is not in the grid.`,
    }));
  } else if (rules.contest && isPalindrome(words[index])) {
    problems.addDeferred({ code: 'palindrome', severity, span }, () => ({
      message: `${shortened(words[index])} reads the same both ways, so it has no single direction. The contest allows no palindromes.`,
    }));
  } else if (occurrences(grid, rules, placements, 2).length > 1) {
    problems.addDeferred({ code: 'word-ambiguous', severity, span }, () =>
      explainAmbiguous(text, puzzle, index),
    );
  }
}

function explainDuplicate(
  text: string,
  { words, source }: AnalysedPuzzle,
  index: number,
  first: number,
): Explanation {
  const fixes = (): Fix[] => {
    const count = source.wordCount ? [replace(source.wordCount, String(words.length - 1))] : [];
    return [
      {
        title: 'Remove this copy',
        edits: [...count, deleteLine(text, source.words[index].start)],
        safe: true,
      },
    ];
  };
  return {
    message: `${shortened(words[index])} is already in the list, as word ${formatNumber(first + 1)}.`,
    related: [{ span: source.words[first], message: 'The first copy' }],
    fixes,
  };
}

function explainAmbiguous(
  text: string,
  { grid, rules, words, matches, source }: SolvedPuzzle,
  index: number,
): Explanation {
  const { count, placements } = matches[index];
  const found = occurrences(grid, rules, placements, LINKED_PLACEMENTS + 1);
  const isWholeList = found.length <= LINKED_PLACEMENTS && count === placements.length;
  const [first, second] = found.slice(0, 2).map((placement) => describePlacement(grid, placement));
  const where = isWholeList && found.length === 2 ? `: ${first}; and ${second}` : '';
  const spanOfCell = cellSpanFinder(text, source);
  return {
    message: `${shortened(words[index])} should be in the grid once, but has ${formatNumber(isWholeList ? found.length : count)} placements${where}.`,
    related: found.slice(0, LINKED_PLACEMENTS).map((placement) => ({
      span: spanOfCell(placement),
      message: `Runs ${describePlacement(grid, placement)}`,
    })),
  };
}
