import { wordKey } from '../../core/letters';
import { formatNumber, shortened } from '../../core/wording';
import { removeWords } from '../../format/edits/remove-words';
import { removeWord } from '../../format/edits/word-edits';
import type { ParsedPuzzle } from '../../format/parsed';
import type { Fix } from '../../format/problems/problem';
import type { SolvedPuzzle } from '../analysis';
import { indexOfPuzzle, type Check, type CheckContext } from './check';

/** Each word should be listed once. */
export const duplicates: Check = { puzzle: checkDuplicates };

const SHORT_LIST = 100;

/** Two copies of a word have the same placements, and comparing those is quicker than comparing letters. */
function areAllApart({ matches }: SolvedPuzzle): boolean {
  if (matches.length > SHORT_LIST || matches.some(({ placements }) => placements.length === 0)) return false;
  // Two that only happen to share a number are told apart by their letters.
  const starts = matches.map(
    ({ placements }) => (placements[0].row * 64 + placements[0].column) * 128 + placements[0].length,
  );
  return starts.every((start, index) => starts.indexOf(start) === index);
}

function checkDuplicates(context: CheckContext, puzzle: ParsedPuzzle | SolvedPuzzle): void {
  if (puzzle.rules.contest && 'matches' in puzzle && areAllApart(puzzle)) return;
  const { words, source } = puzzle;
  const firstCopies = new Map<string, number>();
  const repeats: number[] = [];
  const fixesFor = repeatFixer(context, puzzle, repeats);
  for (const [index, word] of words.entries()) {
    const span = source.words[index];
    if (span.invalid) continue;
    const key = wordKey(word);
    const first = firstCopies.get(key);
    if (first === undefined) {
      firstCopies.set(key, index);
      continue;
    }
    repeats.push(index);
    context.problems.addDeferred({ code: 'word-duplicate', severity: 'warning', span }, () => ({
      message: `${shortened(word)} is already in the list, as word ${formatNumber(first + 1)}.`,
      related: [{ span: source.words[first], message: 'The first copy' }],
      fixes: () => fixesFor(index),
    }));
  }
}

/** Whether the word is listed again later. Retyping it would only pass its problem on to that copy. */
export function isRepeated({ words }: ParsedPuzzle, index: number): boolean {
  const key = wordKey(words[index]);
  return words.some((word, at) => at > index && wordKey(word) === key);
}

/** Every removal rewrites the word count, so Fix All gets one fix that all the repeats share. */
function repeatFixer(
  { text, file }: CheckContext,
  puzzle: ParsedPuzzle,
  repeats: readonly number[],
): (index: number) => Fix[] {
  let removeAll: Fix | undefined;
  return (index) => {
    const { wordCount } = puzzle.source;
    // A count that is already wrong may be the only sign of another mistake.
    const safe = !wordCount || Number(text.slice(wordCount.start, wordCount.end)) === puzzle.words.length;
    const puzzleIndex = indexOfPuzzle(file, puzzle);
    const removeOne = { title: 'Remove this copy', edits: removeWord(text, file, puzzleIndex, index) };
    if (repeats.length === 1) return [{ ...removeOne, safe }];
    removeAll ??= {
      title: `Remove all ${formatNumber(repeats.length)} repeats from this list`,
      edits: removeWords(text, file, puzzleIndex, repeats),
      safe,
    };
    return [removeOne, removeAll];
  };
}
