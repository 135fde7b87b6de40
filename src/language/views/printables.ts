import { wordLetters } from '../../core/letters';
import { unusedLetters } from '../../core/unused-letters';
import { readOrigin } from '../../format/edits/generated';
import { solvedAmong, type Analysis, type SolvedPuzzle } from '../analysis';

export type PuzzleToPrint = Omit<SolvedPuzzle, 'source' | 'number'> & {
  /** Its place in the file, unless it is alone there. */
  readonly number?: number;
  readonly message?: readonly (readonly string[])[];
};

/** The valid puzzles, the one at an index or all of them, with no more than a page needs. */
export function printables(analysis: Analysis, index?: number): PuzzleToPrint[] {
  return solvedAmong(analysis, index).map((puzzle) => {
    const { grid, rules, words, clues, matches, title, note } = puzzle;
    const number = analysis.puzzles.length > 1 ? puzzle.number : undefined;
    return {
      grid,
      rules,
      words,
      clues,
      matches,
      title,
      note,
      number,
      message: messageOf(analysis.text, puzzle),
    };
  });
}

/** The letters of each word of the message that the puzzle was made with, if its unused letters still spell it. */
function messageOf(text: string, puzzle: SolvedPuzzle): string[][] | undefined {
  const words = (readOrigin(text, puzzle)?.message ?? '')
    .split(' ')
    .map(wordLetters)
    .filter(({ length }) => length > 0);
  const hidden = words.flat();
  if (hidden.length === 0) return undefined;
  const letters = unusedLetters(
    puzzle.grid,
    puzzle.matches.flatMap(({ placements }) => placements),
    hidden.length,
    hidden.join(''),
  );
  // Turkish gives i the capital İ.
  const undotted = (all: readonly string[]): string => all.join('').replaceAll('İ', 'I');
  return undotted(letters) === undotted(hidden)
    ? words.map(({ length }) => letters.splice(0, length))
    : undefined;
}
