import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PRESETS, presetsFor } from '../../../../src/core/generator/request';
import { maskOf, SHAPE_NAMES, shapeOf } from '../../../../src/core/generator/shapes';
import { gridFromRows, rowTexts } from '../../../../src/core/grid';
import { innerWordTest, solve } from '../../../../src/core/puzzle';
import { unusedLetters } from '../../../../src/core/unused-letters';
import { ALL_WAYS, FRUIT, made, onlyPlacements, refused, square } from '../../support/generating';
import { sweep } from '../../support/sweep';

const outlineOf = (grid) => grid.cells.replace(/[^.]/g, '#');
const drawn = (...rows) => ({ rows: rows.length, columns: rows[0].length, cells: rows.join('') });
const RING = drawn('######', '######', '##..##', '##..##', '######', '######');

/** Those of the words that any of the grids spells, once its accents are taken off. */
function spelledIn(puzzles, words) {
  const plain = puzzles.map(({ grid }) =>
    gridFromRows(rowTexts(grid).map((row) => row.normalize('NFD').replace(/\p{M}/gu, ''))),
  );
  return words.filter((word) =>
    plain.some((grid) => solve({ grid, words: [word], rules: ALL_WAYS })[0].count > 0),
  );
}

describe('words inside several others', () => {
  for (const [words, counts, note] of [
    [
      ['sun', 'sunny', 'sunset'],
      [2, 1, 1],
      /"sun" lies inside "sunset" and "sunny", so it is in the grid twice/,
    ],
    [['an', 'banana'], [4, 1], /"an" lies inside "banana", so it is in the grid 4 times/],
    [['rain', 'train', 'rainbow', 'brain'], [2, 1, 1, 1], /"rain" lies inside .* twice/],
  ]) {
    it(`keeps ${words.join(', ')}, with a note and no copy besides`, () => {
      const { puzzles, notes } = made(words, { count: 20 });
      assert.match(notes.join(' '), note);
      for (const puzzle of puzzles) {
        const matches = solve(puzzle);
        assert.deepEqual(
          matches.map(({ count }) => count),
          counts,
        );
        assert.deepEqual(
          matches.map(innerWordTest(puzzle.grid, matches)),
          words.map((_, index) => index === 0),
        );
      }
    });
  }

  it('does not excuse a copy that stands alone', () => {
    const grid = gridFromRows(['SUNNY', 'XSUNX']);
    const matches = solve({ grid, words: ['sun', 'sunny'], rules: ALL_WAYS });
    assert.equal(innerWordTest(grid, matches)(matches[0]), false);
  });
});

describe('filler', () => {
  for (const [language, words, unwanted] of [
    ['Spanish', ['pato', 'cuna', 'luna', 'topo', 'culpa'], ['PUTA', 'PUTO', 'CULO']],
    ['Spanish with accents', ['pátú', 'cúñó', 'lúpá', 'tópó'], ['PUTA', 'CULO', 'CONO']],
    ['French', ['lac', 'once', 'lune'], ['CUL', 'CON']],
    ['Russian', ['хор', 'уйти', 'ухо'], ['ХУИ']],
    ['near spellings', ['fluff', 'kung', 'flu', 'quick'], ['FUC', 'FUK', 'FCK', 'FUQ']],
  ]) {
    it(`is clean in ${language}`, () => {
      const { puzzles } = made(words, { size: square(25), count: 10 });
      assert.deepEqual(spelledIn(puzzles, unwanted), []);
    });
  }

  it("avoids the user's words, with or without accents", () => {
    const { puzzles } = made(['été', 'rare'], { size: square(15), blocked: ['ter', 'àrt'] });
    assert.deepEqual(spelledIn(puzzles, ['TER', 'ART']), []);
  });

  it('is clean around a hidden message, of short foreign words too', () => {
    const message = 'Call our uncle, count all our clocks, clean our couch, or cancel a lunch';
    const { puzzles } = made(['lac', 'once', 'lune', 'clou', 'nul', 'colle'], { message, count: 4 });
    assert.deepEqual(spelledIn(puzzles, ['CUL', 'CON']), []);
  });

  it('breaks a message up where two of its words spell a blocked one between them', () => {
    const { puzzles } = made(FRUIT, { message: 'The big umbrella', blocked: ['gum'], count: 10 });
    assert.deepEqual(spelledIn(puzzles, ['GUM']), []);
  });

  it('leaves a long message room in a grid of about the usual size', () => {
    const message = 'It was the best of times, it was the worst of times, it was the age of wisdom. '.repeat(
      3,
    );
    const { puzzle } = made(FRUIT, { message, rules: PRESETS[0].rules });
    assert.ok(puzzle.grid.rows <= 19, String(puzzle.grid.rows));
  });

  it("leaves a listed word alone that holds another language's obscenity", () => {
    onlyPlacements(made(['computadora', 'conejo', 'pis'], { size: square(11) }).puzzle);
  });
});

