import fc from 'fast-check';
import { DIRECTIONS } from '../../../src/core/direction';
import { gridFromLetters } from '../../../src/core/grid';
import { unitsAlong } from './scan';

/** Few letters make many matches. `偁` and `A` are a multiple of 128 apart, so they share a chain. */
const ALPHABETS = ['A', 'AB', 'AAAB', 'ABC', 'AÁ偁', 'ABCDEFGH'];

/** A small grid with rules, and patterns of which many are in it, lapping or not. */
export const anySearch = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }), fc.constantFrom(...ALPHABETS))
  .chain(([rows, columns, alphabet]) =>
    fc
      .array(fc.constantFrom(...alphabet), { minLength: rows * columns, maxLength: rows * columns })
      .chain((letters) => {
        const grid = gridFromLetters(letters, columns);
        const read = fc
          .record({
            row: fc.nat(rows - 1),
            column: fc.nat(columns - 1),
            direction: fc.constantFrom(...DIRECTIONS),
            length: fc.oneof(fc.nat(8), fc.nat(50)),
          })
          .map((placement) => unitsAlong(grid, placement));
        const madeUp = fc.string({ unit: fc.constantFrom(...alphabet, 'Z'), maxLength: 4 });
        const nearMiss = fc.tuple(read, madeUp).map((parts) => parts.join(''));
        return fc.record({
          grid: fc.constant(grid),
          patterns: fc.array(fc.oneof(read, madeUp, nearMiss), { maxLength: 12 }),
          rules: fc.record({
            directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
            wrap: fc.boolean(),
          }),
        });
      }),
  );
