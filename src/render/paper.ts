/**
 * Draws what lies under the letters: ruled lines, a border and tinted gutters. The colours are for print, and a
 * page's stylesheet overrides them.
 */
import { contains, hasEmptyCells, isEmptyCell, type Grid } from '../core/grid';
import { boxAround, boxPath, pointOn, polyline } from './geometry';
import { CELL, type AxisName, type Spacing } from './spacing';
import { svg, type SvgNode } from './svg';

/** Rows or columns from `from` up to, but not including, `to`. */
export interface CellRange {
  readonly from: number;
  readonly to: number;
}

export type CellArea = Readonly<Record<AxisName, CellRange>>;

export function wholeArea(grid: Grid): CellArea {
  return { rows: { from: 0, to: grid.rows }, columns: { from: 0, to: grid.columns } };
}

export function indicesIn({ from, to }: CellRange): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** The ruled cells of an area, with a border that follows the grid's shape, and a tint on each gutter. */
export function drawPaper(grid: Grid, spacing: Spacing, area = wholeArea(grid)): SvgNode[] {
  const hasLetter = (axis: AxisName, line: number, along: number): boolean => {
    const cell = axis === 'rows' ? { row: line, column: along } : { row: along, column: line };
    return contains(grid, cell) && !isEmptyCell(grid, cell);
  };
  // Path data for the parts of some lines where `holds` is true. A line's `edge` is its top or its left side.
  const trace = (
    axis: AxisName,
    lines: readonly number[],
    shape: 'edge' | 'cells' | 'gutter',
    holds: (line: number, along: number) => boolean,
  ): string => {
    const other = axis === 'rows' ? 'columns' : 'rows';
    const paths = lines.flatMap((line) => {
      const near = spacing[axis].startOf(line) + (shape === 'gutter' ? CELL : 0);
      const far = spacing[axis].startOf(shape === 'edge' ? line : line + 1);
      return runsIn(area[other], (along) => holds(line, along)).map(({ from, to }) => {
        const ends = [
          pointOn(axis, near, spacing[other].startOf(from)),
          pointOn(axis, far, spacing[other].startOf(to)),
        ];
        return shape === 'edge' ? polyline(...ends) : boxPath(boxAround(ends));
      });
    });
    return paths.join('');
  };
  const cells = (axis: AxisName, lines: readonly number[], shape: 'cells' | 'gutter'): string =>
    trace(axis, lines, shape, (line, along) => hasLetter(axis, line, along));
  // The edges that have this many letters beside them: 2 for the ruling between cells, and 1 for the border.
  const edges = (axis: AxisName, letters: number, isWanted: (line: number) => boolean = () => true): string =>
    trace(
      axis,
      indicesIn({ ...area[axis], to: area[axis].to + 1 }).filter(isWanted),
      'edge',
      (line, along) =>
        Number(hasLetter(axis, line - 1, along)) + Number(hasLetter(axis, line, along)) === letters,
    );
  const bothWays = (path: (axis: AxisName) => string): string => path('rows') + path('columns');
  const isCrowded = (axis: AxisName, line: number): boolean => spacing[axis].gutters.has(line);

  const size = { width: spacing.columns.startOf(grid.columns), height: spacing.rows.startOf(grid.rows) };
  const rectangle = hasEmptyCells(grid) ? undefined : boxPath({ x: 0, y: 0, ...size }, 5);
  const gutters = bothWays((axis) =>
    cells(
      axis,
      indicesIn(area[axis]).filter((line) => isCrowded(axis, line)),
      'gutter',
    ),
  );
  const dividers = bothWays((axis) =>
    edges(axis, 2, (line) => isCrowded(axis, line - 1) || isCrowded(axis, line)),
  );
  const border = { stroke: '#444', 'stroke-width': 1.5, 'stroke-linecap': 'round' };
  return [
    svg('path', {
      class: 'cells',
      d: rectangle ?? cells('rows', indicesIn(area.rows), 'cells'),
      fill: 'none',
    }),
    svg('path', { class: 'gutters', d: gutters, fill: '#000', 'fill-opacity': 0.035 }),
    svg('path', { class: 'ruling', d: bothWays((axis) => edges(axis, 2)), fill: 'none', stroke: '#d9d9d9' }),
    svg('path', { class: 'dividers', d: dividers, fill: 'none', stroke: '#aaa' }),
    svg('path', {
      class: 'border',
      d: rectangle ?? bothWays((axis) => edges(axis, 1)),
      fill: 'none',
      ...border,
    }),
  ].filter(({ attributes }) => attributes.d !== '');
}

/** Splits a range into the maximal runs of indexes for which `holds` is true. */
function runsIn({ from, to }: CellRange, holds: (index: number) => boolean): CellRange[] {
  const runs: CellRange[] = [];
  for (let index = from; index < to; index++) {
    const start = index;
    while (index < to && holds(index)) index++;
    if (index > start) runs.push({ from: start, to: index });
  }
  return runs;
}
