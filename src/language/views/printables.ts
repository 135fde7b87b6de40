/** Turns the puzzles of an analysis into what a printed page needs. */
import { wordLetters } from '../../core/letters';
import { unusedLetters } from '../../core/unused-letters';
import { readOrigin } from '../../format/edits/generated';
import { solvedAmong, type Analysis, type SolvedPuzzle } from '../analysis';

type PuzzleToPrint = Omit<SolvedPuzzle, 'source' | 'number'> & {
  /** Its number in the file. The only puzzle of a file has none. */
  readonly number?: number;
  readonly message?: readonly (readonly string[])[];
};

/** Returns the solved puzzle at `index`, or all the solved puzzles. */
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
      message: hiddenMessageOf(analysis.text, puzzle),
    };
  });
}

/** The hidden message as the letters of each of its words, if the unused cells still spell it. */
function hiddenMessageOf(text: string, puzzle: SolvedPuzzle): string[][] | undefined {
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
