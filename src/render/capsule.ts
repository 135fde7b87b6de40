/**
 * Draws a placement as a capsule, a rounded band round its letters, and proposes positions for its labels. All the
 * shapes are in `currentColor`.
 */
import { isDiagonal, STEPS } from '../core/direction';
import type { Cell, GridSize } from '../core/grid';
import { loopLength } from '../core/loops';
import { cellAlong } from '../core/placement';
import type { Mark } from './crowding';
import {
  centreOf,
  coordinates,
  exitOf,
  axesAt,
  headingBetween,
  headingOf,
  type LocalAxes,
  type Point,
  type Stroke,
} from './geometry';
import { labelSize, LETTER_SIZE, wrapCountText, type LabelPlacer } from './labels';
import { CELL, EVEN_SPACING, type Spacing } from './spacing';
import { rounded, svg, type SvgNode } from './svg';
import { arrowCorners, arrowhead, edgeMarks, LINE } from './track';

interface CapsuleStyle {
  /** Half the capsule's width, in cells. */
  readonly radius: number;
  readonly dashes?: string;
  /** A capsule inside another has no fill, because a second tint would muddy the first. */
  readonly isHollow?: boolean;
}

/** The style for each depth of nesting. Width and dashes tell the capsules apart even without colour. */
const NESTED: readonly CapsuleStyle[] = [
  { radius: 0.44 },
  { radius: 0.34, dashes: '6 3.5', isHollow: true },
  { radius: 0.26, dashes: '0.1 3.6', isHollow: true },
  { radius: 0.39, dashes: '9 3.5 0.1 3.5', isHollow: true },
  { radius: 0.3, dashes: '2.5 4.5', isHollow: true },
];
const ALONE: CapsuleStyle = { radius: 0.38 };
/** Neighbouring diagonals are closer together than rows are, so their capsules are narrower. */
const DIAGONAL_SLIMMING = 0.87;
/** The distance from the last letter's centre to the arrowhead's tip. */
const ARROW_TIP = 0.56 * CELL;

/** A number is tried beside this many letters at a time. If none has room, it moves on to the word's next letters. */
const LETTERS_AT_ONCE = 3;

/** `depth` comes from `nestingDepths`, and is `undefined` for a capsule that overlaps no other. */
export function capsuleStyle({ direction }: Stroke, depth?: number): CapsuleStyle {
  const style = depth === undefined ? ALONE : NESTED[depth % NESTED.length];
  return isDiagonal(direction) ? { ...style, radius: style.radius * DIAGONAL_SLIMMING } : style;
}

/** The centre line of a stroke. A diagonal bends where it crosses a gutter, so that it stays on its letters. */
export function spineOf(stroke: Stroke, spacing: Spacing): Point[] {
  const { length, direction, enters, leaves } = stroke;
  const offsets = isDiagonal(direction) ? Array(length).keys() : new Set([0, length - 1]);
  // A slanted end reaches further with one corner, which must stay inside the margin.
  const reach = spacing.margin - (isDiagonal(direction) ? 11 : 1);
  return [
    ...(enters ? [entryAxes(stroke, spacing, reach)(0)] : []),
    ...Array.from(offsets, (offset) => centreOf(cellOn(stroke, offset), spacing)),
    ...(leaves ? [exitAxes(stroke, spacing, reach)(0)] : []),
  ];
}

/** Draws chevrons wherever the strokes cross an edge, except where `isFree` says that the place is taken. */
export function chevrons(
  strokes: readonly Stroke[],
  isFree: (place: Point) => boolean = () => true,
  spacing = EVEN_SPACING,
): SvgNode[] {
  const ends = strokes.flatMap((stroke) => [
    ...(stroke.enters ? [entryAxes(stroke, spacing)] : []),
    ...(stroke.leaves ? [exitAxes(stroke, spacing)] : []),
  ]);
  return edgeMarks(ends.filter((at) => isFree(at(0))));
}

/** The corners of the arrowhead after the last letter. */
export function capsuleArrow(last: Stroke, spacing: Spacing): Point[] {
  const spine = spineOf(last, spacing).slice(-2);
  const heading = spine.length > 1 ? headingBetween(spine[0], spine[1]) : headingOf(last.direction);
  return arrowCorners(axesAt(centreOf(cellOn(last, last.length - 1), spacing), heading), ARROW_TIP);
}

/** The band and its outline. */
export function capsuleBody(
  strokes: readonly Stroke[],
  { radius, dashes, isHollow }: CapsuleStyle,
  spacing = EVEN_SPACING,
): SvgNode[] {
  const contours = strokes.map((stroke) => contour(stroke, radius * CELL, spacing));
  const path = (part: 'band' | 'outline'): string => contours.map((parts) => parts[part]).join('');
  // One path, so that laps over the same cells don't darken them.
  const band = svg('path', { class: 'band', d: path('band'), fill: 'currentColor', 'fill-opacity': 0.13 });
  return [
    ...(isHollow ? [] : [band]),
    svg('path', {
      class: 'outline',
      d: path('outline'),
      ...LINE,
      'stroke-width': 1.6,
      'stroke-dasharray': dashes,
    }),
  ];
}

