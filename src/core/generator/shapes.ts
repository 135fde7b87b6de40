/**
 * The shapes that a grid can have: built-in ones, which are computed at any size, and drawn ones, which are scaled.
 */
import { EMPTY_CELL, hasEmptyCells, type Grid, type GridSize } from '../grid';

export const SHAPE_NAMES = ['circle', 'diamond', 'heart', 'star', 'triangle'] as const;

type ShapeName = (typeof SHAPE_NAMES)[number];

/** Says which cells of a rectangle take a letter. */
export interface Mask extends GridSize {
  /** One character for each cell, row by row: `OPEN_CELL` or `EMPTY_CELL`. */
  readonly cells: string;
}

export type Shape = ShapeName | Mask;

export const OPEN_CELL = '#';

/** Where a row's open cells start and end, from 0 at the centre line to 1 at the side. Both halves are alike. */
type RowExtent = readonly [inner: number, outer: number];
/** A point on a shape's right half. `depth` runs from 0 at the top to 1 at the bottom. */
type OutlinePoint = readonly [depth: number, width: number];

// prettier-ignore
const OUTLINES = {
  heartCleft: [[0, 0.33], [0.1, 0.15], [0.2, 0]],
  heartPoint: [[0.27, 1], [0.42, 0.98], [0.55, 0.84], [0.72, 0.56], [1, 0]],
  star: [[0, 0], [0.3, 0.27], [0.32, 1], [0.38, 1], [0.62, 0.52], [1, 0.74]],
  starLegs: [[0.79, 0], [1, 0.58]],
} as const satisfies Record<string, readonly OutlinePoint[]>;

/**
 * Each shape as a function of a row's `depth`, from 0 to 1, and the `pitch` between rows on that scale. They avoid
 * trigonometry, whose last digit varies between machines.
 */
const ROW_EXTENTS: Readonly<Record<ShapeName, (depth: number, pitch: number) => RowExtent>> = {
  circle: (depth, pitch) => [0, chord(1 + pitch * 0.7, 2 * depth - 1) - pitch * 0.7],
  diamond: (depth) => [0, 1 - Math.abs(2 * depth - 1)],
  heart(depth, pitch) {
    const [lobeDepth] = OUTLINES.heartPoint[0];
    if (depth >= lobeDepth) return [0, widthAt(OUTLINES.heartPoint, depth)];
    const lobe = 0.52 * chord(1, (lobeDepth - depth) / (lobeDepth + pitch / 2));
    return [widthAt(OUTLINES.heartCleft, depth), 0.5 + lobe - pitch / 2];
  },
  star: (depth) => [widthAt(OUTLINES.starLegs, depth), widthAt(OUTLINES.star, depth)],
  triangle: (depth, pitch) => [0, depth - pitch / 4],
};

export function isShapeName(name: string): name is ShapeName {
  return Object.hasOwn(ROW_EXTENTS, name);
}

/** Stretches a shape to a size. Without a shape, the whole rectangle is open. */
export function maskOf(shape: Shape | undefined, size: GridSize): Mask {
  const { rows, columns } = size;
  if (!shape) return { rows, columns, cells: OPEN_CELL.repeat(rows * columns) };
  const lines = Array.from({ length: rows }, (_, row) =>
    typeof shape === 'string' ? builtInRow(shape, size, row) : scaledRow(shape, size, row),
  );
  return { rows, columns, cells: lines.join('') };
}

export function countOpenCells({ cells }: Mask): number {
  return cells.replaceAll(EMPTY_CELL, '').length;
}

/**
 * The shape of a grid that has empty cells. A built-in shape is recognised by name, as it scales more smoothly than
 * a mask.
 */
export function shapeOf(grid: Grid): Shape | undefined {
  if (!hasEmptyCells(grid)) return undefined;
  const cells = grid.cells.replace(/[^.]/g, OPEN_CELL);
  const { rows, columns } = grid;
  return SHAPE_NAMES.find((name) => maskOf(name, grid).cells === cells) ?? { rows, columns, cells };
}

function builtInRow(name: ShapeName, { rows, columns }: GridSize, row: number): string {
  const pitch = 1 / Math.max(1, rows - 1);
  const [inner, outer] = ROW_EXTENTS[name](row * pitch, pitch);
  const axis = (columns - 1) / 2;
  // Half a cell is added at each end, so that no row is empty.
  const [from, to] = [Math.min(inner, outer) * axis - 0.5, Math.max(0, outer) * axis + 0.5];
  return Array.from({ length: columns }, (_, column) => Math.abs(column - axis))
    .map((distance) => (distance >= from && distance <= to ? OPEN_CELL : EMPTY_CELL))
    .join('');
}

function scaledRow(mask: Mask, { rows, columns }: GridSize, row: number): string {
  const start = Math.floor(((row + 0.5) * mask.rows) / rows) * mask.columns;
  return Array.from(
    { length: columns },
    (_, column) => mask.cells[start + Math.floor(((column + 0.5) * mask.columns) / columns)],
  ).join('');
}

/** Interpolates linearly between an outline's points. Above and below them, the width is 0. */
function widthAt(points: readonly OutlinePoint[], depth: number): number {
  const next = points.findIndex(([at], index) => index > 0 && at >= depth);
  if (next < 0 || depth < points[0][0]) return 0;
  const [[fromDepth, from], [toDepth, to]] = [points[next - 1], points[next]];
  return from + ((to - from) * (depth - fromDepth)) / (toDepth - fromDepth);
}

/** Half the width of a circle, at a distance from its centre. */
function chord(radius: number, distance: number): number {
  return Math.sqrt(Math.max(0, radius * radius - distance * distance));
}
