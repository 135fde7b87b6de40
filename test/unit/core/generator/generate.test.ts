import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findBlockedWords } from '../../../../src/core/blocked-words';
import { DIRECTIONS } from '../../../../src/core/direction';
import { generate } from '../../../../src/core/generator/generate';
import { isRefusal, PRESETS } from '../../../../src/core/generator/request';
import { rowTexts } from '../../../../src/core/grid';
import { wordKey } from '../../../../src/core/letters';
import { wraps } from '../../../../src/core/placement';
import { innerWordTest, solve } from '../../../../src/core/puzzle';
import { Random } from '../../../../src/core/random';
import { DIRECTION_SETS } from '../../../../src/core/rules';
import { unusedLetters } from '../../../../src/core/unused-letters';
import { FRUIT, made, onlyPlacements, refused, requestFor, square } from '../../support/generating';
import { sweep } from '../../support/sweep';

const WRAPPING = { directions: DIRECTION_SETS.straight, wrap: true };

function nonsenseWords(count, length) {
  const random = new Random(1);
  return Array.from({ length: count }, () =>
    Array.from({ length }, () => random.pick('etaoinshrdlu')).join(''),
  );
}

const anyRequest = fc
  .constantFrom([...'abcd'], [...'etaoinshrdlu'], [...'nñaáßs'], [...'αβγδεά'], ['क', 'क्षि', 'मा', 'त', 'स्ते'])
  .chain((letters) => {
    const word = (minLength, maxLength) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
    const side = fc.integer({ min: 1, max: 9 });
    return fc.record({
      words: fc.array(word(2, 6), { minLength: 1, maxLength: 6 }),
      rules: fc.record({ directions: fc.subarray([...DIRECTIONS], { minLength: 1 }), wrap: fc.boolean() }),
      size: fc.option(fc.record({ rows: side, columns: side }), { nil: undefined, freq: 2 }),
      blocked: fc.array(word(2, 3), { maxLength: 2 }),
      message: fc.constantFrom(undefined, 'Go, Jo!'),
      seed: fc.maxSafeNat(),
    });
  });

