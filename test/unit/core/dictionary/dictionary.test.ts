import assert from 'node:assert/strict';
import { letterScore, lookUpScore, makeDictionary } from '../../../../src/core/dictionary/dictionary';

describe('letterScore', () => {
  it('adds up A=1 to Z=26, in any case, without punctuation', () => {
    assert.deepEqual(['BONE', 'bone', "b-o n'e", 'z', ''].map(letterScore), [36, 36, 36, 26, 0]);
  });

  it('gives a word the same score with or without its accents', () => {
    assert.deepEqual(
      ['café', 'straße', 'œuf'].map(letterScore),
      ['cafe', 'strasse', 'oeuf'].map(letterScore),
    );
  });

  it('counts Greek and Cyrillic by their own alphabets, and any other letter as 13', () => {
    assert.deepEqual(['άω', 'да', '漢字', 'कि'].map(letterScore), [25, 6, 26, 13]);
  });
});

describe('lookUpScore', () => {
  const dictionary = makeDictionary([
    { word: 'zero' },
    { word: 'Zero', score: 0 },
    { word: 'ice cream', score: 7 },
    { word: 'bone' },
  ]);

  it("prefers a given score to the letters' own, whatever the case and punctuation", () => {
    assert.deepEqual(
      ['ZERO', 'ICECREAM', 'Bone'].map((word) => lookUpScore(dictionary, word)),
      [0, 7, 36],
    );
  });

  it('has no score for a word that is not there', () => {
    for (const word of ['', 'a', 'bon', 'zeros'])
      assert.equal(lookUpScore(dictionary, word), undefined, JSON.stringify(word));
  });
});
