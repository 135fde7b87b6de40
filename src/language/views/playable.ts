/** Turns a puzzle of an analysis into what a game needs. */
import { MOST_WORDS } from '../../core/game/game';
import type { PuzzleToPlay } from '../../core/game/make-games';
import { puzzleKey } from '../../core/game/puzzle-key';
import type { Analysis, SolvedPuzzle } from '../analysis';
import { viewPuzzle } from './puzzle-view';

interface Playable {
  readonly key: string;
  readonly title?: string;
  readonly puzzle: PuzzleToPlay;
  /** How many words of a very long list are left out of the game. */
  readonly moreWords: number;
}

/** Returns the puzzle at an index, or the reason why it can't be played. */
export function playable(analysis: Analysis, index: number): Playable | { readonly refusal: string } {
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle?.grid) return { refusal: whyUnplayable(analysis, index) };
  const { title, grid, rules } = puzzle;
  const words = puzzle.words.slice(0, MOST_WORDS.goal);
  return {
    key: puzzleKey(puzzle),
    title,
    puzzle: {
      grid,
      rules,
      words,
      clues: puzzle.clues?.slice(0, words.length),
      namesDirections: namesDirections(analysis, puzzle),
    },
    moreWords: puzzle.words.length - words.length,
  };
}

function whyUnplayable(analysis: Analysis, index: number): string {
  const { gridError } = viewPuzzle(analysis, index);
  if (!gridError) return 'There is no puzzle in this file.';
  return `This puzzle can't be played until its grid is fixed. Line ${gridError.line + 1}: ${gridError.message}`;
}

function namesDirections({ sharedDirectives = [] }: Analysis, { source }: SolvedPuzzle): boolean {
  return [...sharedDirectives, ...source.directives].some(({ name }) => name === 'directions');
}
