import { shortened } from '../wording';
import type { Game, GameWord } from './game';

/** How a list game shows the words that are still to be found. */
export type GameListStyle = 'words' | 'clues' | 'count';

const CLUE_IN_A_SENTENCE = 60;

/** The first is the usual one. */
export function listStylesOf({ goal }: Game): GameListStyle[] {
  return goal.some(({ clue }) => clue !== undefined) ? ['clues', 'words', 'count'] : ['words', 'count'];
}

/** The player's choice, if this game offers it. A hunt has none. */
export function listStyleFor(game: Game, chosen: GameListStyle | undefined): GameListStyle | undefined {
  if (game.mode === 'hunt') return undefined;
  const offered = listStylesOf(game);
  return chosen && offered.includes(chosen) ? chosen : offered[0];
}

export function showsWord(style: GameListStyle | undefined, { clue }: GameWord): boolean {
  return style === 'words' || (style === 'clues' && clue === undefined);
}

/** Starts a sentence about a word, and gives away no more than the list does. */
export function nameWord(style: GameListStyle | undefined, word: GameWord): string {
  if (showsWord(style, word)) return shortened(word.word);
  return style === 'clues' && word.clue
    ? `The word for "${shortened(word.clue, CLUE_IN_A_SENTENCE)}"`
    : `A word of ${word.pattern.length} letters`;
}
