import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTION_SETS } from '../../../../src/core/rules';
import { writeGenerated } from '../../../../src/format/edits/generated';
import { analyse } from '../../../../src/language/analyse';
import { printables } from '../../../../src/language/views/printables';
import { estimateWidth } from '../../../../src/render/print/block';
import { layOutPages, noteMissingClues, printArea, wordWarnings } from '../../../../src/render/print/pages';
import { LIST_STYLES } from '../../../../src/render/printable';
import { withClass } from '../../support/any-picture';
import { FRUIT, made, square } from '../../support/generating';
import { sweep } from '../../support/sweep';

const BIRDS = ['heron', 'swift', 'blue tit'];
const CLUES = ['tall wading bird', 'fast flier', 'small and bright'];

const toPrint = (words, choices) => printables(analyse(writeGenerated(made(words, choices).puzzles)));
const nodesIn = (node) => (typeof node === 'string' ? [] : [node, ...node.children.flatMap(nodesIn)]);
const isGrid = ({ attributes }) => attributes['aria-label'] === 'Letter grid';
const textsIn = (node) =>
  typeof node === 'string' ? [node] : isGrid(node) ? [] : node.children.flatMap(textsIn);

/** What each page says outside its grids. */
function read(puzzles, options = {}) {
  return layOutPages(puzzles, options, estimateWidth).pages.map(({ shapes }) =>
    shapes.flatMap(textsIn).join(' ').replaceAll('\u00a0', ' '),
  );
}

