import assert from 'node:assert/strict';
import { credit, NO_PROGRESS } from '../../../../src/core/game/progress';
import { NONE_LIT, toggleLetter } from '../../../../src/core/game/selection';
import { cell, gamesOf, spellings } from '../../support/games';

/** Clicks these columns of the first row. */
function click(columns, text = 'LNOMADIC\nXXXXXXXX\n@words\nNOMAD, NOMADIC') {
  const { hunt } = gamesOf(text);
  let [lit, progress] = [NONE_LIT, NO_PROGRESS];
  for (const column of columns) {
    const toggled = toggleLetter(hunt, progress, lit, cell(0, column));
    [lit, progress] = [toggled.lit, credit(progress, toggled.finds)];
  }
  return { found: spellings([...progress.found.values()]), lit: lit.cells.map(({ column }) => column) };
}

describe('toggleLetter', () => {
  it('turns letters on and off', () => {
    assert.deepEqual(click([1, 2, 3, 2]), { found: [], lit: [1, 3] });
  });

  it('checks an unbroken run, lit in any order, and then puts it out', () => {
    assert.deepEqual(click([3, 1, 2, 5]), { found: [], lit: [3, 1, 2, 5] });
    assert.deepEqual(click([3, 1, 2, 5, 4]), { found: ['NOMAD'], lit: [] });
  });

  it('lets a word go on to a longer one', () => {
    assert.deepEqual(click([1, 2, 3, 4, 5, 6, 7]), { found: ['NOMAD', 'NOMADIC'], lit: [] });
  });

  it('takes two letters with none lit between them for a first and a last', () => {
    assert.deepEqual(click([7, 0]).found.sort(), ['NOMAD', 'NOMADIC']);
    assert.deepEqual(click([3, 7, 0]).found, []);
  });

  it('runs round the edge only if the puzzle wraps', () => {
    const text = 'NEXBO\nBONEX\n@words\nBONE';
    assert.deepEqual(click([3, 4, 0, 1], `@wrap on\n${text}`).found, ['BONE']);
    assert.deepEqual(click([3, 4, 0, 1], text).found, []);
  });
});