describe('generate', () => {
  it('under any rules, has every word once, unless inside others, and no blocked word, or names a size that does', () => {
    let madeCount = 0;
    fc.assert(
      fc.property(anyRequest, (request) => {
        const result = generate(request);
        if (isRefusal(result) && !result.sizeThatFits) return;
        const { puzzle } = made(
          request.words,
          isRefusal(result) ? { ...request, size: result.sizeThatFits } : request,
        );
        assert.deepEqual(puzzle.words.map(wordKey), [...new Set(request.words.map(wordKey))]);
        const matches = solve(puzzle);
        const isInner = innerWordTest(puzzle.grid, matches);
        onlyPlacements({ ...puzzle, words: puzzle.words.filter((_, index) => !isInner(matches[index])) });
        const placements = matches.flatMap((word) => word.placements);
        assert.deepEqual(findBlockedWords(puzzle, request.blocked), []);
        if (request.message) assert.equal(unusedLetters(puzzle.grid, placements, 4).join(''), 'GOJO');
        madeCount++;
      }),
      sweep(50),
    );
    assert.ok(madeCount > 30);
  }).timeout(60_000);

  it('gives each seed its own puzzle, and each of several puzzles the next seed', () => {
    const { puzzles } = made(FRUIT, { seed: 5, count: 2 });
    assert.deepEqual(puzzles, [made(FRUIT, { seed: 5 }).puzzle, made(FRUIT, { seed: 6 }).puzzle]);
    assert.notEqual(puzzles[0].grid.cells, puzzles[1].grid.cells);
  });

  it('makes the same grid from a seed on every machine', () => {
    const words = ['apple', 'cherry', 'grape', 'lemon', 'mango', 'plum'];
    const { puzzle } = made(words, { seed: 7, size: square(7), message: 'Yum' });
    assert.equal(puzzle.grid.cells, 'YUMOEGECEAPPLEEHAMYROPREOUGHGPCRNLAPLRARPPNOMELYP');
  });

  it('reports progress that rises to the end', () => {
    const fractions = [];
    generate(requestFor(FRUIT, { count: 4 }), ({ fraction }) => fractions.push(fraction));
    assert.deepEqual(fractions, [0.25, 0.5, 0.75, 1]);
  });

  describe('placing', () => {
    for (const { name, rules } of PRESETS) {
      it(`spreads the directions evenly with the ${name} preset`, () => {
        const placements = onlyPlacements(made(nonsenseWords(16, 5), { rules, size: square(15) }).puzzle);
        const uses = rules.directions.map(
          (way) => placements.filter(({ direction }) => direction === way).length,
        );
        assert.deepEqual(new Set(uses), new Set([16 / rules.directions.length]));
      });
    }

    it('wraps a fair share of the words, in a large grid too', () => {
      for (const size of [square(10), square(40)]) {
        const placements = onlyPlacements(made(FRUIT, { rules: WRAPPING, size }).puzzle);
        const wrapping = placements.filter((placement) => wraps(size, placement)).length;
        assert.ok(wrapping >= 3 && wrapping <= 6, `${wrapping} wrap`);
      }
    });

    it('lets a word lap its line, or wind along a diagonal', () => {
      onlyPlacements(made(['thethethetheth'], { rules: WRAPPING, size: square(3) }).puzzle);
      const rules = { directions: DIRECTIONS, wrap: true };
      onlyPlacements(made(['watermelon'], { rules, size: { rows: 3, columns: 4 } }).puzzle);
    });

    it('fills a grid to the last cell, and packs more letters than cells', () => {
      onlyPlacements(made(['cat', 'dog', 'pig'], { size: square(3) }).puzzle);
      onlyPlacements(made(nonsenseWords(22, 5), { size: square(10) }).puzzle);
    });

    it('chooses a square that holds the longest word and leaves room', () => {
      assert.equal(made(FRUIT).puzzle.grid.rows, 10);
      assert.equal(made(['hippopotamus', 'cat']).puzzle.grid.columns, 12);
    });
  });

  describe('words', () => {
    it('keeps a phrase whole, and the first spelling of a repeat', () => {
      const { puzzle, notes } = made(['Ice cream', 'level', 'ICE-CREAM']);
      assert.deepEqual(puzzle.words, ['Ice cream', 'level']);
      assert.deepEqual(
        onlyPlacements(puzzle).map(({ length }) => length),
        [8, 5],
      );
      assert.deepEqual(notes, ['"Ice cream" is in the list more than once, and is kept once.']);
    });

    it('finds a word inside another there, backwards too if words may run so', () => {
      const words = ['erbium', 'terbium', 'stop', 'pots'];
      const { puzzle, notes } = made(words);
      onlyPlacements(puzzle);
      assert.deepEqual(notes, [
        '"erbium" lies inside "terbium", and is found there.',
        '"pots" lies inside "stop", and is found there.',
      ]);
      assert.equal(made(words, { rules: PRESETS[0].rules }).notes.length, 1);
    });

    it('overlaps two words on a third that lies inside both', () => {
      const { puzzle, notes } = made(['rain', 'train', 'rainbow']);
      onlyPlacements(puzzle);
      assert.deepEqual(notes, [
        '"rain" lies inside "train" and "rainbow", which overlap, and is found there.',
      ]);
    });

    it('tells letters apart as the solver does', () => {
      onlyPlacements(made(['caña', 'cana', 'Maße', 'Masse', 'İzmir', 'iyi', 'ılık']).puzzle);
    });
  });

  describe('filler', () => {
    it("is weighted like the words' letters", () => {
      const { cells } = made(['ααααααβγ', 'δεαααααα'], { size: square(30) }).puzzle.grid;
      assert.match(cells, /^[ΑΒΓΔΕ]+$/);
      assert.ok(cells.split('Α').length > cells.split('Β').length * 5);
    });

    it('takes more letters of the same script when the words have too few', () => {
      for (const [word, script] of [
        ['ab', 'Latin'],
        ['да', 'Cyrillic'],
        ['ねこ', 'Hiragana'],
        ['אב', 'Hebrew'],
      ]) {
        const { puzzle } = made([word], { size: square(12) });
        onlyPlacements(puzzle);
        assert.match(puzzle.grid.cells, new RegExp(`^\\p{Script=${script}}+$`, 'u'));
        assert.ok(new Set(puzzle.grid.cells).size > 5);
      }
    });

    it('spells no blocked word, but leaves one inside a listed word', () => {
      const blocked = ['an', 'el', 'ep', 'or'];
      const { puzzle } = made(FRUIT, { blocked, size: square(9) });
      onlyPlacements(puzzle);
      assert.deepEqual(findBlockedWords(puzzle, blocked), []);
    });
  });

  describe('a message', () => {
    it('is broken up where it would spell a listed word', () => {
      const { puzzle } = made(FRUIT, { message: 'A plum, a peach!', size: square(14) });
      assert.equal(unusedLetters(puzzle.grid, onlyPlacements(puzzle), 11).join(''), 'APLUMAPEACH');
    });

    it('may hold a blocked word of its own', () => {
      const { puzzle } = made(['ox'], { message: 'legume', blocked: ['gum'], size: square(20) });
      assert.match(rowTexts(puzzle.grid)[0], /^LEGUME/);
    });
  });

  describe('refuses', () => {
    it('a word that is too long, keeping the side that was large enough', () => {
      assert.deepEqual(
        refused(['elephant', 'cat'], {
          size: { rows: 3, columns: 9 },
          rules: { directions: ['D'], wrap: false },
        }),
        {
          reason: 'No line in a grid of 3×9 is long enough for "elephant". Everything fits in 8×9.',
          misfits: ['elephant'],
          sizeThatFits: { rows: 8, columns: 9 },
        },
      );
    });

    it('a list that is too full', () => {
      const { reason, misfits } = refused(['abc', 'def', 'ghi', 'jkl'], { size: square(3) });
      assert.equal(reason, `Found no room for "${misfits[0]}" in a grid of 3×3. Everything fits in 4×4.`);
    });

    for (const [what, words, choices, reason] of [
      [
        'a message that leaves no room',
        ['cat'],
        { message: 'well done', size: square(3) },
        /"cat" beside the message/,
      ],
      ['a message that must spell a word', ['a'], { message: 'ha' }, /no way to hide the message/],
      ['a number in a message', ['cat'], { message: 'room 12' }, /spell out the 12/],
      ['a message with no letters', ['cat'], { message: '?!' }, /no letters to hide/],
      [
        'a block list that allows no letter',
        ['ab'],
        { blocked: [...'abcdefghijklmnopqrstuvwxyz'] },
        /no way to fill/,
      ],
      ['an empty list', [], {}, /no words/],
      ['a word that is not letters', ['r2d2', '--'], {}, /can't hold "r2d2" and "--"/],
      ['a size with no cells', ['cat'], { size: square(0) }, /at least one row/],
      [
        'too many cells',
        ['cat'],
        { size: square(1000), count: 5 },
        /5,000,000 cells; the limit is 4,000,000/,
      ],
      ['too many letters', Array(50_001).fill('apple'), {}, /250,005 letters/],
    ]) {
      it(what, () => assert.match(refused(words, choices).reason, reason));
    }
  });
});
