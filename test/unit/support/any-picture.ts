import fc from 'fast-check';
import { DIRECTIONS } from '../../../src/core/direction';
import { roomAhead } from '../../../src/core/placement';
import { DIRECTION_SETS } from '../../../src/core/rules';
import { TEXT_SIZES } from '../../../src/render/spacing';

/** Words at random places, with numbers of one to four digits. Small grids come out very crowded. */
export function anyPicture({
  diagonals = true,
  mostWords = 40,
  size = undefined,
  firstNumbers = [1, 90, 400, 1900],
} = {}) {
  const word = fc.record({
    row: fc.nat(),
    column: fc.nat(),
    direction: fc.constantFrom(...(diagonals ? DIRECTIONS : DIRECTION_SETS.straight)),
    length: fc.oneof(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 100 })),
  });
  return fc
    .record({
      grid: size
        ? fc.constant(size)
        : fc.record({ rows: fc.integer({ min: 2, max: 12 }), columns: fc.integer({ min: 2, max: 20 }) }),
      wrap: fc.boolean(),
      textSize: fc.constantFrom(...Object.values(TEXT_SIZES)),
      firstNumber: fc.constantFrom(...firstNumbers),
      words: fc.array(word, { minLength: 1, maxLength: mostWords, size: 'max' }),
    })
    .map(({ grid, wrap, textSize, firstNumber, words }) => {
      const drawings = words.map(({ row, column, direction, length }, index) => {
        const start = { row: row % grid.rows, column: column % grid.columns };
        const most = wrap ? length : roomAhead(grid, start, direction);
        const placements = [{ ...start, direction, length: Math.min(length, most) }];
        return { word: `W${index}`, placements, label: String(firstNumber + index), colour: 'red' };
      });
      return { grid, drawings, options: { wrap, textSize } };
    });
}

/** A node and everything in it. */
export function descendants(node) {
  return typeof node === 'string' ? [] : [node, ...node.children.flatMap(descendants)];
}

export function withClass(node, name) {
  return descendants(node).filter(({ attributes }) => attributes.class?.split(' ').includes(name));
}
