/** Points, boxes and SVG path data, and the cutting of a wrapping placement into straight strokes. */
import { STEPS, type Direction } from '../core/direction';
import type { Cell, GridSize } from '../core/grid';
import { cellAlong, roomAhead, type Placement } from '../core/placement';
import { EVEN_SPACING, type Axis, type AxisName } from './spacing';
import { rounded } from './svg';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

/**
 * A local coordinate system. It gives the point that is `ahead` of its origin along a heading, and `aside` to the
 * right.
 */
export type LocalAxes = (ahead: number, aside?: number) => Point;

export function centreOf({ row, column }: Cell, { rows, columns } = EVEN_SPACING): Point {
  return { x: columns.centreOf(column), y: rows.centreOf(row) };
}

/** The point where a word in this direction leaves a cell and its gutters, moved on by `beyond` in x, y or both. */
export function exitOf(cell: Cell, direction: Direction, beyond: number, spacing = EVEN_SPACING): Point {
  const along = (axis: Axis, index: number, step: number): number =>
    step === 0 ? axis.centreOf(index) : axis.startOf(index + Math.max(0, step)) + step * beyond;
  const { down, right } = STEPS[direction];
  return { x: along(spacing.columns, cell.column, right), y: along(spacing.rows, cell.row, down) };
}

/** A point by its position across a row or a column, and along it. */
export function pointOn(axis: AxisName, across: number, along: number): Point {
  return axis === 'rows' ? { x: along, y: across } : { x: across, y: along };
}

export function headingOf(direction: Direction): Point {
  return { x: STEPS[direction].right, y: STEPS[direction].down };
}

/** The unit vector from one point toward another. */
export function headingBetween(from: Point, to: Point): Point {
  const distance = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  return { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

export function axesAt({ x, y }: Point, heading: Point): LocalAxes {
  const { x: dx, y: dy } = headingBetween({ x: 0, y: 0 }, heading);
  return (ahead, aside = 0) => ({ x: x + ahead * dx - aside * dy, y: y + ahead * dy + aside * dx });
}

/** The box of this size that is centred on a point. */
export function boxAt({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxAround(points: readonly Point[], padding = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - padding, Math.min(...ys) - padding];
  return { x, y, width: Math.max(...xs) + padding - x, height: Math.max(...ys) + padding - y };
}

/** Boxes that only touch don't overlap, whatever the rounding. */
export function overlap(a: Box, b: Box): boolean {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0.02 && height > 0.02;
}

export function coordinates({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function polyline(...points: readonly Point[]): string {
  return `M${points.map(coordinates).join('L')}`;
}

/** Path data for a box, whose corners may be rounded. */
export function boxPath({ x, y, width, height }: Box, radius = 0): string {
  const [left, top, right, bottom] = [x, y, x + width, y + height];
  const turn = (toX: number, toY: number): string =>
    radius === 0 ? '' : `A${rounded(radius)} ${rounded(radius)} 0 0 1 ${coordinates({ x: toX, y: toY })}`;
  return (
    `M${coordinates({ x: left + radius, y: top })}H${rounded(right - radius)}${turn(right, top + radius)}` +
    `V${rounded(bottom - radius)}${turn(right - radius, bottom)}H${rounded(left + radius)}` +
    `${turn(left, bottom - radius)}V${rounded(top + radius)}${turn(left + radius, top)}Z`
  );
}

/** The part of a placement between two edges. It is a placement itself, and never wraps. */
export interface Stroke extends Placement {
  /** Whether the word comes in over the edge, rather than starting here. */
  readonly enters: boolean;
  /** Whether the word goes on over the edge, rather than ending here. */
  readonly leaves: boolean;
}

/** Cuts a placement at the edges. The preview, the game and the exports all draw these. */
export function strokesOf(grid: GridSize, placement: Placement): Stroke[] {
  const { direction } = placement;
  const strokes: Stroke[] = [];
  for (let offset = 0; offset < placement.length;) {
    const start = cellAlong(grid, placement, offset);
    const length = Math.min(roomAhead(grid, start, direction), placement.length - offset);
    strokes.push({
      ...start,
      direction,
      length,
      enters: offset > 0,
      leaves: offset + length < placement.length,
    });
    offset += length;
  }
  return strokes;
}

/** Drops repeated strokes. A word that goes round its line many times needs each drawn only once. */
export function withoutRepeats(strokes: readonly Stroke[]): Stroke[] {
  const keyOf = ({ row, column, enters, leaves }: Stroke): string => [row, column, enters, leaves].join();
  return [...new Map(strokes.map((stroke) => [keyOf(stroke), stroke])).values()];
}
