import assert from 'node:assert/strict';
import { affordablePlacements, withPlacements } from '../../../src/cli/operations';
import { solve } from '../../../src/core/puzzle';
import { analyse } from '../../../src/language/analyse';

const GRID = `${'A'.repeat(20)}\n`.repeat(20);

describe('the placements in JSON', () => {
  it("are each word's first thousand, though a long list's analysis keeps fewer", () => {
    const [puzzle] = analyse(`${GRID}@words\nAA\n${'B\n'.repeat(2000)}`).puzzles;
    assert.ok(puzzle.matches[0].placements.length < 1000);
    assert.deepEqual(withPlacements(puzzle, affordablePlacements([puzzle])).matches, solve(puzzle, 1000));
  });

  it('are shared out when there are too many in all', () => {
    const [puzzle] = analyse(`${GRID}@words\nAA\nAAA\n${'A'.repeat(20)}\nB\n`).puzzles;
    const limit = affordablePlacements([puzzle], 500);
    const listed = withPlacements(puzzle, limit).matches.map(({ placements }) => placements.length);
    assert.deepEqual(listed, [208, 208, 84, 0]);
  });
});
