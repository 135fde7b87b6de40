import { wordKey, wordLength } from '../../../core/letters';
import { solve, type Puzzle } from '../../../core/puzzle';
import { counted } from '../../../core/wording';
import { splitWord } from '../../../format/edits/word-edits';
import type { Explanation, Fix } from '../../../format/problems/problem';
import type { SolvedPuzzle } from '../../analysis';
import { indexOfPuzzle, type CheckContext } from '../check';
import { isRepeated } from '../duplicates';
import { isUnique } from '../unique';
import type { Significance } from './chance';

/** For each phrase whose every part is in the grid, those parts. */
export function findSeveralWords(
  puzzle: Puzzle,
  isSignificant: Significance,
): (readonly string[] | undefined)[] {
  const phrases = puzzle.words.map((word) => word.split(/\s+/));
  const words = [...new Set(phrases.filter((parts) => parts.length > 1).flat())];
  if (words.length === 0) return [];
  const matches = solve({ ...puzzle, words }, 1);
  const found = new Set(words.filter((_, index) => matches[index].count > 0));
  const isTelling = (part: string): boolean =>
    isSignificant(wordLength(part), puzzle.rules.directions.length);
  return phrases.map((parts) =>
    parts.every((part) => found.has(part)) && parts.some(isTelling) ? parts : undefined,
  );
}

export function explainSeveralWords(
  { text, file }: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  parts: readonly string[],
): Explanation {
  const fixes = (): Fix[] => {
    const listed = new Set(puzzle.words.map(wordKey));
    const keys = parts.map(wordKey);
    const isHarmless =
      !isRepeated(puzzle, index) &&
      new Set(keys).size === keys.length &&
      !keys.some((key) => listed.has(key)) &&
      solve({ ...puzzle, words: parts }).every((matches) => isUnique(puzzle, matches));
    if (!isHarmless) return [];
    const edits = splitWord(text, file, indexOfPuzzle(file, puzzle), index, parts);
    return [{ title: `Split into ${counted(parts.length, 'word')}`, edits }];
  };
  return {
    message: `Its ${counted(parts.length, 'word')} are, but a single space joins them into a phrase.`,
    fixes,
  };
}
