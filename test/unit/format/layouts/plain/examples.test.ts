import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GRID_WEIGHTS } from '../../../../../src/format/layouts/plain/score';
import { UNLIKE_WEIGHTS } from '../../../../../src/format/list/sort-lines';
import { EXAMPLES } from '../../../support/file-kinds';

describe('the reader, on its examples', () => {
  for (const { what, text, wanted, read } of EXAMPLES)
    it(`reads ${what}`, () => assert.equal(read(text), wanted));
});

describe("the reader's comments", () => {
  for (const folder of ['layouts/plain', 'list', 'grid']) {
    it(`quote only examples that exist, in ${folder}`, () => {
      const path = join(__dirname, '../../../../../src/format', folder);
      const source = readdirSync(path)
        .map((name) => readFileSync(join(path, name), 'utf8'))
        .join('');
      const comments = source
        .match(/(?<=^ *\/?\*+ |\/\/ ).*/gm)
        .join(' ')
        .replace(/`[^`]*`/g, '');
      const quoted = Array.from(comments.matchAll(/"([^"]+)"/g), ([, name]) => name);
      assert.ok(quoted.length > 0);
      assert.deepEqual(
        quoted.filter((name) => !EXAMPLES.some(({ what }) => what === name)),
        [],
      );
    });
  }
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
