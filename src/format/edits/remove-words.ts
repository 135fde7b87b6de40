import type { Edit } from '../text/edit';
import { firstThatReads, type EditedFile } from './checked-edit';
import { deleteEntry, recount } from './word-edits';

/** Removes several words in one change. `wordIndexes` is in rising order. */
export function removeWords(
  text: string,
  file: EditedFile,
  puzzleIndex: number,
  wordIndexes: readonly number[],
): Edit[] {
  const puzzle = file.puzzles[puzzleIndex];
  const deletions: Edit[] = [];
  for (const index of wordIndexes) {
    const deletion = deleteEntry(text, puzzle.source, index);
    // Two neighbours can both take the separator between them.
    deletions.push({ ...deletion, start: Math.max(deletion.start, deletions.at(-1)?.end ?? 0) });
  }
  const removed = new Set(wordIndexes);
  const words = puzzle.words.filter((_, index) => !removed.has(index));
  return firstThatReads(text, file, puzzle, words, [[...recount(puzzle.source, words.length), ...deletions]]);
}
