import type { Grid } from '../../core/grid';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Above this, only the cells in view are in the document. */
const ALL_CELLS_LIMIT = 2500;
/** In pixels. A grid that can't fit at the smallest size scrolls. */
const CELL_SIZE = { smallest: 12, ofLargeGrid: 26, largestFit: 68, largest: 160 };
/** Browsers can't lay out anything longer. */
const LONGEST_SIDE = 30_000_000;

export function isLarge(grid: Grid): boolean {
  return grid.cells.length > ALL_CELLS_LIMIT;
}

/** The width of the row numbers, and the height of the column numbers. */
export function rulerSize({ rows }: Grid): Size {
  return { width: 8 + 7 * String(rows).length, height: 16 };
}

/** A cell's side in whole pixels. At a zoom of 1 the grid, its margin and its numbers just fit the room. */
export function cellSizeFor(grid: Grid, margin: number, room: Size, zoom: number): number {
  const ruler = rulerSize(grid);
  const fit = Math.min(
    (room.width - ruler.width - 1) / (grid.columns + margin * 2),
    (room.height - ruler.height - 1) / (grid.rows + margin * 2),
    CELL_SIZE.largestFit,
  );
  const base = Math.max(fit, isLarge(grid) ? CELL_SIZE.ofLargeGrid : CELL_SIZE.smallest);
  return Math.floor(
    Math.min(base * zoom, CELL_SIZE.largest, LONGEST_SIDE / Math.max(grid.rows, grid.columns)),
  );
}
