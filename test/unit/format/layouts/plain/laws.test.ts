import assert from 'node:assert/strict';
import fc from 'fast-check';
import { anyPlainFile } from '../../../support/any-plain';
import { meaningOf, problemCodes } from '../../../support/meaning';
import { sweep } from '../../../support/sweep';

const RUNS = sweep(120);

const anyTitle = fc.constantFrom(
  'BIRTHDAY',
  'HOLIDAYS',
  'Autumn',
  'ANIMALS',
  'FARM ANIMALS',
  'Week 3 Spelling',
  'Puzzle 14: In the Garden',
  '14. In the Garden',
  'Find the Flowers',
  'Things at the beach',
);
const anyParagraph = fc
  .array(
    fc.constantFrom(
      'Circle each word in the grid.',
      'Words can go across, down or diagonally.',
      'Hint: look closely',
      'Name: __________',
      'Solution on page 58',
      'This is the third sheet of the series, and the hardest so far.',
      'Good luck!',
      'Created with Puzzle Maker',
      '© 2024 Oak Lane School',
    ),
    { minLength: 1, maxLength: 30 },
  )
  .map((lines) => lines.join('\n'));

const bodyOf = ({ text, title = '' }) =>
  text
    .replace('\ufeff', '')
    .slice(title.length)
    .replace(/^[\r\n]+/, '');

describe('the plain reader', () => {
  it('reads the same puzzle whatever its title is', () => {
    const law = fc.property(anyPlainFile, anyTitle, (file, title) => {
      const text = `${title}\n\n${bodyOf(file)}`;
      const [read, ...others] = meaningOf(text);
      assert.deepEqual([read.rows, read.words, others], [file.rows, file.words, []]);
      assert.ok(problemCodes(text).every((code) => code === 'ambiguous-layout'));
    });
    fc.assert(law, RUNS);
  });

  it('reads the same puzzle whatever prose is added around it', () => {
    const law = fc.property(anyPlainFile, anyParagraph, anyParagraph, (file, above, below) => {
      const text = `@title Fruit\n${above}\n\n${bodyOf(file)}\n\n${below}\n`;
      assert.deepEqual(
        [meaningOf(text), problemCodes(text)],
        [meaningOf(`@title Fruit\n${bodyOf(file)}`), []],
      );
    });
    fc.assert(law, RUNS);
  });
});
