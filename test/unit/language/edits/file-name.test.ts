import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fileNameFor } from '../../../../src/language/edits/standalone';

describe('the file name of a saved puzzle', () => {
  it('is its title in any script, and a random ending', () => {
    assert.deepEqual(
      ['Pets: ../Cats?', 'Ζώα', '***', 'CON'].map((title) => fileNameFor(title, 35)),
      ['pets-cats-000000z.wsp', 'ζώα-000000z.wsp', 'puzzle-000000z.wsp', 'con-000000z.wsp'],
    );
  });

  it('is short, and has nothing that a file system refuses', () => {
    const law = fc.property(
      fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
      fc.nat(),
      (title, random) => {
        const name = fileNameFor(title, random);
        assert.match(name, /^[^\p{C}\s<>:"/\\|?*.]+\.wsp$/u);
        assert.ok(Buffer.byteLength(name) <= 200);
      },
    );
    fc.assert(law, { seed: 1 });
  });
});
