/** Draws the words of a picture, each as tracks or capsules with their labels, as the layout decided. */
import { DIRECTIONS, STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { coveredBy, type Placement } from '../core/placement';
import {
  capsuleArrow,
  capsuleBody,
  capsuleEnds,
  capsuleStyle,
  chevrons,
  labelEdges,
  labelStart,
  spineOf,
} from './capsule';
import { marksOf, type Drawing, type Mark } from './crowding';
import { boxAround, boxPath, strokesOf, withoutRepeats, type Box, type Point } from './geometry';
import { EVEN_LAYOUT, type PictureLayout } from './layout';
import { LabelPlacer, type Label } from './labels';
import { CELL } from './spacing';
import { group, svg, type SvgNode } from './svg';
import { drawTrack } from './track';

/** A diagonal's bounds are a chain of small boxes, since one box round it would cover far more than its band. */
const CELLS_PER_BOX = 3;

/** More capsules than this on one cell can't be told apart anyway, and comparing them all would be quadratic. */
const MOST_COMPARED = 12;

export interface ColouredDrawing extends Drawing {
  /** Any CSS colour. */
  readonly colour: string;
}

/** A word whose shapes and labels have been positioned, ready to draw. */
export interface PlacedWord {
  /** The indexes of the other drawings whose labels lie on this word's shapes. */
  readonly neighbours: readonly number[];
  /** Returns the word's SVG group. Its shapes have gaps for the labels of those neighbours that are shown. */
  readonly draw: (isShown?: (neighbour: number) => boolean) => SvgNode;
}

/** What has been drawn so far for one word. */
interface DrawingParts {
  readonly shapes: SvgNode[];
  /** Boxes that together hold all of its shapes. */
  readonly bounds: Box[];
  readonly labels: SvgNode[];
}

/** Returns an SVG group for each drawing, in order. The layout must have been made from the same drawings. */
export function drawWords(
  grid: GridSize,
  drawings: readonly ColouredDrawing[],
  layout = EVEN_LAYOUT,
): SvgNode[] {
  return placeWords(grid, drawings, layout).map((word) => word.draw());
}

/** Like `drawWords`, for a picture in which words are shown and hidden while the others stay where they are. */
export function placeWords(
  grid: GridSize,
  drawings: readonly ColouredDrawing[],
  layout: PictureLayout,
): PlacedWord[] {
  const placer = new LabelPlacer(grid, layout);
  const parts = drawings.map((): DrawingParts => ({ shapes: [], bounds: [], labels: [] }));
  const capsules: Mark[] = [];
  for (const [index, mark] of marksOf(drawings).entries()) {
    const track = layout.tracks.at(index);
    if (layout.hidden.has(index)) continue;
    if (track === undefined) capsules.push(mark);
    else {
      const { shapes, bounds } = drawTrack(grid, mark, track, layout, placer);
      parts[mark.owner].shapes.push(...shapes);
      parts[mark.owner].bounds.push(...bounds);
    }
  }
  drawCapsules(grid, capsules, layout, placer, (owner) => parts[owner]);
  for (const { owner, node } of placer.labels) parts[owner].labels.push(node);

  return drawings.map(({ word, colour }, index) => {
    const { shapes, bounds, labels } = parts[index];
    const others = placer.labelsIn(bounds).filter(({ owner }) => owner !== index);
    return {
      neighbours: others.map(({ owner }) => owner),
      draw: (isShown = () => true) => {
        const gaps = others.filter(({ owner }) => isShown(owner));
        return group({ class: 'word', 'data-word': word, color: colour }, [
          ...withGapsForLabels(gaps, shapes, layout, grid),
          ...labels,
        ]);
      },
    };
  });
}

/** A capsule with no label, which can go over a finished picture. */
export function bareCapsule(grid: GridSize, placement: Placement, layout: PictureLayout): SvgNode[] {
  const strokes = strokesOf(grid, placement);
  const style = capsuleStyle(strokes[0]);
  return [
    ...capsuleBody(withoutRepeats(strokes), style, layout),
    ...capsuleEnds(strokes[0], strokes[strokes.length - 1], style, layout),
  ];
}

/**
 * Draws the overlay that highlights one word: a capsule round the letters of each of its tracks, and a capsule with
 * labels for each placement that is hidden in a folded line.
 */
export function drawEmphasis(
  grid: GridSize,
  drawings: readonly ColouredDrawing[],
  owner: number,
  layout: PictureLayout,
): SvgNode {
  const placer = new LabelPlacer(grid, layout);
  const parts: DrawingParts = { shapes: [], bounds: [], labels: [] };
  const folded: Mark[] = [];
  for (const [index, mark] of marksOf(drawings).entries()) {
    if (mark.owner !== owner) continue;
    if (layout.hidden.has(index)) folded.push(mark);
    else if (layout.tracks.at(index) !== undefined)
      parts.shapes.push(...bareCapsule(grid, mark.placement, layout));
  }
  drawCapsules(grid, folded, layout, placer, () => parts);
  return group({ class: 'emphasis', color: drawings[owner].colour }, [
    ...parts.shapes,
    ...placer.labels.map(({ node }) => node),
  ]);
}

/**
 * Arrowheads and edge labels have little or no choice of position, so they go first. The numbers, which have many,
 * go last.
 */
function drawCapsules(
  grid: GridSize,
  marks: readonly Mark[],
  layout: PictureLayout,
  placer: LabelPlacer,
  partsOf: (owner: number) => DrawingParts,
): void {
  const placements = marks.map(({ placement }) => placement);
  const depths = nestingDepths(grid, placements);
  const takeIfClear = (place: Point): boolean => {
    const box = boxAround([place], 6);
    const isClear = placer.isClear(box);
    if (isClear) placer.reserve(box);
    return isClear;
  };

  for (const [index, mark] of marks.entries()) {
    const strokes = strokesOf(grid, mark.placement);
    const [first, last] = [strokes[0], strokes[strokes.length - 1]];
    const distinct = withoutRepeats(strokes);
    const style = capsuleStyle(first, depths[index]);
    labelEdges(grid, mark, distinct, layout, placer);
    placer.reserve(boxAround(capsuleArrow(last, layout)));
    const { shapes, bounds } = partsOf(mark.owner);
    shapes.push(
      ...capsuleBody(distinct, style, layout),
      ...capsuleEnds(first, last, style, layout),
      ...chevrons(distinct, takeIfClear, layout),
    );
    for (const spine of distinct.map((stroke) => spineOf(stroke, layout))) {
      for (let step = 0; step < spine.length; step += CELLS_PER_BOX) {
        bounds.push(boxAround(spine.slice(step, step + CELLS_PER_BOX + 1), CELL * 0.58));
      }
    }
  }
  for (const mark of marks) labelStart(grid, mark, layout, placer);
}

/** Clips other words' labels out of the shapes. Words are painted in turn, so a later band could hide a number. */
function withGapsForLabels(
  labels: readonly Label[],
  shapes: readonly SvgNode[],
  layout: PictureLayout,
  grid: GridSize,
): readonly SvgNode[] {
  if (labels.length === 0) return shapes;
  const corner = { x: layout.columns.startOf(grid.columns), y: layout.rows.startOf(grid.rows) };
  const whole = boxAround([{ x: 0, y: 0 }, corner], layout.margin + CELL);
  const d = boxPath(whole) + labels.map(({ box }) => boxPath(box, box.height / 2)).join('');
  const id = `gaps-${digest(d)}`;
  return [
    svg('clipPath', { id }, svg('path', { d, 'clip-rule': 'evenodd' })),
    group({ 'clip-path': `url(#${id})` }, shapes),
  ];
}

/** Hashes a clip path for its id. Two pictures in one document then share an id only if they share the path. */
function digest(text: string): string {
  let [low, high] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x5bd1e995);
  }
  return [high, low].map((half) => (half >>> 0).toString(36)).join('-');
}

