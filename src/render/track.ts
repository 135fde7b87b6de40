/**
 * Draws a placement as a track: a line beside its letters, in the gutter of a crowded row or column. Capsules use
 * the same arrowheads and chevrons. All the shapes are in `currentColor`.
 */
import { STEPS } from '../core/direction';
import { sameCell, type GridSize } from '../core/grid';
import { lastCell, wraps } from '../core/placement';
import type { Mark } from './crowding';
import { boxAround, axesAt, headingOf, polyline, type Box, type LocalAxes, type Point } from './geometry';
import { labelSize, wrapCountText, type LabelPlacer } from './labels';
import type { Spacing } from './spacing';
import { svg, type SvgNode } from './svg';

/**
 * A word that is longer than its line passes its own end. Its track has a gap this long there, so the arrowhead
 * shows.
 */
const BREAK = 6;
/** How far the line runs on beyond the grid's edge. */
const STUB = 3;
/** The distance from the grid's edge to the middle of the chevrons. */
const CHEVRONS = 12;

export const ARROW_LENGTH = 11;

export const ARROW_WIDTH = 14;

/** The attributes of a line with round ends. */
export const LINE = {
  fill: 'none',
  stroke: 'currentColor',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};

/**
 * Draws a track whose y (in a row) or x (in a column) is `middle`, and places its labels. `bounds` encloses the
 * shapes.
 */
export function drawTrack(
  grid: GridSize,
  mark: Mark,
  middle: number,
  spacing: Spacing,
  placer: LabelPlacer,
): { shapes: SvgNode[]; bounds: Box[] } {
  const { placement, label = '' } = mark;
  const { down, right } = STEPS[placement.direction];
  const isRow = down === 0;
  const axis = isRow ? spacing.columns : spacing.rows;
  const cells = isRow ? grid.columns : grid.rows;
  const size = axis.startOf(cells);
  const extentOf = (text: string): number => labelSize(text, spacing.textSize)[isRow ? 'width' : 'height'];

  // Distances are measured in the word's direction, from the edge where it would re-enter the grid.
  const origin = down + right > 0 ? 0 : size;
  const at = axesAt(
    isRow ? { x: origin, y: middle } : { x: middle, y: origin },
    headingOf(placement.direction),
  );
  const last = lastCell(grid, placement);
  const [first, final] = [placement, last].map(({ row, column }) =>
    Math.abs(axis.centreOf(isRow ? column : row) - origin),
  );
  const isWrapping = wraps(grid, placement);
  // If the word ends in the cell where it starts, its arrowhead and its label share that cell.
  const isRound = isWrapping && sameCell(placement, last);
  const start = isRound ? first + ARROW_LENGTH / 2 : first;
  const tip = isRound ? start - extentOf(label) / 2 : final + ARROW_LENGTH / 2;

  const count = wrapCountText(grid, placement);
  const exit = size + STUB;
  const toEnd = (from: number): number[] => [from, Math.max(from, tip - ARROW_LENGTH)];
  const resumed = placement.length <= cells || isRound ? start : Math.min(tip + BREAK, exit);
  const pieces = isWrapping ? [toEnd(-STUB), [resumed, exit]] : [toEnd(start)];
  const lines = pieces.map((piece) => piece.map((distance): Point => at(distance)));

  if (label !== '') placer.place(mark, 'label', label, [at(start)]);
  if (count !== undefined) {
    const beyond = Math.min(STUB * 2 + extentOf(count) / 2, spacing.margin - extentOf(count) / 2);
    placer.place(mark, 'wrap-count', count, [
      at(size + beyond),
      at(size + spacing.margin - extentOf(count) / 2),
    ]);
  }
  const arrow = arrowCorners(at, tip);
  const edges = isWrapping ? [-CHEVRONS, ...(count === undefined ? [size + CHEVRONS] : [])] : [];
  const bounds = [
    ...lines.map((line) => boxAround(line, 1)),
    boxAround(arrow),
    ...edges.map((edge) => boxAround([at(edge)], 6)),
  ];
  placer.reserve(...bounds);

  const d = lines.map((line) => polyline(...line)).join('');
  const shapes = [
    svg('path', { class: 'track-area', d, ...LINE, 'stroke-width': spacing.textSize, 'stroke-opacity': 0 }),
    svg('path', { class: 'track', d, ...LINE, 'stroke-width': 3 }),
    ...(placement.length > 1 ? [arrowhead(arrow)] : []),
    ...edgeMarks(edges.map((edge) => axesAt(at(edge), headingOf(placement.direction)))),
  ];
  return { shapes, bounds };
}

/** The corners of an arrowhead whose tip is `ahead` of the axes' origin. */
export function arrowCorners(at: LocalAxes, ahead: number): Point[] {
  return [at(ahead), at(ahead - ARROW_LENGTH, ARROW_WIDTH / 2), at(ahead - ARROW_LENGTH, -ARROW_WIDTH / 2)];
}

export function arrowhead(corners: readonly Point[]): SvgNode {
  return svg('path', { class: 'arrowhead', d: `${polyline(...corners)}Z`, fill: 'currentColor' });
}

/** Draws a pair of chevrons at each place where a word leaves the grid or re-enters it. */
export function edgeMarks(places: readonly LocalAxes[]): SvgNode[] {
  const pairs = places.flatMap((at) =>
    [-3.2, 3.2].map((ahead) => polyline(at(ahead - 2.5, -5), at(ahead + 2.5), at(ahead - 2.5, 5))),
  );
  return pairs.length === 0
    ? []
    : [svg('path', { class: 'crossing', d: pairs.join(''), ...LINE, 'stroke-width': 2 })];
}