/** A disc under the first letter and an arrowhead after the last. */
export function capsuleEnds(
  first: Stroke,
  last: Stroke,
  { radius }: CapsuleStyle,
  spacing = EVEN_SPACING,
): SvgNode[] {
  const { x, y } = centreOf(first, spacing);
  const disc = { cx: x, cy: y, r: radius * CELL, fill: 'currentColor', 'fill-opacity': 0.24 };
  return [svg('circle', { class: 'start', ...disc }), arrowhead(capsuleArrow(last, spacing))];
}

/**
 * Places the wrap count, preferably where the word first leaves the grid. A diagonal re-enters far from where it
 * left, so its number is repeated at each re-entry.
 */
export function labelEdges(
  grid: GridSize,
  mark: Mark,
  strokes: readonly Stroke[],
  spacing: Spacing,
  placer: LabelPlacer,
): void {
  const { label, placement } = mark;
  const count = wrapCountText(grid, placement);
  const returns = strokes.filter(({ enters }) => enters);
  if (count !== undefined) {
    const ends = [exitAxes(strokes[0], spacing), ...returns.map((stroke) => entryAxes(stroke, spacing))];
    placer.place(mark, 'wrap-count', count, ends.flatMap(candidatesNear));
  }
  if (label === undefined || !isDiagonal(placement.direction)) return;
  for (const stroke of returns)
    placer.place(mark, 'return', label, candidatesNear(entryAxes(stroke, spacing)));
}

/** Places the word's number: before its first letter if there is room, and otherwise between two rows of letters. */
export function labelStart(grid: GridSize, mark: Mark, spacing: Spacing, placer: LabelPlacer): void {
  const { label, placement } = mark;
  if (label === undefined) return;
  const { down, right } = STEPS[placement.direction];
  const beside = (LETTER_SIZE.width + labelSize(label, spacing.textSize).width) / 2;
  const behindY = (-(down || 1) * CELL) / 2;
  const behind = down === 0 ? { x: -right * beside, y: 0 } : { x: -right * CELL * 0.42, y: behindY };
  const around = [behindY, -behindY].flatMap((y) =>
    [-right * 9, 0, -CELL / 2, CELL / 2].map((x) => ({ x, y })),
  );
  const offsets = [behind, ...around, { x: -beside, y: 0 }, { x: beside, y: 0 }];
  const length = Math.min(placement.length, loopLength(grid, placement.direction));
  for (let from = 0; from < length; from += LETTERS_AT_ONCE) {
    const letters = Array.from({ length: Math.min(length - from, LETTERS_AT_ONCE) }, (_, step) =>
      centreOf(cellAlong(grid, placement, from + step), spacing),
    );
    const centres = letters.flatMap((letter) =>
      offsets.map(({ x, y }) => ({ x: letter.x + x, y: letter.y + y })),
    );
    if (placer.place(mark, 'label', label, centres)) return;
  }
}

function cellOn({ row, column, direction }: Stroke, offset: number): Cell {
  return { row: row + STEPS[direction].down * offset, column: column + STEPS[direction].right * offset };
}

/** Local axes in the margin where a stroke leaves the grid, by default halfway across it. */
function exitAxes(stroke: Stroke, spacing: Spacing, beyond = spacing.margin / 2): LocalAxes {
  const origin = exitOf(cellOn(stroke, stroke.length - 1), stroke.direction, beyond, spacing);
  return axesAt(origin, headingOf(stroke.direction));
}

/** Local axes in the margin where a stroke re-enters the grid. */
function entryAxes(stroke: Stroke, spacing: Spacing, beyond = spacing.margin / 2): LocalAxes {
  const origin = exitOf(stroke, STEPS[stroke.direction].opposite, beyond, spacing);
  return axesAt(origin, headingOf(stroke.direction));
}

/**
 * Path data for a stroke's two sides and round ends, clockwise. Where the word crosses an edge, the filled band is
 * cut off straight and the outline is left open.
 */
function contour(stroke: Stroke, radius: number, spacing: Spacing): { band: string; outline: string } {
  const spine = spineOf(stroke, spacing);
  const left = sideOf(spine, headingOf(stroke.direction), -radius).map(coordinates);
  const right = sideOf(spine, headingOf(stroke.direction), radius).map(coordinates).reverse();
  const arc = `A${rounded(radius)} ${rounded(radius)} 0 0 1 `;
  const path = (across: 'L' | 'M'): string =>
    `M${left.join('L')}${stroke.leaves ? across : arc}${right.join('L')}${stroke.enters ? across : arc}${left[0]}`;
  return { band: path('L'), outline: path('M') };
}

/** Offsets a spine to its right by `distance`. The result has a point at each end and at each bend. */
function sideOf(spine: readonly Point[], heading: Point, distance: number): Point[] {
  const headings = spine.slice(1).map((point, index) => headingBetween(spine[index], point));
  if (headings.length === 0) return [axesAt(spine[0], heading)(0, distance)];
  return spine.flatMap((point, index) => {
    const before = headings[Math.max(0, index - 1)];
    const after = headings[Math.min(index, headings.length - 1)];
    const sum = { x: before.x + after.x, y: before.y + after.y };
    const cosine = Math.hypot(sum.x, sum.y) / 2;
    const isOnStraight = index > 0 && index < headings.length && cosine > 0.99999;
    return isOnStraight ? [] : [axesAt(point, sum)(0, distance / cosine)];
  });
}

function candidatesNear(at: LocalAxes): Point[] {
  return [at(0), at(-6), at(0, CELL / 2), at(0, -CELL / 2), at(-CELL / 2)];
}
