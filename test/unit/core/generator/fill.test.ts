import assert from 'node:assert/strict';
import { PRESETS } from '../../../../src/core/generator/request';
import { gridFromRows, rowTexts } from '../../../../src/core/grid';
import { solve } from '../../../../src/core/puzzle';
import { ALL_WAYS, FRUIT, made, onlyPlacements, square } from '../../support/generating';

/** Those of the words that any of the grids spells, once its accents are taken off. */
function spelledIn(puzzles, words) {
  const plain = puzzles.map(({ grid }) =>
    gridFromRows(rowTexts(grid).map((row) => row.normalize('NFD').replace(/\p{M}/gu, ''))),
  );
  return words.filter((word) =>
    plain.some((grid) => solve({ grid, words: [word], rules: ALL_WAYS })[0].count > 0),
  );
}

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
