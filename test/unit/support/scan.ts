import { cellOfIndex } from '../../../src/core/grid';
import { cellsOf, wraps } from '../../../src/core/placement';

/** What `search` must return, found by trying every cell and direction. */
export function scanEveryCell(grid, patterns, { directions, wrap }, limit = Infinity) {
  return patterns.map((pattern) => {
    const found = grid.cells
      .split('')
      .flatMap((_, index) =>
        directions.map((direction) => ({ ...cellOfIndex(grid, index), direction, length: pattern.length })),
      )
      .filter((placement) => pattern !== '' && (wrap || !wraps(grid, placement)))
      .filter((placement) => unitsAlong(grid, placement) === pattern);
    return { count: found.length, placements: found.slice(0, limit) };
  });
}

export function unitsAlong(grid, placement) {
  return cellsOf(grid, placement)
    .map(({ row, column }) => grid.cells[row * grid.columns + column])
    .join('');
}
