import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBlockedWords } from '../../../src/core/blocked-words';
import { PRESETS } from '../../../src/core/generator/request';
import { analyse } from '../../../src/language/analyse';

const FOLDER = join(__dirname, '..', '..', '..', 'media', 'puzzles');

for (const preset of PRESETS) {
  describe(`the built-in ${preset.name} puzzles`, () => {
    const names = readdirSync(FOLDER).filter((name) => name.startsWith(`${preset.name}-`));

    it('are at least six', () => assert.ok(names.length >= 6));

    for (const name of names) {
      const text = readFileSync(join(FOLDER, name), 'utf8');

      it(`${name} has a title, its preset's rules, no problem and no blocked word`, () => {
        const {
          puzzles: [puzzle],
          problems,
        } = analyse(text);
        assert.ok(puzzle.title);
        assert.deepEqual(puzzle.rules, preset.rules);
        assert.deepEqual(problems, []);
        assert.deepEqual(findBlockedWords(puzzle), []);
      });
    }
  });
}
