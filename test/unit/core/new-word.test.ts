import assert from 'node:assert/strict';
import { gridFromRows } from '../../../src/core/grid';
import { newWordAlong } from '../../../src/core/new-word';
import { CONTEST_RULES } from '../../../src/core/rules';

const grid = gridFromRows(['ABCD', 'EFEH', 'ABCL', 'M.OP']);

function along(direction, row, column, length, rules = {}) {
  return newWordAlong(
    { grid, words: ['a-e-a'], rules: { ...CONTEST_RULES, ...rules } },
    { row, column, direction, length },
  );
}

describe('a new word from the grid', () => {
  it('is spelled round the edges', () => {
    assert.deepEqual(along('L', 0, 1, 7), { word: 'BADCBAD' });
  });

  it("warns of the contest's rules, and of other places", () => {
    assert.match(along('R', 0, 3, 2).warning, /3 to 100 letters; this has 2/);
    assert.match(along('R', 0, 0, 101).warning, /this has 101/);
    assert.match(along('R', 1, 0, 3).warning, /palindrome/);
    assert.deepEqual(along('R', 1, 0, 3, { contest: false }), { word: 'EFE' });
    assert.match(along('R', 0, 0, 3).warning, /2 places/);
    assert.deepEqual(
      along('R', 0, 0, 3).places.map(({ row }) => row),
      [0, 2],
    );
  });

  it('refuses a word that would not be found there, or is listed', () => {
    assert.match(along('DR', 0, 0, 3).error, /don't run down-right/);
    assert.match(along('R', 0, 2, 3, { wrap: false }).error, /don't cross the edges/);
    assert.match(along('R', 0, 0, 5, { laps: false }).error, /no cell twice/);
    assert.match(along('R', 3, 0, 3).error, /empty cell/);
    assert.match(along('D', 0, 0, 3).error, /listed already, as word 1/);
  });
});
