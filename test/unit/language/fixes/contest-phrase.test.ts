import assert from 'node:assert/strict';
import { fixesFor } from '../../support/apply-fix';
import { SAMPLE } from '../../support/fixtures';

describe('a separator in a contest word', () => {
  it('can be split, whether the count was of lines or of words', () => {
    for (const count of [4, 5]) {
      const text = SAMPLE.replace('5\nWORD\nSEARCH', `${count}\nWORD SEARCH`);
      assert.equal(fixesFor(text, 'not-a-letter')['Split into 2 words'], SAMPLE);
    }
  });

  it('can be closed up', () => {
    assert.equal(
      fixesFor(SAMPLE.replace('UNDERFUND', 'UNDER FUND'), 'not-a-letter')['Join into one word'],
      SAMPLE,
    );
    assert.deepEqual(fixesFor(SAMPLE.replace('AGE', 'AGE,'), 'not-a-letter'), {
      'Remove the separator': SAMPLE,
    });
  });
});
