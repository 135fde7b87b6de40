import type { GameModes } from '../core/game/game';
import { makeGames, type PuzzleToPlay } from '../core/game/make-games';
import { dictionaryFrom, type DictionarySource } from './dictionaries';

export function prepareGame(input: { puzzle: PuzzleToPlay; source: DictionarySource }): GameModes {
  return makeGames(input.puzzle, dictionaryFrom(input.source));
}
