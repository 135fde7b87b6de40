/** The marks that capsules and tracks share. They are all in `currentColor`. */
import { polyline, type LocalAxes, type Point } from './geometry';
import { svg, type SvgNode } from './svg';

export const LINE = {
  fill: 'none',
  stroke: 'currentColor',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};

export const ARROW_LENGTH = 11;
export const ARROW_WIDTH = 14;

/** The corners of an arrowhead whose tip is `ahead` in a frame. */
export function arrowCorners(at: LocalAxes, ahead: number): Point[] {
  return [at(ahead), at(ahead - ARROW_LENGTH, ARROW_WIDTH / 2), at(ahead - ARROW_LENGTH, -ARROW_WIDTH / 2)];
}

export function arrowhead(corners: readonly Point[]): SvgNode {
  return svg('path', { class: 'arrowhead', d: `${polyline(...corners)}Z`, fill: 'currentColor' });
}

/** A pair of chevrons at the origin of each frame, where a word leaves the grid or comes back. */
export function edgeMarks(frames: readonly LocalAxes[]): SvgNode[] {
  const pairs = frames.flatMap((at) =>
    [-3.2, 3.2].map((ahead) => polyline(at(ahead - 2.5, -5), at(ahead + 2.5), at(ahead - 2.5, 5))),
  );
  return pairs.length === 0
    ? []
    : [svg('path', { class: 'crossing', d: pairs.join(''), ...LINE, 'stroke-width': 2 })];
}
