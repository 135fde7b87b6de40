import assert from 'node:assert/strict';
import { rowTexts } from '../../../../../src/core/grid';
import { solve } from '../../../../../src/core/puzzle';
import { Random } from '../../../../../src/core/random';
import { cellAtOffset, cellSpanFinder } from '../../../../../src/format/grid/cell-spans';
import { parse } from '../../../../../src/format/parse';
import { analyse } from '../../../../../src/language/analyse';
import { skippedText } from '../../../../../src/language/features/diagnostics';

const linesOf = (text) => text.replaceAll('/', '\n');
const first = (text) => parse(linesOf(text)).puzzles[0];
const counts = (text) => solve(first(text)).map(({ count }) => count);

describe('files as people have them', () => {
  for (const [what, text, code, named] of [
    ['digits for cells', '4 8 1 5/9 2 7 3/6 0 4 1//Numbers: 4815, 927', 'not-a-puzzle', /digits/],
    ['packed digits', '4815/9273/6041//481', 'not-a-puzzle', /digits/],
    ['JSON', '{"grid": ["ABC", "DEF"], "words": ["abc"]}', 'not-a-puzzle', /JSON/],
    ['HTML', '<html>/<body>/<table>', 'not-a-puzzle', /HTML/],
    ['one stray dot', 'M O T H/Z . X I/W A S P//moth', 'not-a-letter', /"\."/],
    ['a stray dot among rows that end in a mark', 'MOTH-/Z.XI-/WASP-//moth', 'not-a-letter', /"\."/],
    ['a row too few above NO_WRAP', '3 3/ABC/DEF/NO_WRAP/1/FED', 'row-count', /3 rows/],
    ['a space for a letter in the first row', 'MLQ UZD/ZAXIVQK/WASPKJX//wasp', 'row-length', /6 letters/],
    ['a space for a letter in the last row', 'ZAXIVQK/WASPKJX/PV QFXA//wasp', 'row-length', /6 letters/],
    [
      'two packed grids',
      'MOTHQ/ZXKIV/WASPK//moth/wasp//QZXKV/CATJW/DOGHF//cat/dog',
      'ambiguous-layout',
      /second grid/,
    ],
    ['ragged rows', 'QZXKVBJ/HQJ/KXMZO/PQ/RQTUVWXYZ/QWZX/JKXVBQ/ZXQ//abc', 'row-length', /Most rows/],
    ['a contest file with no puzzle count', '3 4/RDWO/ABCE/FGHI/1/WORD', 'puzzle-count', /number of puzzles/],
  ] as const) {
    it(`names one cause for ${what}`, () => {
      const { problems } = parse(linesOf(text));
      assert.deepEqual(
        problems.map((problem) => problem.code),
        [code],
      );
      assert.match(problems[0].message, named);
    });
  }

  it('reads the whole list under a huge grid', () => {
    const random = new Random(1);
    const rows = Array.from({ length: 160 }, () =>
      Array.from({ length: 160 }, () => random.pick('ABCDEFGHIJ')).join(''),
    );
    const words = rows.slice(0, 40).map((row, at) => row.slice(0, 8 + (at % 3)).toLowerCase());
    // Random words of one length, one below another, look like a second grid.
    words.splice(20, 0, ...rows.slice(40, 46).map((row) => row.slice(0, 14).toLowerCase()));
    const {
      title,
      grid,
      words: read,
    } = first(['Big', ...rows, '', 'Words:', ...words, '', 'Page 1'].join('/'));
    assert.deepEqual([title, rowTexts(grid), read], ['Big', rows, words]);
  });

  it('reads a list by its look where the grid is too large to ask', () => {
    const grid = `${'ABC'.repeat(90)}/`.repeat(270);
    const { words, clues } = first(`${grid}/Tiger: a big cat/Zebra: has stripes/The Cat in the Hat`);
    assert.deepEqual(
      [words, clues],
      [
        ['Tiger', 'Zebra', 'The Cat in the Hat'],
        ['a big cat', 'has stripes', undefined],
      ],
    );
  });

  it('wraps once under WRAP, unless a directive says otherwise', () => {
    const text = '1 3/TCA/WRAP/2/CAT/CATC';
    assert.deepEqual([counts(text)[0] > 0, counts(text)[1]], [true, 0]);
    assert.ok(counts(`@wrap on/${text}`)[1] > 0);
  });

  it('keeps WRAP as a word where the grid has it', () => {
    assert.deepEqual(first('W R A P/C A T X/WRAP/CAT').words, ['WRAP', 'CAT']);
  });

  it('finds no word across an empty cell, and ignores punctuation and vowel marks', () => {
    assert.deepEqual(counts('C A . T/. O A K//cat/ca.t/¿oak?'), [0, 0, 1]);
    assert.deepEqual(counts('ك ت ا ب/ق ل م س//كِتَاب، قَلَم'), [1, 1]);
  });

  it('finds the letters of a shape in the text', () => {
    const text = linesOf('    F/  O I L/T U N A S/  E C X/    H');
    const { source } = parse(text).puzzles[0];
    assert.equal(cellSpanFinder(text, source)({ row: 1, column: 3 }).start, text.indexOf('L'));
    assert.deepEqual(cellAtOffset(text, source, text.indexOf('C')), { row: 3, column: 2 });
  });

  it('tells the editor which text it skipped', () => {
    const text = linesOf('Pets/Name: ___//C A T/D O G//Words: cat, dog//Solution on page 58');
    const skipped = skippedText(analyse(text)).map(({ start, end }) => text.slice(start, end));
    assert.deepEqual(skipped.sort(), ['Name: ___', 'Solution on page 58', 'Words:']);
  });
});
