import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_NAMES } from '../../../src/extension/files/built-in-names';
import { analyse } from '../../../src/language/analyse';

const FOLDER = join(__dirname, '..', '..', '..', 'media', 'puzzles');

describe('the puzzles that ship', () => {
  it('are all in the library, but for the sample and the starter', () => {
    const listed = Object.entries(BUILT_IN_NAMES).flatMap(([level, names]) =>
      names.map((name) => `${level}-${name}.wsp`),
    );
    assert.deepEqual(readdirSync(FOLDER).sort(), [...listed, 'sample.wsp', 'starter.wsp'].sort());
  });

  it('include a starter with words and no problem', () => {
    const { puzzles, problems } = analyse(readFileSync(join(FOLDER, 'starter.wsp'), 'utf8'));
    assert.deepEqual([puzzles[0].words.length, problems], [5, []]);
  });
});