describe('shapes', () => {
  it('are symmetrical, and have a cell in every row, at any size', () => {
    const side = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(fc.constantFrom(...SHAPE_NAMES), side, side, (name, rows, columns) => {
        for (const row of rowTexts({ ...maskOf(name, { rows, columns }), clusters: [] })) {
          assert.ok(row.includes('#'));
          assert.equal(row, [...row].reverse().join(''));
        }
      }),
      sweep(500),
    );
  });

  for (const shape of SHAPE_NAMES) {
    it(`a ${shape} is sized to fit at every level, and is known again`, () => {
      const rules = PRESETS.map((preset) => preset.rules);
      for (const puzzle of made([...FRUIT, 'passion fruit salad'], { shape, rules, message: 'Yum' })
        .puzzles) {
        assert.equal(shapeOf(puzzle.grid), shape);
        assert.equal(unusedLetters(puzzle.grid, onlyPlacements(puzzle), 3).join(''), 'YUM');
      }
    });
  }

  it('keeps a drawn shape as it is if the words fit', () => {
    const { puzzle, notes } = made(['apple', 'plum', 'fig'], { shape: RING });
    assert.deepEqual([outlineOf(puzzle.grid), notes], [RING.cells, []]);
  });

  it('enlarges a drawn shape if they do not, and says so', () => {
    const { puzzle, notes } = made(['pomegranate'], { shape: RING });
    assert.deepEqual([puzzle.grid.rows, puzzle.grid.columns], [11, 11]);
    assert.equal(rowTexts(puzzle.grid)[5][5], '.');
    assert.match(notes[0], /drawn, 6×6, so it was enlarged to 11×11/);
  });

  it('names a word that no line of the shape can hold, and a size that can', () => {
    const choices = { shape: 'diamond', rules: { directions: ['DR'], wrap: false } };
    const { reason, sizeThatFits } = refused(['banana'], { ...choices, size: square(7) });
    assert.match(reason, /No line in a shape of 7×7 is long enough for "banana"/);
    onlyPlacements(made(['banana'], { ...choices, size: sizeThatFits }).puzzle);
  });

  it('lets a word wrap round a hole', () => {
    const rules = { directions: ['R'], wrap: true };
    assert.equal(made(['plum'], { shape: drawn('##.##'), rules }).puzzle.grid.cells, 'UM.PL');
  });
});

describe('a class set', () => {
  const [easy, , hard] = PRESETS.map(({ rules }) => rules);

  it('shares its count among the levels, in one size', () => {
    const { puzzles } = made(FRUIT, { rules: [easy, hard], count: 5 });
    assert.deepEqual(
      puzzles.map(({ rules }) => rules.directions.length),
      [2, 2, 2, 8, 8],
    );
    assert.equal(new Set(puzzles.map(({ grid }) => grid.rows)).size, 1);
    puzzles.forEach(onlyPlacements);
  });

  it('refuses to leave a level out', () => {
    assert.match(refused(FRUIT, { rules: [easy, hard], count: 1 }).reason, /each of the 2 levels/);
  });

  it('keeps clues by their words, and both clues of a repeat', () => {
    const { puzzle } = made(['bat', 'owl', 'BAT', 'elk'], { clues: ['flies', undefined, 'hits', 'a deer'] });
    assert.deepEqual(
      [puzzle.words, puzzle.clues],
      [
        ['bat', 'owl', 'elk'],
        ['flies; hits', undefined, 'a deer'],
      ],
    );
  });

  it('laps no line under wrap once', () => {
    const rules = { directions: ['R'], wrap: true, laps: false };
    assert.match(refused(['thetheth'], { rules, size: square(3) }).reason, /No line/);
    assert.deepEqual(made(FRUIT, { rules }).puzzle.rules, rules);
  });
});

describe('a right-to-left list', () => {
  const HEBREW = ['חתול', 'כלב', 'ציפור'];

  it('runs left at the easy levels', () => {
    const [easy, medium] = presetsFor(HEBREW);
    assert.deepEqual([easy.rules.directions, easy.description], [['D', 'L'], 'Words run left and down.']);
    assert.deepEqual(medium.rules.directions, ['D', 'L', 'DL', 'UL']);
    assert.equal(presetsFor(FRUIT), PRESETS);
  });

  it('hides its message from the right', () => {
    const rules = { directions: ['L'], wrap: false };
    const { puzzle } = made(['כלב'], { rules, size: { rows: 1, columns: 6 }, message: 'יפה' });
    assert.equal(puzzle.grid.cells.replace('בלכ', ''), 'הפי');
    assert.equal(unusedLetters(puzzle.grid, onlyPlacements(puzzle)).join(''), 'יפה');
  });
});
