/** Reports words that are listed more than once, and offers to remove the copies. */
import { wordKey } from '../../core/letters';
import { solve } from '../../core/puzzle';
import { formatNumber, shortened } from '../../core/wording';
import { removeWords } from '../../format/edits/word-edits';
import type { ParsedPuzzle } from '../../format/parsed';
import type { Fix } from '../../format/problems/problem';
import { indexOfPuzzle, type Check, type CheckContext } from './check';

export const duplicates: Check = { puzzle: checkDuplicates };

function checkDuplicates(context: CheckContext, puzzle: ParsedPuzzle): void {
  const { words, source } = puzzle;
  const firstCopies = new Map<string, number>();
  const firstCopyOf = new Map<number, number>();
  const fixesFor = repeatFixer(context, puzzle, firstCopyOf);
  for (const [index, word] of words.entries()) {
    const span = source.words[index];
    if (span.invalid) continue;
    const key = wordKey(word);
    const first = firstCopies.get(key);
    if (first === undefined) {
      firstCopies.set(key, index);
      continue;
    }
    firstCopyOf.set(index, first);
    context.problems.addDeferred({ code: 'word-duplicate', severity: 'warning', span }, () => ({
      message: `${shortened(word)} is already in the list, as word ${formatNumber(first + 1)}.`,
      related: [{ span: source.words[first], message: 'The first copy' }],
      fixes: () => fixesFor(index),
    }));
  }
}

/** Returns the fixes for a copy. Each removal rewrites the word count, so for Fix All the copies share one fix. */
function repeatFixer(
  { text, file }: CheckContext,
  puzzle: ParsedPuzzle,
  firstCopyOf: ReadonlyMap<number, number>,
): (index: number) => Fix[] {
  const removal = (title: string, indexes: readonly number[], isSpare: boolean): Fix => {
    const { edits, keepsMeaning } = removeWords(text, file, indexOfPuzzle(file, puzzle), indexes);
    return { title, edits, safe: isSpare && keepsMeaning };
  };
  let spare: Set<number> | undefined;
  let removeAll: Fix | undefined;
  return (index) => {
    const { wordCount } = puzzle.source;
    // A count that is already wrong may be the only sign of another mistake.
    const isCounted =
      !wordCount || Number(text.slice(wordCount.start, wordCount.end)) === puzzle.words.length;
    spare ??= spareCopies(puzzle, firstCopyOf, wordCount !== undefined && isCounted);
    const removeOne = removal('Remove this copy', [index], isCounted && spare.has(index) && spare.size === 1);
    if (!spare.has(index) || spare.size === 1) return [removeOne];
    removeAll ??= removal(
      `Remove all ${formatNumber(spare.size)} repeats from this list`,
      [...spare],
      isCounted,
    );
    return [removeOne, removeAll];
  };
}

/**
 * The copies that can be removed without losing anything. `bat: hits a ball` under `bat: flies at night` has its own
 * clue, and `re-sign` under `resign` its own spelling. `BON` under `BON` may be half of `BONBON`, unless the word count
 * includes both lines (`isCounted`).
 */
export function spareCopies(
  { grid, rules, words, clues }: ParsedPuzzle,
  firstCopyOf: ReadonlyMap<number, number>,
  isCounted: boolean,
): Set<number> {
  const copies = [...firstCopyOf]
    .filter(([copy, first]) => words[copy].toLowerCase() === words[first].toLowerCase())
    .filter(([copy, first]) => !clues?.[copy] || clues[copy] === clues[first])
    .map(([copy]) => copy);
  const spare = new Set(copies);
  const doubled = isCounted ? [] : copies.filter((copy) => wordKey(words[copy - 1]) === wordKey(words[copy]));
  const wholes = grid && solve({ grid, rules, words: doubled.map((copy) => words[copy].repeat(2)) }, 0);
  for (const [at, copy] of doubled.entries()) if (wholes?.[at].count !== 0) spare.delete(copy);
  return spare;
}
