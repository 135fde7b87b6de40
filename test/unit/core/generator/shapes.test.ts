import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PRESETS } from '../../../../src/core/generator/request';
import { maskOf, SHAPE_NAMES, shapeOf } from '../../../../src/core/generator/shapes';
import { rowTexts } from '../../../../src/core/grid';
import { unusedLetters } from '../../../../src/core/unused-letters';
import { FRUIT, made, onlyPlacements, refused, square } from '../../support/generating';
import { sweep } from '../../support/sweep';

const outlineOf = (grid) => grid.cells.replace(/[^.]/g, '#');
const drawn = (...rows) => ({ rows: rows.length, columns: rows[0].length, cells: rows.join('') });
const RING = drawn('######', '######', '##..##', '##..##', '######', '######');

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
        assert.equal(shapeOf(puzzle.grid), shape, puzzle.grid.cells);
        assert.equal(
          unusedLetters(puzzle.grid, onlyPlacements(puzzle), 3).join(''),
          'YUM',
          puzzle.grid.cells,
        );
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
