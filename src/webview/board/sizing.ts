import type { Grid } from '../../core/grid';
import type { Size } from '../../render/geometry';
import { EVEN_LAYOUT, type Layout } from '../../render/layout';
import { CELL, MARGINS, TEXT_SIZES } from '../../render/spacing';

/** A picture with labels has a layout for each size of their text. */
export type LayoutForText = (textSize: number) => Layout;

export interface Fit {
  readonly layout: Layout;
  /** A cell's side in whole pixels. */
  readonly cellSize: number;
}

/** Above this, only the cells in view are in the document. */
const ALL_CELLS_LIMIT = 2500;
/** In pixels. A smaller label can't be read. */
export const LABEL_PIXELS = { least: 9, comfortable: 10 };
/** In pixels. A grid that can't fit at the smallest size scrolls. */
const CELL_SIZE = {
  smallest: 12,
  smallestWithLabels: Math.ceil((LABEL_PIXELS.least * CELL) / TEXT_SIZES.largest),
  ofLargeGrid: 26,
  largestFit: 68,
  largest: 160,
};
/** A few steps, so that a panel being resized is seldom drawn again. */
const TEXT_STEPS = [TEXT_SIZES.smallest, TEXT_SIZES.usual, 14.5, TEXT_SIZES.largest];
/** Browsers can't lay out anything longer. */
const LONGEST_SIDE = 30_000_000;

export function isLarge(grid: Grid): boolean {
  return grid.cells.length > ALL_CELLS_LIMIT;
}

/** In pixels: the width of the row numbers and their buttons, and the height of the column numbers. */
export function rulerSize({ rows }: Grid, { folds }: Layout): Size {
  const forButtons = folds.filter(({ axis }) => axis === 'rows').map(({ more }) => `+${more}`.length + 0.5);
  return { width: Math.ceil(6 + 7 * Math.max(String(rows).length, ...forButtons)), height: 17 };
}

/** In picture units, without the margin. */
export function gridSize(grid: Grid, { rows, columns }: Layout): Size {
  return { width: columns.startOf(grid.columns), height: rows.startOf(grid.rows) };
}

function cellToFill(grid: Grid, layout: Layout, room: Size): number {
  const [ruler, size] = [rulerSize(grid, layout), gridSize(grid, layout)];
  const along = (side: keyof Size): number =>
    ((room[side] - ruler[side] - 1) * CELL) / (size[side] + layout.margin * 2);
  return Math.min(along('width'), along('height'), CELL_SIZE.largestFit);
}

function zoomed(grid: Grid, layout: Layout, base: number, zoom: number): number {
  const { width, height } = gridSize(grid, layout);
  const size = Math.max(base, isLarge(grid) ? CELL_SIZE.ofLargeGrid : CELL_SIZE.smallest) * zoom;
  return Math.floor(Math.min(size, CELL_SIZE.largest, (LONGEST_SIDE * CELL) / Math.max(width, height)));
}

/** At a zoom of 1 the grid, its margin and its numbers just fit the room. */
export function fitPlain(grid: Grid, wrap: boolean, room: Size, zoom: number): Fit {
  const layout = wrap ? EVEN_LAYOUT : UNWRAPPED_LAYOUT;
  return { layout, cellSize: zoomed(grid, layout, cellToFill(grid, layout, room), zoom) };
}

const UNWRAPPED_LAYOUT: Layout = { ...EVEN_LAYOUT, margin: MARGINS.plain };

/** As `fitPlain`, but labels grow beside the cells as those shrink, and then the picture scrolls. */
export function fitLabelled(grid: Grid, layoutFor: LayoutForText, room: Size, zoom: number): Fit {
  const textFor = (cellSize: number): number =>
    TEXT_STEPS.find((size) => (size * cellSize) / CELL >= LABEL_PIXELS.comfortable) ?? TEXT_SIZES.largest;
  const baseFor = (textSize: number): number =>
    Math.max(Math.floor(cellToFill(grid, layoutFor(textSize), room)), CELL_SIZE.smallestWithLabels);
  const fitting = isLarge(grid)
    ? TEXT_SIZES.largest
    : (TEXT_STEPS.find((size) => textFor(baseFor(size)) <= size) ?? TEXT_SIZES.largest);
  const cellSize = zoomed(grid, layoutFor(fitting), baseFor(fitting), zoom);
  return { layout: layoutFor(zoom === 1 ? fitting : textFor(cellSize)), cellSize };
}