describe('printed pages', () => {
  it('number each sheet and its key, and put up to four keys on a page', () => {
    const pages = read(toPrint(FRUIT, { count: 6, title: 'Fruit' }), { answers: true, keysPerPage: 4 });
    assert.deepEqual(
      pages.map((page) => page.match(/(?<=Fruit )\d/g).join('')),
      ['1', '2', '3', '4', '5', '6', '1234', '56'],
    );
  });

  it('keep the number of a puzzle that is printed alone', () => {
    const analysis = analyse(writeGenerated(made(FRUIT, { count: 3 }).puzzles));
    assert.match(read(printables(analysis, 1))[0], /^Word search 2 /);
  });

  it('give large keys more room, and say so', () => {
    const puzzles = toPrint(FRUIT, { count: 4, size: square(40) });
    const { pages, notes } = layOutPages(puzzles, { answers: true, keysPerPage: 4 }, estimateWidth);
    assert.equal(pages.length, 8);
    assert.match(notes[0], /too small at 4 to a page, so each page has 1 key/);
  });

  for (const [list, shown, hidden] of [
    ['words', /HERON SWIFT BLUE TIT/, /wading/],
    ['clues', /1 tall wading bird \(5\) .* 3 small and bright \(4, 3\)/, /heron/i],
    ['both', /HERON – tall wading bird/, /\(5\)/],
    ['none', /Find 3 words\./, /heron|wading/i],
  ]) {
    it(`list ${list}`, () => {
      const [page] = read(toPrint(BIRDS, { clues: CLUES }), { list });
      assert.match(page, shown);
      assert.doesNotMatch(page, hidden);
    });
  }

  it('print a word that has no clue, and say so', () => {
    const puzzles = toPrint(BIRDS, { clues: CLUES }).map((puzzle) => ({
      ...puzzle,
      clues: CLUES.with(1, undefined),
    }));
    assert.match(read(puzzles, { list: 'clues' })[0], /2 SWIFT/);
    assert.deepEqual(noteMissingClues(puzzles, { list: 'clues' }), [
      'There is no clue for "swift", so the word is printed.',
    ]);
  });

  it('mention a hidden message, and spell it out on the key alone', () => {
    const [sheet, key] = read(toPrint(FRUIT, { message: 'Well done!' }), { answers: true });
    assert.match(sheet, /hidden message of 8 letters/);
    assert.doesNotMatch(sheet, /WELL/);
    assert.match(key, /Message: WELL DONE/);
  });

  it('do not mention a message that an edit has spoilt', () => {
    const text = writeGenerated(made(['cat'], { message: 'Yum', size: { rows: 1, columns: 6 } }).puzzles);
    assert.doesNotMatch(read(printables(analyse(text.replace(/\bY\b/, 'Q'))))[0], /message/);
  });

  it('have no English on a sheet with a note', () => {
    const [page] = read(toPrint(['gato'], { title: 'Animales', note: 'Busca.\nSuerte.', message: 'Olé' }));
    assert.deepEqual(page.match(/\p{L}+/gu), ['Animales', 'Busca', 'Suerte', 'GATO']);
  });

  it('show by a diagram that words wrap, when a note takes the place of the sentence that says so', () => {
    const sheetOf = (wrap, note) =>
      read(toPrint(['gato'], { title: 'Animales', note, rules: { directions: ['R'], wrap } }))[0];
    assert.match(sheetOf(true, 'Busca.'), /Busca\. 3 4 1 2 GATO$/);
    assert.match(sheetOf(false, 'Busca.'), /Busca\. GATO$/);
    assert.match(sheetOf(true, undefined), /carry on from the opposite one\. GATO$/);
  });

  for (const shape of ['heart', undefined]) {
    it(`give the key to a ${shape ?? 'square'} the shape of its sheet, although words overlap`, () => {
      const rules = { directions: DIRECTION_SETS.straight, wrap: false };
      const puzzles = toPrint(['sun', 'sunny', 'sunset', 'rain', 'rainbow'], { shape, rules });
      const [sheet, key] = layOutPages(puzzles, { answers: true }, estimateWidth).pages.map(({ shapes }) =>
        shapes.flatMap((node) => withClass(node, 'border')),
      );
      assert.equal(key[0].attributes.d, sheet[0].attributes.d);
    });
  }

  it('never leave a clue or two alone on a page in large print', () => {
    const [puzzle] = toPrint(FRUIT);
    for (const side of [10, 15, 20]) {
      for (let count = 5; count <= 45; count++) {
        const words = Array.from({ length: count }, (_, index) => `W${index}`);
        const clues = words.map(() => 'CLUE that is long enough to need a second line in large print');
        const grid = { ...square(side), cells: 'A'.repeat(side * side), clusters: [] };
        const pages = read([{ ...puzzle, grid, words, clues }], { list: 'clues', largePrint: true });
        const counts = pages.map((page) => page.split('CLUE').length - 1);
        assert.ok(
          !counts.includes(1) && !counts.includes(2),
          `${counts.join(' + ')} clues with a grid of ${side}`,
        );
      }
    }
  });

  it('start from the right for a Hebrew list', () => {
    const [{ shapes }] = layOutPages(toPrint(['חתול', 'כלב'], { title: 'חיות' }), {}, estimateWidth).pages;
    const { attributes } = shapes.flatMap(nodesIn).find(({ children }) => children[0] === 'חיות');
    assert.deepEqual([attributes.x, attributes.direction], [printArea(undefined).width, 'rtl']);
  });

  it('lose no word and overflow no page, whatever the list, the note and the grid', () => {
    const [puzzle] = toPrint(FRUIT);
    const phrase = (most) =>
      fc
        .array(fc.stringMatching(/^[a-z]{1,30}$/), { minLength: 1, maxLength: most, size: 'max' })
        .map((parts) => parts.join(' '));
    const anyCase = fc.record({
      clues: fc.array(phrase(12), { maxLength: 150, size: 'max' }),
      title: phrase(6),
      note: fc.option(phrase(400), { nil: undefined }),
      rows: fc.integer({ min: 1, max: 60 }),
      columns: fc.integer({ min: 1, max: 60 }),
      options: fc.record({
        list: fc.constantFrom(...LIST_STYLES),
        largePrint: fc.boolean(),
        keysPerPage: fc.integer({ min: 1, max: 4 }),
        paper: fc.constantFrom('a4', 'letter', undefined),
      }),
    });
    fc.assert(
      fc.property(anyCase, ({ rows, columns, options, ...texts }) => {
        const words = texts.clues.map((_, index) => `W${index}W`);
        const grid = { rows, columns, cells: 'A'.repeat(rows * columns), clusters: [] };
        const one = {
          ...puzzle,
          ...texts,
          grid,
          words,
          matches: words.map(() => ({ count: 0, placements: [] })),
        };
        const { pages } = layOutPages([one, one], { ...options, answers: true }, estimateWidth);
        for (const { height } of pages) assert.ok(height <= printArea(options.paper).height + 0.1);
        const printed =
          pages
            .flatMap(({ shapes }) => shapes.flatMap(textsIn))
            .join(' ')
            .match(/W\d+W/g) ?? [];
        assert.equal(printed.length, words.length * (['words', 'both'].includes(options.list) ? 4 : 2));
      }),
      sweep(25),
    );
  });
});

describe('before printing', () => {
  it('a missing word and a repeated one are named, but not one that longer words repeat', () => {
    const text =
      'C A T\nC A T\n@words\ncat\nemu\n---\nS U N N Y X\nS U N S E T\n@words\nsun\nsunny\nsunset\n';
    assert.deepEqual(wordWarnings(printables(analyse(text))), [
      'cat is in grid 1 more than once.',
      'emu is listed, but is not in grid 1.',
    ]);
  });
});
