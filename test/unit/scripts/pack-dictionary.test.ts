import assert from 'node:assert/strict';
import { packEnglish } from '../../../scripts/pack-dictionary';
import { lookUpScore } from '../../../src/core/dictionary/dictionary';
import { findWords } from '../../../src/core/dictionary/find-words';
import { gridFromRows } from '../../../src/core/grid';
import { unpackDictionary } from '../../../src/format/dictionary';

describe('the built-in dictionary', () => {
  let english;
  before(() => (english = unpackDictionary(packEnglish())));
  const known = (words) => words.filter((word) => lookUpScore(english, word) !== undefined);

  it('leaves out offensive words and their inflections', () => {
    assert.deepEqual(known(['fucking', 'crapped', 'whoring', 'wogs', 'gypped', 'skankiest']), []);
  });

  it('keeps innocent words that look like them', () => {
    const innocent = [
      'assess',
      'spicy',
      'spicer',
      'cocktail',
      'pudding',
      'shatter',
      'pricey',
      'escort',
      'murder',
    ];
    assert.deepEqual(known(innocent), innocent);
  });

  it('marks the everyday words', () => {
    const found = findWords(gridFromRows(['GARDENQZYZZYVA']), { directions: ['R'], wrap: false }, english);
    assert.deepEqual(
      found.map(({ word, common }) => [word, common]),
      [
        ['GARDEN', true],
        ['ZYZZYVA', false],
      ],
    );
  });
});
