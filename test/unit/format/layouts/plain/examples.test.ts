import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GRID_WEIGHTS } from '../../../../../src/format/layouts/plain/score';
import { UNLIKE_WEIGHTS } from '../../../../../src/format/list/sort-lines';
import { EXAMPLES } from '../../../support/file-kinds';

describe('the reader, on its examples', () => {
  for (const { what, text, wanted, read } of EXAMPLES)
    it(`reads ${what}`, () => assert.equal(read(text), wanted));
});

describe('each weight of the reader is needed by the example that its comment names', () => {
  for (const [file, weights] of [
    ['layouts/plain/score', GRID_WEIGHTS],
    ['list/sort-lines', UNLIKE_WEIGHTS],
  ] as const) {
    const source = readFileSync(require.resolve(`../../../../../src/format/${file}`), 'utf8');
    for (const [name, weight] of Object.entries(weights)) {
      it(`${name} in ${file}`, () => {
        const named = new RegExp(`${name}: ${weight}, // "(.+)"`).exec(source)?.[1];
        const example = EXAMPLES.find(({ what }) => what === named);
        assert.ok(example, `No example is called "${named}".`);
        weights[name] = 0;
        try {
          assert.notEqual(example.read(example.text), example.wanted);
        } finally {
          weights[name] = weight;
        }
      });
    }
  }
});
