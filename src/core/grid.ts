/** The grid of letters, and how to build, read and change one. */
import { characters, foldLetter, isAscii } from './letters';

/** Plain data, so that it can be posted to a worker or a page as it is. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /**
   * One UTF-16 unit for each cell, row by row. It is usually the letter itself, as `foldLetter` gives it, or
   * `EMPTY_CELL`. A letter that needs several units is stored as `FIRST_CLUSTER_CODE` plus its index in `clusters`.
   */
  readonly cells: string;
  /** The grid's letters that need more than one UTF-16 unit, such as the Hindi `कि`. */
  readonly clusters: readonly string[];
}

export type GridSize = Pick<Grid, 'rows' | 'columns'>;

/** Rows and columns count from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface CellChange {
  readonly cell: Cell;
  readonly letter: string;
}

/** A place in the rectangle that holds no letter. Patterns have no punctuation, so no word crosses one. */
export const EMPTY_CELL = '.';

/** Clusters borrow the codes of the surrogates and the private-use area, since none of those is a letter by itself. */
const FIRST_CLUSTER_CODE = 0xd800;
export const MAX_CLUSTERS = 0xf900 - FIRST_CLUSTER_CODE;

const NO_CLUSTERS: readonly string[] = [];

/** Builds a grid from its letters, row by row, in any case. For users' text, the caller must check `MAX_CLUSTERS`. */
export function gridFromLetters(letters: readonly string[], columns: number): Grid {
  const clusters: string[] = [];
  const units = new Map<string, string>();
  const unitOf = (letter: string): string => {
    const folded = foldLetter(letter);
    const unit =
      units.get(folded) ??
      (folded.length === 1 ? folded : String.fromCharCode(FIRST_CLUSTER_CODE + clusters.push(folded) - 1));
    units.set(letter, unit).set(folded, unit);
    return unit;
  };
  const cells = letters.map((letter) => units.get(letter) ?? unitOf(letter)).join('');
  return { rows: letters.length / columns, columns, cells, clusters };
}

/** Builds a grid from one or more rows of equal length, with nothing between their letters. */
export function gridFromRows(rows: readonly string[]): Grid {
  const packed = rows.join('');
  if (isAscii(packed)) {
    return { rows: rows.length, columns: rows[0].length, cells: packed.toUpperCase(), clusters: NO_CLUSTERS };
  }
  const letters = rows.flatMap(characters);
  return gridFromLetters(letters, letters.length / rows.length);
}

/** The cell's position in `Grid.cells`. */
export function cellIndex({ columns }: GridSize, { row, column }: Cell): number {
  return row * columns + column;
}

export function cellOfIndex({ columns }: GridSize, index: number): Cell {
  return { row: Math.floor(index / columns), column: index % columns };
}

export function contains({ rows, columns }: GridSize, { row, column }: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

/** The folded letter that a unit of `Grid.cells` stands for. */
export function letterOfUnit({ clusters }: Grid, unit: string): string {
  const cluster = unit.charCodeAt(0) - FIRST_CLUSTER_CODE;
  return cluster >= 0 && cluster < clusters.length ? clusters[cluster] : unit;
}

export function letterAt(grid: Grid, cell: Cell): string {
  return letterOfUnit(grid, grid.cells[cellIndex(grid, cell)]);
}

export function isEmptyCell(grid: Grid, cell: Cell): boolean {
  return grid.cells[cellIndex(grid, cell)] === EMPTY_CELL;
}

/** Returns the given cell if it holds a letter, and otherwise the grid's first cell that does. */
export function cellWithLetter(grid: Grid, cell: Cell | undefined): Cell {
  if (cell && contains(grid, cell) && !isEmptyCell(grid, cell)) return cell;
  let index = 0;
  while (index < grid.cells.length - 1 && grid.cells[index] === EMPTY_CELL) index++;
  return cellOfIndex(grid, index);
}

export function hasEmptyCells({ cells }: Pick<Grid, 'cells'>): boolean {
  return cells.includes(EMPTY_CELL);
}

export function rowLetters(grid: Grid, row: number): string[] {
  const units = grid.cells.slice(row * grid.columns, (row + 1) * grid.columns).split('');
  return grid.clusters.length === 0 ? units : units.map((unit) => letterOfUnit(grid, unit));
}

/** Each row as a string of capitals, with nothing between them. */
export function rowTexts(grid: Grid): string[] {
  return Array.from({ length: grid.rows }, (_, row) =>
    grid.clusters.length === 0
      ? grid.cells.slice(row * grid.columns, (row + 1) * grid.columns)
      : rowLetters(grid, row).join(''),
  );
}

/** A copy of the grid with one cell changed. */
export function withLetter(grid: Grid, cell: Cell, letter: string): Grid {
  const folded = foldLetter(letter);
  const isNewCluster = folded.length > 1 && !grid.clusters.includes(folded);
  const clusters = isNewCluster ? [...grid.clusters, folded] : grid.clusters;
  const unit =
    folded.length > 1 ? String.fromCharCode(FIRST_CLUSTER_CODE + clusters.indexOf(folded)) : folded;
  const index = cellIndex(grid, cell);
  return { ...grid, clusters, cells: grid.cells.slice(0, index) + unit + grid.cells.slice(index + 1) };
}

export function withChanges(grid: Grid, changes: readonly CellChange[]): Grid {
  return changes.reduce((changed, { cell, letter }) => withLetter(changed, cell, letter), grid);
}
