/** The shapes of one placement. They are all in `currentColor`. */
import { isDiagonal } from '../core/direction';
import { CELL, centreOf, coordinates, frameAt, pitchOf, polyline, WRAP_MARGIN, type Point } from './geometry';
import type { Stroke } from './strokes';
import { rounded, svg, type SvgNode } from './svg';

export interface CapsuleStyle {
  /** Half the width, in cells. */
  readonly radius: number;
  readonly dashes?: string;
}

/** Width and dashes tell lanes apart, so that colour doesn't have to. */
const LANES: readonly CapsuleStyle[] = [
  { radius: 0.44 },
  { radius: 0.34, dashes: '6 3.5' },
  { radius: 0.26, dashes: '0.1 3.6' },
  { radius: 0.39, dashes: '9 3.5 0.1 3.5' },
  { radius: 0.3, dashes: '2.5 4.5' },
];
const ALONE: CapsuleStyle = { radius: 0.38 };
/** Diagonal lines lie closer together. */
const DIAGONAL_SLIMMING = 0.87;
/** How far an open end reaches from the last cell's centre, in steps. */
const OPEN_REACH = 0.5 + WRAP_MARGIN - 0.12;

const LINE = { fill: 'none', stroke: 'currentColor', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

export function capsuleStyle({ direction }: Stroke, lane: number | undefined): CapsuleStyle {
  const style = lane === undefined ? ALONE : LANES[lane % LANES.length];
  return isDiagonal(direction) ? { ...style, radius: style.radius * DIAGONAL_SLIMMING } : style;
}

/** The two long sides and the round ends, clockwise. `across` draws an open end: `L` closes it, `M` skips it. */
function contour(stroke: Stroke, radius: number, across: 'L' | 'M'): string {
  const at = frameAt(stroke, stroke.direction);
  const pitch = pitchOf(stroke.direction);
  // A slanted end reaches further with one corner, which must stay inside the margin.
  const reach = OPEN_REACH * pitch - (pitch > 1 ? radius / 2 : 0);
  const back = stroke.enters ? -reach : 0;
  const front = (stroke.length - 1) * pitch + (stroke.leaves ? reach : 0);
  const arc = `A${rounded(radius * CELL)} ${rounded(radius * CELL)} 0 0 1 `;
  return (
    polyline(at(back, -radius), at(front, -radius)) +
    `${stroke.leaves ? across : arc}${coordinates(at(front, radius))}L${coordinates(at(back, radius))}` +
    `${stroke.enters ? across : arc}${coordinates(at(back, -radius))}`
  );
}

/** The middle of the margin where a stroke leaves the grid. */
export function exitPoint(stroke: Stroke, aside = 0, ahead = 0): Point {
  const steps = stroke.length - 0.5 + WRAP_MARGIN * 0.45;
  return frameAt(stroke, stroke.direction)(steps * pitchOf(stroke.direction) + ahead, aside);
}

/** The middle of the margin where a stroke comes back. */
export function entryPoint(stroke: Stroke, aside = 0, ahead = 0): Point {
  const steps = -0.5 - WRAP_MARGIN * 0.45;
  return frameAt(stroke, stroke.direction)(steps * pitchOf(stroke.direction) + ahead, aside);
}

/** Chevrons that point the way at each open end. `isFree` spares an end that is already marked. */
export function chevrons(strokes: readonly Stroke[], isFree: (place: Point) => boolean): SvgNode[] {
  const marks = strokes.flatMap((stroke) =>
    [...(stroke.enters ? [entryPoint] : []), ...(stroke.leaves ? [exitPoint] : [])]
      .filter((at) => isFree(at(stroke)))
      .flatMap((at) =>
        [-0.09, 0.09].map((ahead) =>
          polyline(
            at(stroke, -0.14, ahead - 0.07),
            at(stroke, 0, ahead + 0.07),
            at(stroke, 0.14, ahead - 0.07),
          ),
        ),
      ),
  );
  return marks.length === 0
    ? []
    : [svg('path', { class: 'crossing', d: marks.join(''), ...LINE, 'stroke-width': 2 })];
}

export function arrowTip(last: Stroke, aside = 0, back = 0): Point {
  return frameAt(last, last.direction)((last.length - 1) * pitchOf(last.direction) + 0.58 - back, aside);
}

/** The band and its outline. */
export function capsuleBody(strokes: readonly Stroke[], { radius, dashes }: CapsuleStyle): SvgNode[] {
  const path = (across: 'L' | 'M'): string =>
    strokes.map((stroke) => contour(stroke, radius, across)).join('');
  return [
    // One path, so that laps over the same cells don't darken them.
    svg('path', { class: 'band', d: path('L'), fill: 'currentColor', 'fill-opacity': 0.15 }),
    svg('path', { class: 'outline', d: path('M'), ...LINE, 'stroke-width': 1.7, 'stroke-dasharray': dashes }),
  ];
}

/** A disc under the first letter and an arrowhead after the last. */
export function capsuleEnds(first: Stroke, last: Stroke, { radius }: CapsuleStyle): SvgNode[] {
  const { x, y } = centreOf(first);
  const arrow = polyline(arrowTip(last), arrowTip(last, 0.19, 0.29), arrowTip(last, -0.19, 0.29));
  return [
    svg('circle', {
      class: 'start',
      cx: x,
      cy: y,
      r: radius * CELL,
      fill: 'currentColor',
      'fill-opacity': 0.26,
    }),
    svg('path', { class: 'arrowhead', d: `${arrow}Z`, fill: 'currentColor' }),
  ];
}
