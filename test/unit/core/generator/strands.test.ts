import assert from 'node:assert/strict';
import { gridFromRows } from '../../../../src/core/grid';
import { innerWordTest, solve } from '../../../../src/core/puzzle';
import { ALL_WAYS, made } from '../../support/generating';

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
          puzzle.grid.cells,
        );
        assert.deepEqual(
          matches.map(innerWordTest(puzzle.grid, matches)),
          words.map((_, index) => index === 0),
          puzzle.grid.cells,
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
