import assert from 'node:assert/strict';
import fc from 'fast-check';
import { edgeCrossings } from '../../../../src/core/placement';
import { analyse } from '../../../../src/language/analyse';
import { viewPuzzle } from '../../../../src/language/views/puzzle-view';
import { drawEmphasis, drawWords } from '../../../../src/render/draw-words';
import { layoutMaker } from '../../../../src/render/layout';
import { CELL } from '../../../../src/render/spacing';
import { fitLabelled, gridSize, rulerSize } from '../../../../src/webview/board/sizing';
import { anyPicture, descendants } from '../../support/any-picture';
import { fixture } from '../../support/fixtures';
import { sweep } from '../../support/sweep';

/** What the board gets of a pane 490 px wide, with a scroll bar, at the least height that the page gives it. */
const SMALLEST_PANEL = { width: 472, height: 300 };
const LAPTOP_PANEL = { width: 482, height: 351 };

function fit({ grid: size, drawings, options: { wrap } }, panel, zoom = 1) {
  const grid = { ...size, cells: 'A'.repeat(size.rows * size.columns) };
  const makeLayout = layoutMaker(grid, drawings);
  const source = (textSize, room) => makeLayout({ wrap, textSize, room });
  const { layout, cellSize } = fitLabelled(grid, source, panel, zoom);
  const scale = cellSize / CELL;
  const pixels = (side) =>
    gridSize(grid, layout)[side] * scale +
    Math.ceil(layout.margin * scale) * 2 +
    rulerSize(grid, layout.folds)[side];
  const isWhole = pixels('width') <= panel.width && pixels('height') <= panel.height;
  return { layout, cellSize, isWhole, labelPixels: layout.textSize * scale };
}

function textsIn(group) {
  return descendants(group).flatMap(({ tag, children }) => (tag === 'text' ? children : []));
}

function crowdedPicture(index) {
  const { grid, words } = viewPuzzle(analyse(fixture('contest', 'crowded.wsp')), index).picture;
  const drawings = words.map((word, at) => ({ ...word, label: String(at + 1) }));
  return { grid, drawings, options: { wrap: true } };
}

describe('fitting a picture to its panel', () => {
  const anyPanel = fc.record({
    width: fc.integer({ min: 100, max: 2500 }),
    height: fc.integer({ min: 100, max: 1500 }),
  });
  const anyLargerPanel = fc.oneof(
    fc.constantFrom(SMALLEST_PANEL, LAPTOP_PANEL),
    anyPanel.filter(({ width, height }) => width >= SMALLEST_PANEL.width && height >= SMALLEST_PANEL.height),
  );
  /** Up to 12×20, and as often as not exactly that, with from a few words to 400, of three letters or more. */
  const anyContestPicture = fc
    .tuple(fc.constantFrom(10, 40, 400), fc.constantFrom(undefined, { rows: 12, columns: 20 }))
    .chain(([mostWords, size]) => anyPicture({ diagonals: false, mostWords, size, firstNumbers: [1] }))
    .map((picture) => ({
      ...picture,
      drawings: picture.drawings.filter(({ placements }) => placements[0].length >= 3),
    }));

  it('shows a grid of contest size whole in a pane 490 px wide, with readable letters and numbers', () => {
    const law = fc.property(anyContestPicture, anyLargerPanel, (picture, panel) => {
      const { cellSize, isWhole, labelPixels } = fit(picture, panel);
      assert.deepEqual([isWhole, cellSize >= 18, labelPixels >= 9], [true, true, true]);
    });
    fc.assert(law, { ...sweep(200), endOnFailure: true });
  });

  it('gives each word its number, in the picture or when it is singled out, and counts those that are folded', () => {
    const law = fc.property(anyContestPicture, anyLargerPanel, (picture, panel) => {
      const { grid, drawings } = picture;
      const { layout } = fit(picture, panel);
      for (const [index, drawn] of drawWords(grid, drawings, layout).entries()) {
        const { label, placements } = drawings[index];
        const texts = textsIn(layout.hidden.has(index) ? drawEmphasis(grid, drawings, index, layout) : drawn);
        const wraps = edgeCrossings(grid, placements[0]);
        assert.ok(texts.includes(label), `the number of word ${label}`);
        assert.ok(wraps < 2 || texts.includes(`×${wraps}`), `the wraps of word ${label}`);
      }
      assert.equal(
        layout.folds.reduce((sum, { more }) => sum + more, 0),
        layout.hidden.size,
      );
    });
    // Shrinking hundreds of words would take many minutes.
    fc.assert(law, { ...sweep(60), endOnFailure: true });
  });

  it('folds no word of the crowded sample away on a laptop, and keeps their numbers when zoomed out', () => {
    for (const index of [0, 1, 2, 3]) {
      const picture = crowdedPicture(index);
      for (const zoom of [1, 0.8, 0.64, 0.4]) {
        const groups = drawWords(picture.grid, picture.drawings, fit(picture, LAPTOP_PANEL, zoom).layout);
        const unnumbered = picture.drawings.filter(({ label }, at) => !textsIn(groups[at]).includes(label));
        assert.deepEqual(unnumbered, [], `puzzle ${index + 1} at ${zoom}`);
      }
    }
  });

  it('never has a label under 9 px, whatever the grid, the panel and the zoom', () => {
    const anyZoom = fc.constantFrom('whole', 0.4, 0.8, 1, 1.25, 6);
    const law = fc.property(
      anyPicture(),
      anyPanel,
      fc.constantFrom(1, 100),
      anyZoom,
      (picture, panel, times, zoom) => {
        const grid = { rows: picture.grid.rows * times, columns: picture.grid.columns * times };
        assert.ok(fit({ ...picture, grid }, panel, zoom).labelPixels >= 9);
      },
    );
    fc.assert(law, sweep(200));
  });

  it('scrolls a larger grid rather than shrink it, until it is asked to fit', () => {
    const picture = { ...crowdedPicture(0), grid: { rows: 20, columns: 28 } };
    const [usual, whole] = [1, 'whole'].map((zoom) => fit(picture, LAPTOP_PANEL, zoom));
    assert.deepEqual([usual.isWhole, usual.cellSize, whole.isWhole], [false, 18, true]);
  });
});
