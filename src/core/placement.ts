/** Where a word lies in a grid, and the cells that it covers. */
import { DIRECTIONS, STEPS, type Direction } from './direction';
import { letterAt, type Cell, type Grid, type GridSize } from './grid';

/** A start cell, a direction and a length. Two end cells could not describe a word that goes round its line twice. */
export interface Placement extends Cell {
  readonly direction: Direction;
  /** The number of letters. A cell that is used twice counts twice. */
  readonly length: number;
}

/** Like `index % size`, but never negative: -1 becomes `size - 1`. */
export function wrapIndex(index: number, size: number): number {
  return ((index % size) + size) % size;
}

/** The cell of the word's letter at `offset`, from 0, wrapping at the edges. */
export function cellAlong(grid: GridSize, { row, column, direction }: Placement, offset: number): Cell {
  const { down, right } = STEPS[direction];
  return {
    row: wrapIndex(row + down * offset, grid.rows),
    column: wrapIndex(column + right * offset, grid.columns),
  };
}

export function lastCell(grid: GridSize, placement: Placement): Cell {
  return cellAlong(grid, placement, placement.length - 1);
}

export function cellsOf(grid: GridSize, placement: Placement): Cell[] {
  return Array.from({ length: placement.length }, (_, offset) => cellAlong(grid, placement, offset));
}

/** The position in `Grid.cells` of each letter's cell, in order. */
export function cellIndexesOf(
  { rows, columns }: GridSize,
  { row, column, direction, length }: Placement,
): number[] {
  const { down, right } = STEPS[direction];
  const indexes: number[] = [];
  for (let offset = 0; offset < length; offset++)
    indexes.push(
      wrapIndex(row + down * offset, rows) * columns + wrapIndex(column + right * offset, columns),
    );
  return indexes;
}

/** The positions in `Grid.cells` that any of the placements covers. */
export function coveredBy(grid: GridSize, placements: readonly Placement[]): Set<number> {
  return new Set(placements.flatMap((placement) => cellIndexesOf(grid, placement)));
}

export function lettersAlong(grid: Grid, placement: Placement): string[] {
  return cellsOf(grid, placement).map((cell) => letterAt(grid, cell));
}

/** How many cells lie from the start to the edge ahead, the start included. */
export function roomAhead(grid: GridSize, { row, column }: Cell, direction: Direction): number {
  const { down, right } = STEPS[direction];
  return Math.min(roomOnAxis(down, row, grid.rows), roomOnAxis(right, column, grid.columns));
}

function roomOnAxis(step: number, index: number, size: number): number {
  return step === 0 ? Infinity : step > 0 ? size - index : index + 1;
}

/**
 * How often the word leaves the grid and comes back. A word that ends on the edge cell has not
 * crossed it, and a diagonal that leaves through a corner crosses once.
 */
export function edgeCrossings(grid: GridSize, placement: Placement): number {
  let crossings = 0;
  let offset = roomAhead(grid, placement, placement.direction);
  for (; offset < placement.length; crossings++) {
    offset += roomAhead(grid, cellAlong(grid, placement, offset), placement.direction);
  }
  return crossings;
}

export function wraps(grid: GridSize, placement: Placement): boolean {
  return placement.length > roomAhead(grid, placement, placement.direction);
}

/** The same cells, read from the other end. */
export function reversed(grid: GridSize, placement: Placement): Placement {
  const direction = STEPS[placement.direction].opposite;
  return { ...lastCell(grid, placement), direction, length: placement.length };
}

/** Sorts by row, then column, then direction. */
export function comparePlacements(a: Placement, b: Placement): number {
  return (
    a.row - b.row || a.column - b.column || DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction)
  );
}
