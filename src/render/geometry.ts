import { STEPS, type Direction } from '../core/direction';
import type { Cell } from '../core/grid';
import { rounded } from './svg';

/** A cell's side in picture units. The grid's top left corner is the origin. */
export const CELL = 40;

/** The margin around a wrapping grid, in cells, where capsules run off and come back. */
export const WRAP_MARGIN = 0.72;
export const PLAIN_MARGIN = 0.25;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Locates points from a cell's centre: `ahead` along a direction and `aside` to its right, in cells. */
export type Frame = (ahead: number, aside: number) => Point;

export function centreOf({ row, column }: Cell): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** The distance from one cell's centre to the next, in cells. */
export function pitchOf(direction: Direction): number {
  return Math.hypot(STEPS[direction].down, STEPS[direction].right);
}

export function frameAt(cell: Cell, direction: Direction): Frame {
  const { x, y } = centreOf(cell);
  const dx = (STEPS[direction].right / pitchOf(direction)) * CELL;
  const dy = (STEPS[direction].down / pitchOf(direction)) * CELL;
  return (ahead, aside) => ({ x: x + ahead * dx - aside * dy, y: y + ahead * dy + aside * dx });
}

export function coordinates({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function polyline(...points: readonly Point[]): string {
  return `M${points.map(coordinates).join('L')}`;
}
