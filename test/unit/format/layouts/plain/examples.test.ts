import assert from 'node:assert/strict';
import { EXAMPLES } from '../../../support/file-kinds';

describe('the reader, on its examples', () => {
  for (const { what, text, wanted, read } of EXAMPLES)
    it(`reads ${what}`, () => assert.equal(read(text), wanted));
});