/**
 * Gives different depths to capsules that run along the same cells, so that they are drawn one inside another, with
 * the longest outermost. CATS gets 0 and the CAT inside it gets 1. A capsule on its own gets `undefined`. This is
 * for words that have no track, such as diagonals and the words of a game.
 */
export function nestingDepths(grid: GridSize, placements: readonly Placement[]): (number | undefined)[] {
  const depths: (number | undefined)[] = placements.map(() => undefined);
  const occupants = new Map<number, number[]>();
  const longestFirst = [...placements.keys()].sort((a, b) => placements[b].length - placements[a].length);

  for (const index of longestFirst) {
    const slots = slotsOf(grid, placements[index]);
    const neighbours = new Set(slots.flatMap((slot) => occupants.get(slot)?.slice(-MOST_COMPARED) ?? []));
    const taken = new Set([...neighbours].map((neighbour) => (depths[neighbour] ??= 0)));
    if (taken.size > 0) {
      let depth = 0;
      while (taken.has(depth)) depth++;
      depths[index] = depth;
    }
    for (const slot of slots) {
      const others = occupants.get(slot);
      if (others) others.push(index);
      else occupants.set(slot, [index]);
    }
  }
  return depths;
}

/** One number for each cell and axis that the placement covers. */
function slotsOf(grid: GridSize, placement: Placement): number[] {
  const { direction } = placement;
  const axis = Math.min(DIRECTIONS.indexOf(direction), DIRECTIONS.indexOf(STEPS[direction].opposite));
  return Array.from(coveredBy(grid, [placement]), (index) => index * DIRECTIONS.length + axis);
}
