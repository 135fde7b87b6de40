import { placeWord } from '../../../core/generator/place-word';
import { wordLength } from '../../../core/letters';
import { readOrigin } from '../../../format/edits/generated';
import type { Fix } from '../../../format/problems/problem';
import type { SolvedPuzzle } from '../../analysis';
import { cellEdits, nativeLetterTest } from '../../fixes/cell-change';
import type { CheckContext } from '../check';

/** Writes the word over unused cells. The other words, and a hidden message, stay where they are. */
export function placeInGrid({ text, options }: CheckContext, puzzle: SolvedPuzzle, index: number): Fix[] {
  const messageLength = wordLength(readOrigin(text, puzzle)?.message ?? '');
  const changes = placeWord(puzzle, puzzle.words[index], { messageLength, blocked: options.blockedWords });
  const isNative = nativeLetterTest(puzzle.grid);
  if (!changes?.every(({ letter }) => isNative(letter))) return [];
  return [{ title: 'Place it in the grid', edits: cellEdits(text, puzzle, changes) }];
}
