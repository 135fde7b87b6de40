import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gridFromRows, rowTexts } from '../../../src/core/grid';
import { DIRECTION_SETS } from '../../../src/core/rules';
import { letterSpans } from '../../../src/format/grid/cell-spans';
import { writeDash } from '../../../src/format/layouts/dash';
import { LAYOUT_NAMES } from '../../../src/format/layouts/names';
import { writePlain } from '../../../src/format/layouts/plain/layout';
import { readWordList } from '../../../src/format/list/word-list';
import { parse } from '../../../src/format/parse';
import { anyPlainFile, anyScraps } from '../support/any-plain';
import { meaningOf, problemCodes } from '../support/meaning';
import { sweep } from '../support/sweep';

const RUNS = sweep(150);

const textAt = (text) => (span) => text.slice(span.start, span.end);
const cellsOf = (text, rows) =>
  rows.map((row) => letterSpans(text, row).map(textAt(text)).join('').toUpperCase());

describe('parse', () => {
  it('reads a puzzle in any mix of forms, with the right spans', () => {
    fc.assert(
      fc.property(anyPlainFile, ({ text, rows, words, title }) => {
        const { puzzles, problems, layout } = parse(text);
        assert.deepEqual(
          [layout.name, problems.map(({ message }) => message), puzzles.length],
          ['plain', [], 1],
        );
        const [{ grid, source, ...read }] = puzzles;
        assert.deepEqual([rowTexts(grid), read.words, read.title], [rows, words, title]);
        assert.deepEqual([cellsOf(text, source.rows), source.words.map(textAt(text))], [rows, words]);
      }),
      RUNS,
    );
  });

  it('survives any text, and points only at what it read', () => {
    const anyText = fc.oneof({ arbitrary: anyScraps, weight: 5 }, fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(anyText, fc.constantFrom(undefined, ...LAYOUT_NAMES), (text, layout) => {
        const { puzzles, problems } = parse(text, { layout });
        for (const { span, fixes } of [...problems, ...readWordList(text).problems]) {
          assert.ok(span.start >= 0 && span.start <= span.end && span.end <= text.length);
          fixes?.();
        }
        for (const { grid, words, source } of puzzles) {
          assert.deepEqual(source.words.map(textAt(text)), words);
          if (grid)
            assert.deepEqual(
              source.rows.map((row) => letterSpans(text, row).length),
              source.letterColumns?.map(({ length }) => length) ?? Array(grid.rows).fill(grid.columns),
            );
        }
      }),
      RUNS,
    );
  });

  const anyAwkwardPuzzle = (fewestRows) =>
    fc
      .record({
        height: fc.integer({ min: fewestRows, max: 7 }),
        width: fc.integer({ min: 1, max: 7 }),
        letters: fc.array(fc.constantFrom('A', 'B', 'C', 'Ж', 'कि'), { minLength: 49, maxLength: 49 }),
        words: fc.array(
          fc.constantFrom(
            'a',
            'A B C',
            'ABC',
            'Words',
            'word bank',
            'ice cream',
            'X-ray',
            'Mrs.',
            'and so on',
            'Find all the words.',
            'Fruit',
          ),
          { maxLength: 4 },
        ),
        title: fc.constantFrom(undefined, 'One'),
        wrap: fc.boolean(),
      })
      .map(({ height, width, letters, wrap, ...rest }) => ({
        ...rest,
        grid: gridFromRows(
          Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width).join('')),
        ),
        rules: { directions: DIRECTION_SETS.forward, wrap },
      }));

  for (const [write, fewestRows] of [
    [writePlain, 1],
    [writeDash, 2],
  ] as const) {
    it(`reads back what ${write.name} wrote, with no problem`, () => {
      fc.assert(
        fc.property(fc.array(anyAwkwardPuzzle(fewestRows), { minLength: 1, maxLength: 3 }), (puzzles) => {
          const text = write(puzzles);
          const wanted = puzzles.map(({ title, grid, words, rules }) => ({
            title,
            rows: rowTexts(grid),
            words,
            ...rules,
          }));
          assert.deepEqual([text, meaningOf(text), problemCodes(text)], [text, wanted, []]);
        }),
        RUNS,
      );
    });
  }
});
