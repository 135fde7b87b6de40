import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTIONS } from '../../../src/core/direction';
import { cellsOf, edgeCrossings, wraps } from '../../../src/core/placement';
import { drawWords } from '../../../src/render/draw-words';
import { assignLanes } from '../../../src/render/lanes';
import { numberLetters } from '../../../src/render/letter-order';
import { strokesOf } from '../../../src/render/strokes';
import { toMarkup } from '../../../src/render/svg';

const GRID = { rows: 3, columns: 7 };
const LAPPING = { row: 2, column: 4, direction: 'U', length: 14 };

const anyPlacement = fc.record({
  row: fc.nat(GRID.rows - 1),
  column: fc.nat(GRID.columns - 1),
  direction: fc.constantFrom(...DIRECTIONS),
  length: fc.integer({ min: 1, max: 50 }),
});

function texts(nodes) {
  return Array.from(
    nodes
      .map(toMarkup)
      .join('')
      .matchAll(/>([^<]+)</g),
    ([, text]) => text,
  );
}

describe('drawing words', () => {
  it('cuts a placement into strokes that never wrap and cover its cells in order', () => {
    const law = fc.property(anyPlacement, (placement) => {
      const strokes = strokesOf(GRID, placement);
      assert.deepEqual(
        strokes.flatMap((stroke) => cellsOf(GRID, stroke)),
        cellsOf(GRID, placement),
      );
      assert.ok(strokes.every((stroke) => !wraps(GRID, stroke)));
      assert.equal(strokes.filter(({ leaves }) => leaves).length, edgeCrossings(GRID, placement));
    });
    fc.assert(law, { seed: 1 });
  });

  it('puts words along each other in different lanes, the longest outermost, and lets crossing ones be', () => {
    const along = [
      { row: 0, column: 1, direction: 'R', length: 3 },
      { row: 0, column: 0, direction: 'L', length: 9 },
      { row: 0, column: 2, direction: 'D', length: 3 },
    ];
    assert.deepEqual(assignLanes(GRID, along), [1, 0, undefined]);
  });

  it('says how often a word laps, and numbers each turn of its cells', () => {
    const drawing = { word: 'THETHETHETHETH', placements: [LAPPING], colour: 'red', label: '2' };
    assert.deepEqual(texts(drawWords(GRID, [drawing])), ['×4', '2']);
    assert.deepEqual(texts(numberLetters(GRID, LAPPING)), ['1,4,7,10,13', '2,5,8,11,14', '3,6,9,12']);
  });

  it('gives one group a word, with an arrowhead for each placement', () => {
    const law = fc.property(fc.array(anyPlacement, { minLength: 1, maxLength: 6 }), (placements) => {
      const markup = drawWords(GRID, [{ word: 'A', placements, colour: 'red', label: '1' }])
        .map(toMarkup)
        .join('');
      assert.equal(markup.match(/data-word/g).length, 1);
      assert.equal(markup.match(/arrowhead/g).length, placements.length);
      assert.doesNotMatch(markup, /NaN|undefined/);
    });
    fc.assert(law, { seed: 1 });
  });
});
