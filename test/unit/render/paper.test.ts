import assert from 'node:assert/strict';
import { gridFromRows } from '../../../src/core/grid';
import { gridPicture } from '../../../src/render/grid-picture';
import { drawPaper } from '../../../src/render/paper';
import { EVEN_SPACING } from '../../../src/render/spacing';
import { descendants } from '../support/any-picture';

function pathOf(nodes, name) {
  return nodes.find(({ attributes }) => attributes.class === name).attributes.d;
}

describe('the paper', () => {
  const corner = gridFromRows(['A.', 'BC']);

  it("follows a grid's shape with its border, and rules only between letters", () => {
    const paper = drawPaper(corner, EVEN_SPACING);
    assert.equal(pathOf(paper, 'border'), 'M0 0L40 0M40 40L80 40M0 80L80 80M0 0L0 80M40 0L40 40M80 40L80 80');
    assert.equal(pathOf(paper, 'ruling'), 'M0 40L40 40M40 40L40 80');
  });

  it('prints nothing in an empty cell', () => {
    const { shapes } = gridPicture({ grid: corner, rules: { wrap: false }, words: [], matches: [] }, {});
    const texts = shapes.flatMap(descendants).filter(({ tag }) => tag === 'text');
    assert.deepEqual(
      texts.map(({ children }) => children[0]),
      ['A', 'B', 'C'],
    );
  });

  it('rules only the part of a large grid that is in view', () => {
    const large = gridFromRows(Array(500).fill('A'.repeat(500)));
    const area = { rows: { from: 100, to: 101 }, columns: { from: 200, to: 201 } };
    assert.equal(pathOf(drawPaper(large, EVEN_SPACING, area), 'ruling').match(/M/g).length, 4);
  });
});
