import assert from 'node:assert/strict';
import { toPlay } from '../../support/games';

describe('puzzleKey', () => {
  const keyOf = (text) => toPlay(text).key;
  const PLAIN = 'CAT\nDOG\n@words\nCAT, DOG';

  it('stays what saved games are stored under', () => {
    assert.equal(keyOf(PLAIN), 'adac332ac1819a8e');
  });

  it('ignores the title, the layout, letter case and the order of words', () => {
    assert.equal(keyOf('@title Pets\n@directions all\ncat-dog\ndog,cat'), keyOf(PLAIN));
  });

  it('changes with a letter, the shape, a word or a rule', () => {
    const others = [
      PLAIN.replace('G', 'T'),
      'CA\nTD\nOG\n@words\nCAT, DOG',
      `${PLAIN}, GO`,
      `@wrap on\n${PLAIN}`,
      `@directions R\n${PLAIN}`,
    ];
    assert.equal(new Set([PLAIN, ...others].map(keyOf)).size, 6);
  });
});
