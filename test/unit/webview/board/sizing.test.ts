import assert from 'node:assert/strict';
import fc from 'fast-check';
import { layOut } from '../../../../src/render/layout';
import { CELL } from '../../../../src/render/spacing';
import { fitLabelled, gridSize, rulerSize } from '../../../../src/webview/board/sizing';
import { anyPicture } from '../../support/any-picture';

describe('fitting a picture to its panel', () => {
  const anyRoom = fc.record({
    width: fc.integer({ min: 100, max: 2500 }),
    height: fc.integer({ min: 100, max: 1500 }),
  });

  it('never has a label under 9 px, and scrolls only where it could shrink no further', () => {
    const law = fc.property(
      anyPicture(),
      anyRoom,
      fc.constantFrom(1, 100),
      fc.constantFrom(1, 1.25, 3),
      (picture, room, times, zoom) => {
        const [rows, columns] = [picture.grid.rows * times, picture.grid.columns * times];
        const grid = { rows, columns, cells: 'A'.repeat(rows * columns) };
        const layoutFor = (textSize) =>
          layOut(grid, picture.drawings, { ...picture.options, textSize, openLines: [] });
        const { layout, cellSize } = fitLabelled(grid, layoutFor, room, zoom);
        const scale = cellSize / CELL;
        assert.ok(layout.textSize * scale >= 9);
        const width =
          (gridSize(grid, layout).width + layout.margin * 2) * scale + rulerSize(grid, layout).width;
        assert.ok(width <= room.width || zoom > 1 || times > 1 || cellSize === 22);
      },
    );
    fc.assert(law, { seed: 1, numRuns: 300 });
  });
});
