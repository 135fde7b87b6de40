import assert from 'node:assert/strict';
import { MOST_WORDS } from '../../../../src/core/game/game';
import { NO_PROGRESS, tally } from '../../../../src/core/game/progress';
import { analyse } from '../../../../src/language/analyse';
import { playable } from '../../../../src/language/views/playable';
import { SAMPLE } from '../../support/fixtures';
import { dictionaryOf, gamesOf, PETS, PETS_GRID, spellings, toPlay } from '../../support/games';

describe('makeGames', () => {
  it('is worth 374 in both modes', () => {
    const { list, hunt } = gamesOf(PETS);
    assert.deepEqual(
      [list, hunt].map(({ goal }) => tally(goal, NO_PROGRESS).maximum),
      [374, 374],
    );
  });

  it("takes a word's score from the dictionary, else from its letters", () => {
    const { list } = gamesOf(`${PETS_GRID}@words\nbone, line`, dictionaryOf({ word: 'LINE', score: 7 }));
    assert.deepEqual(
      list.goal.map(({ score }) => score),
      [36, 7],
    );
  });

  it('counts neither a word that is not in the grid nor a second copy', () => {
    const { list } = gamesOf(`${PETS_GRID}@words\nBONE, HORSE, bone, b-one`);
    assert.deepEqual([spellings(list.goal), list.absent], [['BONE'], ['HORSE']]);
  });

  it('hunts common words of four to seven letters that read forward, when there is no list', () => {
    const words = dictionaryOf('CIDAM', 'LNOMADIC', 'MAD', 'NOMAD', 'NOMADIC', 'OMAD');
    const dictionary = { ...words, common: Uint8Array.of(1, 1, 1, 1, 1, 0) };
    const { list, hunt } = gamesOf('LNOMADIC\nXXXXXXXX', dictionary);
    assert.equal(list, undefined);
    assert.deepEqual([spellings(hunt.goal), spellings(hunt.bonus)], [['NOMAD', 'NOMADIC'], ['OMAD']]);
  });

  it("hunts the list, with the dictionary's other words as a bonus", () => {
    const { hunt } = gamesOf(`${PETS_GRID}@words\nFELINE, CAN`, dictionaryOf('FELINE', 'BONE', 'ENIL'));
    assert.deepEqual([spellings(hunt.goal), spellings(hunt.bonus)], [['CAN', 'FELINE'], ['BONE']]);
  });

  it('hunts in the directions that a directive names, above the puzzle or above a contest file', () => {
    const backward = dictionaryOf('ENIL');
    assert.deepEqual(spellings(gamesOf(`@directions all\n${PETS_GRID}`, backward).hunt.goal), ['ENIL']);
    const { hunt } = gamesOf('@directions R L\n1\n3 4\nLINE\nXXXX\nXXXX\n1\nLINE\n', backward);
    assert.deepEqual(spellings(hunt.bonus), ['ENIL']);
  });

  it('can always be won: a list that runs backward is hunted in its own directions', () => {
    assert.deepEqual(spellings(gamesOf(SAMPLE, dictionaryOf(), 1).hunt.goal), ['AGE', 'THETHETHETHETH']);
  });

  it('is refused a broken grid, with the line to fix', () => {
    assert.match(
      JSON.stringify(playable(analyse(SAMPLE.replace('KNIGHTS', 'KNIGHT')), 1)),
      /fixed. Line 17: /,
    );
  });

  it('leaves out the end of a very long list, and says how much', () => {
    const { puzzle, moreWords } = toPlay(`${PETS_GRID}@words\n${'BONE\n'.repeat(MOST_WORDS.goal + 3)}`);
    assert.deepEqual([puzzle.words.length, moreWords], [MOST_WORDS.goal, 3]);
  });
});
