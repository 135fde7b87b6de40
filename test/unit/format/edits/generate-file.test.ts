import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PRESETS } from '../../../../src/core/generator/request';
import { SHAPE_NAMES } from '../../../../src/core/generator/shapes';
import { rowTexts } from '../../../../src/core/grid';
import { generateFile } from '../../../../src/format/edits/generate-file';
import { writeGenerated } from '../../../../src/format/edits/generated';
import { parse } from '../../../../src/format/parse';
import { analyse } from '../../../../src/language/analyse';
import { made, requestFor } from '../../support/generating';
import { sweep } from '../../support/sweep';

const WORDS = [
  ...['sun', 'sunny', 'sunset', 'las palabras', 'Words', 'Answers', '¿Cómo estás?', '¡Hola!', 'el año'],
  ...['Name', 'Mr. Smith', 'X-ray', "rock 'n' roll", 'find the words', 'WRAP', 'Key', 'חתול'],
];
const CLUES = [
  undefined,
  'tall wading bird',
  '2 + 2, in French',
  'see: "no. 5" - again',
  '#1 @home',
  'Word list:',
];

const anyDrawing = fc
  .array(fc.stringMatching(/^[#.]{5}$/), { minLength: 1, maxLength: 5 })
  .filter((rows) => rows.join('').includes('###') && rows.join('').split('.').length !== 2)
  .map((rows) => ({ rows: rows.length, columns: 5, cells: rows.join('') }));

const anyRequest = fc.record({
  words: fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 5 }),
  clues: fc.option(fc.shuffledSubarray(CLUES, { minLength: 5 }), { nil: undefined, freq: 2 }),
  shape: fc.oneof(fc.constantFrom(undefined, ...SHAPE_NAMES), anyDrawing),
  rules: fc.constantFrom(...PRESETS.map(({ rules }) => rules)),
  note: fc.constantFrom(undefined, 'Busca: las palabras.\n# Suerte'),
  count: fc.integer({ min: 1, max: 2 }),
  seed: fc.nat(),
});

const said = ({ grid, words, clues, rules, note }) => [
  rowTexts(grid),
  words.map((word, at) => [word, clues?.[at]]),
  rules.directions,
  rules.wrap,
  note,
];

describe('a generated file', () => {
  it('reads back whole and with no problem, whatever the list and the shape', () => {
    fc.assert(
      fc.property(anyRequest, ({ words, ...choices }) => {
        const { puzzles } = made(words, choices);
        const read = analyse(writeGenerated(puzzles));
        assert.deepEqual(read.puzzles.map(said), puzzles.map(said));
        assert.deepEqual(read.problems, []);
      }),
      sweep(50),
    );
  });

  it('keeps a single empty cell, wherever it is', () => {
    for (let at = 0; at < 9; at++) {
      const shape = { rows: 3, columns: 3, cells: '.'.padStart(at + 1, '#').padEnd(9, '#') };
      const { text } = generateFile(requestFor(['cat'], { shape }));
      assert.equal(parse(text).puzzles[0].grid.cells.replace(/\w/g, '#'), shape.cells, text);
    }
  });

  it('is refused where it would not', () => {
    assert.deepEqual(generateFile(requestFor(['cat', 'well, well, well'])).misfits, ['well, well, well']);
  });
});
