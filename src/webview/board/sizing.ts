/**
 * Chooses the size of the cells, and with it the layout, that shows the most of a picture in its panel.
 *
 * There is no formula for it, because the layout depends on the size: with smaller cells the labels must be relatively
 * larger to stay readable, and their tracks then need more room. So cell sizes are tried from large to small, in up to three
 * passes that each ask for less. The first wants every track at full width, with cells of 68 down to 24 pixels. The second
 * accepts narrow tracks if every word shows, down to 18. The third lets crowded lines fold, and wants only the letters to
 * fit.
 *
 * Take the first puzzle of the fixture `crowded.wsp`, a 12×20 grid with 19 words. In a panel of 1000×700 pixels, the first
 * pass stops at cells of 39. At 482×351 even the letters don't fit at 24, so the second pass narrows the tracks and stops at
 * 20. At 300×200 they fit only in cells too small for labels, so the cells stay at 18 and the board scrolls.
 *
 * Layouts are measured in picture units, of which a cell has `CELL` whatever its size on the screen.
 */
import type { Grid } from '../../core/grid';
import type { Size } from '../../render/geometry';
import { EVEN_LAYOUT, type PictureLayout } from '../../render/layout';
import { CELL, MARGINS, TEXT_SIZES, type AxisName } from '../../render/spacing';

/** Lays a picture out for a size of label and an amount of room, both in picture units. */
export type LayoutSource = (textSize: number, room: Size) => PictureLayout;

/**
 * A factor on the size at which the picture fits. At 1, a large grid scrolls rather than become hard to read.
 * `whole` is the same, but lets such a grid shrink as far as zooming out would.
 */
export type Zoom = number | 'whole';

export interface Fit {
  readonly layout: PictureLayout;
  /** A cell's side in whole pixels. */
  readonly cellSize: number;
  /** The cell's side at a zoom of 1. */
  readonly usualCellSize: number;
}

/** In a grid of more cells than this, only those in view get DOM elements. */
const ALL_CELLS_LIMIT = 2500;
/** The height of a label's text, in pixels. No label is smaller than `least`, at any zoom. */
const LABEL_PIXELS = { least: 9, comfortable: 10 };
/** The limits on a cell's side, in pixels. */
export const CELL_SIZE = {
  smallest: 12,
  /** Below this, a label no longer fits between two rows of letters. */
  smallestWithLabels: 18,
  /** Tracks are narrowed before cells are made smaller than this. */
  comfortable: 24,
  ofLargeGrid: 26,
  largestFit: 68,
  largest: 160,
};
/** The text sizes of labels, in picture units. There are only a few, so that a panel being resized is seldom drawn again. */
const TEXT_STEPS = {
  comfortable: [TEXT_SIZES.smallest, TEXT_SIZES.usual, 14.5, TEXT_SIZES.large],
  least: [TEXT_SIZES.large, 18, TEXT_SIZES.largest, 22.5, 24, 26, 28, 30],
};
/** How many pixels the buttons of folded lines add to the rulers. */
const FOLD_BUTTON: Size = { width: 22, height: 14 };
/** Where the letters alone don't fit, the picture scrolls anyway, and tracks may make it this many times as long. */
const LENGTH_WHILE_SCROLLING = 1.4;
/** Browsers can't lay out an element of more pixels than this. */
const LONGEST_SIDE = 30_000_000;
const UNWRAPPED_LAYOUT: PictureLayout = { ...EVEN_LAYOUT, margin: MARGINS.plain };

