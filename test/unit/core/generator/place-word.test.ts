import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTIONS } from '../../../../src/core/direction';
import { placeWord } from '../../../../src/core/generator/place-word';
import { gridFromRows, rowTexts, withChanges } from '../../../../src/core/grid';
import { FRUIT, made, onlyPlacements } from '../../support/generating';
import { sweep } from '../../support/sweep';

/** Places the last of the words, running right, and returns the rows. */
function placed(rows, words, { wrap = false, ...options } = {}) {
  const grid = gridFromRows(rows.split(' '));
  const changes = placeWord({ grid, words, rules: { directions: ['R'], wrap } }, words.at(-1), options);
  return changes && rowTexts(withChanges(grid, changes)).join(' ');
}

describe('placeWord', () => {
  it('changes the fewest cells', () => {
    assert.equal(placed('DQQQ QDQG QQQQ', ['dog']), 'DQQQ QDOG QQQQ');
  });

  it("shares another word's letters, but never changes them", () => {
    assert.equal(placed('DOTQQ', ['dot', 'toe']), 'DOTOE');
    assert.equal(placed('DOTQ QQQQ', ['dot', 'dog']), 'DOTQ DOGQ');
    assert.equal(placed('DOTQ', ['dot', 'dog']), undefined);
  });

  it('makes no second copy of any word, and no blocked word', () => {
    assert.equal(placed('DOQO DQQQ GOQQ', ['go', 'dog']), 'DOQO DOGQ GOQQ');
    assert.equal(placed('DOQUM QQQQQ', ['dog'], { blocked: ['gum'] }).includes('GUM'), false);
  });

  it('leaves a hidden message alone', () => {
    assert.equal(placed('DOIT QQQQ', ['dog'], { message: 'Do it' }), 'DOIT DOGQ');
  });

  it('wraps and laps when the rules allow', () => {
    assert.equal(placed('GQQDQ', ['dog'], { wrap: true }), 'GQQDO');
    assert.equal(placed('TQE', ['thethet'], { wrap: true }), 'THE');
    assert.equal(placed('TQE', ['thethat'], { wrap: true }), undefined);
  });

  it('spells the word as the grid does, and adds letters that the grid lacks', () => {
    assert.equal(placed('CAQQ', ['café']), 'CAFE');
    assert.equal(placed('CAQQÉ', ['café']), 'CAFÉÉ');
    assert.equal(placed('कमल', ['भारत']), 'भारत');
    assert.equal(placed('QQQQ', ['r2d2']), undefined);
  });

  it('leaves the other words where they are, under any rules', () => {
    const anyRules = fc.record({
      directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
      wrap: fc.boolean(),
    });
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const { puzzle } = made(FRUIT, { rules, seed, size: { rows: 12, columns: 13 } });
        const longer = { ...puzzle, words: [...FRUIT, 'kiwi'] };
        const grid = withChanges(puzzle.grid, placeWord(longer, 'kiwi'));
        assert.deepEqual(onlyPlacements({ ...longer, grid }).slice(0, -1), onlyPlacements(puzzle));
      }),
      sweep(12),
    );
  });
});
