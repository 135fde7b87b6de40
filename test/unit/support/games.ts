import assert from 'node:assert/strict';
import { makeDictionary } from '../../../src/core/dictionary/dictionary';
import { makeGames } from '../../../src/core/game/make-games';
import { analyse } from '../../../src/language/analyse';
import { playable } from '../../../src/language/views/playable';

export const PETS_GRID = 'FELINE\nCANINE\nBFNYZW\nOOOCRE\nNONEYZ\nENTERE\n';
export const PETS = `${PETS_GRID}@words\nFELINE, CANINE, BONE, LINE, NINE, NONE, FANCY, ENTER\n`;

export function dictionaryOf(...words) {
  return makeDictionary(words.map((word) => (typeof word === 'string' ? { word } : word)));
}

export function toPlay(text, index = 0) {
  const found = playable(analyse(text), index);
  assert.ok('puzzle' in found, 'The puzzle cannot be played.');
  return found;
}

export function gamesOf(text, dictionary = dictionaryOf(), index = 0) {
  return makeGames(toPlay(text, index).puzzle, dictionary);
}

export function run(row, column, direction, length) {
  return { row, column, direction, length };
}

export function cell(row, column) {
  return { row, column };
}

/** Of a game's words, or of finds. */
export function spellings(items) {
  return items.map(({ word }) => word.word ?? word);
}