/** Fits a picture that has labels and tracks, by the passes described at the top of this file. */
export function fitLabelled(grid: Grid, source: LayoutSource, panel: Size, zoom: Zoom): Fit {
  const layoutAt = (cellSize: number, growth = 1): PictureLayout => {
    const space = { width: panel.width * growth, height: panel.height * growth };
    const letters = { width: grid.columns * CELL, height: grid.rows * CELL };
    const unfolded = roomInside(space, rulerSize(grid, []), cellSize);
    const layoutIn = (room: Size): PictureLayout => {
      const along = (side: keyof Size): number =>
        letters[side] > unfolded[side] ? letters[side] * LENGTH_WHILE_SCROLLING : room[side];
      return source(textSizeFor(cellSize), { width: along('width'), height: along('height') });
    };
    const layout = layoutIn(unfolded);
    if (layout.folds.length === 0) return layout;
    // The buttons of folded rows take width, which may fold a column too, and the other way round.
    return layoutIn(roomInside(space, rulerSize(grid, [{ axis: 'rows' }, { axis: 'columns' }]), cellSize));
  };
  const fitsWhere =
    (isGoodEnough: (layout: PictureLayout) => boolean) =>
    (cellSize: number): boolean => {
      if (!lettersFit(grid, UNWRAPPED_LAYOUT, panel, cellSize)) return false;
      const layout = layoutAt(cellSize);
      return isGoodEnough(layout) && lettersFit(grid, layout, panel, cellSize);
    };
  const withWideTracks = fitsWhere(({ isSqueezed }) => !isSqueezed);
  const withEveryWord = fitsWhere(({ folds }) => folds.length === 0);
  const withEveryLetter = fitsWhere(() => true);

  const { largestFit, comfortable, smallestWithLabels, smallest, ofLargeGrid } = CELL_SIZE;
  const whole =
    largestCell(largestFit, comfortable, withWideTracks) ??
    largestCell(comfortable, smallestWithLabels, withEveryWord) ??
    largestCell(comfortable, smallest, withEveryLetter) ??
    smallest;
  const usualCellSize = Math.max(whole, isLarge(grid) ? ofLargeGrid : smallestWithLabels);
  if (zoom === 'whole') return { layout: layoutAt(whole), cellSize: whole, usualCellSize };

  // Zooming in enlarges the room with the cells. The labels grow less, so more tracks fit.
  const cellSize = zoomed(grid, usualCellSize, zoom);
  return { layout: layoutAt(cellSize, Math.max(1, cellSize / usualCellSize)), cellSize, usualCellSize };
}

/** Fits a picture that has no labels and no tracks, as the game's has. */
export function fitPlain(grid: Grid, wrap: boolean, panel: Size, zoom: Zoom): Fit {
  const layout = wrap ? EVEN_LAYOUT : UNWRAPPED_LAYOUT;
  const { largestFit, smallest, ofLargeGrid } = CELL_SIZE;
  const whole =
    largestCell(largestFit, smallest, (size) => lettersFit(grid, layout, panel, size)) ?? smallest;
  const usualCellSize = isLarge(grid) ? Math.max(whole, ofLargeGrid) : whole;
  return { layout, usualCellSize, cellSize: zoom === 'whole' ? whole : zoomed(grid, usualCellSize, zoom) };
}

export function isLarge(grid: Grid): boolean {
  return grid.cells.length > ALL_CELLS_LIMIT;
}

/** The width of the row numbers and the height of the column numbers, with their buttons, in pixels. */
export function rulerSize({ rows }: Grid, folds: readonly { readonly axis: AxisName }[]): Size {
  const hasButtons = (name: AxisName): boolean => folds.some(({ axis }) => axis === name);
  return {
    width: 4 + 7 * String(rows).length + (hasButtons('rows') ? FOLD_BUTTON.width : 0),
    height: 15 + (hasButtons('columns') ? FOLD_BUTTON.height : 0),
  };
}

/** The size of the grid with its gutters but without its margin, in picture units. */
export function gridSize(grid: Grid, { rows, columns }: PictureLayout): Size {
  return { width: columns.startOf(grid.columns), height: rows.startOf(grid.rows) };
}

/** The panel's room beside the rulers, in picture units. Two pixels are kept back, since the page rounds each margin up. */
function roomInside(panel: Size, ruler: Size, cellSize: number): Size {
  const along = (side: keyof Size): number => ((panel[side] - ruler[side] - 2) * CELL) / cellSize;
  return { width: along('width'), height: along('height') };
}

/** The largest size from `largest` down to `smallest` that passes a test. */
function largestCell(largest: number, smallest: number, test: (size: number) => boolean): number | undefined {
  for (let size = largest; size >= smallest; size--) if (test(size)) return size;
  return undefined;
}

function zoomed(grid: Grid, usualCellSize: number, zoom: number): number {
  const largest = Math.min(CELL_SIZE.largest, LONGEST_SIDE / 2 / Math.max(grid.rows, grid.columns));
  return Math.round(Math.min(largest, Math.max(CELL_SIZE.smallest, usualCellSize * zoom)));
}

/** Whether the picture is whole in the panel, leaving aside the tracks, which only ever take spare room. */
function lettersFit(grid: Grid, { margin, folds }: PictureLayout, panel: Size, cellSize: number): boolean {
  const { width, height } = roomInside(panel, rulerSize(grid, folds), cellSize);
  return grid.columns * CELL + margin * 2 <= width && grid.rows * CELL + margin * 2 <= height;
}

/** The text size that keeps labels readable at this cell size. The smaller the cells, the larger it is in picture units. */
function textSizeFor(cellSize: number): number {
  const firstOf = (kind: keyof typeof TEXT_STEPS): number | undefined =>
    TEXT_STEPS[kind].find((size) => (size * cellSize) / CELL >= LABEL_PIXELS[kind]);
  return firstOf('comfortable') ?? firstOf('least') ?? Math.max(...TEXT_STEPS.least);
}
