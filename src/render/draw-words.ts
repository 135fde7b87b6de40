import type { GridSize } from '../core/grid';
import { capsuleArrow, capsuleBody, capsuleEnds, capsuleStyle, chevrons, spineOf } from './capsule';
import { labelEdges, labelStart } from './capsule-labels';
import { marksOf, type Drawing, type Mark } from './crowding';
import { boxAround, boxPath, type Box, type Point } from './geometry';
import { EVEN_LAYOUT, type Layout } from './layout';
import { nestingDepths } from './nesting';
import { Room, type Label } from './room';
import { CELL } from './spacing';
import { strokesOf, withoutRepeats } from './strokes';
import { group, svg, type SvgNode } from './svg';
import { drawTrack } from './track';

export interface ColouredDrawing extends Drawing {
  /** Any CSS colour. */
  readonly colour: string;
  /** It keeps its place, but will not be shown, so no band needs a gap for its labels. */
  readonly isCleared?: boolean;
}

/** Of one drawing. */
interface Parts {
  readonly tracks: SvgNode[];
  readonly capsules: SvgNode[];
  /** Boxes that together hold all of its capsules. */
  readonly reach: Box[];
  readonly labels: SvgNode[];
}

/** One group with `data-word` for each drawing, in the same order. The layout is for these very drawings. */
export function drawWords(
  grid: GridSize,
  drawings: readonly ColouredDrawing[],
  layout = EVEN_LAYOUT,
): SvgNode[] {
  const room = new Room(grid, layout);
  const parts = drawings.map((): Parts => ({ tracks: [], capsules: [], reach: [], labels: [] }));
  const capsules: Mark[] = [];
  for (const [index, mark] of marksOf(drawings).entries()) {
    const track = layout.tracks.at(index);
    if (!track) capsules.push(mark);
    else if (!track.isSpare)
      parts[mark.owner].tracks.push(...drawTrack(grid, mark, track.middle, layout, room));
  }
  drawCapsules(grid, capsules, layout, room, parts);
  for (const { owner, node } of room.labels) parts[owner].labels.push(node);

  return drawings.map(({ word, colour }, index) => {
    const { tracks, capsules: bands, reach, labels } = parts[index];
    const crossed = new Set(reach.flatMap((box) => room.labelsIn(box)));
    const others = [...crossed].filter(({ owner }) => owner !== index && !drawings[owner].isCleared);
    return group({ class: 'word', 'data-word': word, color: colour }, [
      ...tracks,
      ...keptOff(others, bands, layout, grid),
      ...labels,
    ]);
  });
}

/**
 * What is added to single a word out: capsules round the letters of its tracks, and its spare track if it is
 * folded away.
 */
export function drawEmphasis(
  grid: GridSize,
  drawings: readonly ColouredDrawing[],
  owner: number,
  layout: Layout,
): SvgNode {
  const room = new Room(grid, layout);
  const shapes = marksOf(drawings).flatMap((mark, index) => {
    const track = layout.tracks.at(index);
    if (mark.owner !== owner || !track) return [];
    const strokes = strokesOf(grid, mark.placement);
    const style = capsuleStyle(strokes[0]);
    return [
      ...capsuleBody(withoutRepeats(strokes), style, layout),
      ...capsuleEnds(strokes[0], strokes[strokes.length - 1], style, layout),
      ...(track.isSpare ? drawTrack(grid, mark, track.middle, layout, room) : []),
    ];
  });
  return group({ class: 'emphasis', color: drawings[owner].colour }, [
    ...shapes,
    ...room.labels.map(({ node }) => node),
  ]);
}

/** What has one possible place gets it first, and the numbers, which have many, come last. */
function drawCapsules(
  grid: GridSize,
  marks: readonly Mark[],
  layout: Layout,
  room: Room,
  parts: readonly Parts[],
): void {
  const placements = marks.map(({ placement }) => placement);
  const depths = nestingDepths(grid, placements);
  const takeIfClear = (place: Point): boolean => {
    const box = boxAround([place], 6);
    const isClear = room.isClear(box);
    if (isClear) room.reserve(box);
    return isClear;
  };

  for (const [index, mark] of marks.entries()) {
    const strokes = strokesOf(grid, mark.placement);
    const [first, last] = [strokes[0], strokes[strokes.length - 1]];
    const distinct = withoutRepeats(strokes);
    const style = capsuleStyle(first, depths[index]);
    labelEdges(grid, mark, distinct, layout, room);
    room.reserve(boxAround(capsuleArrow(last, layout)));
    const { capsules, reach } = parts[mark.owner];
    capsules.push(
      ...capsuleBody(distinct, style, layout),
      ...capsuleEnds(first, last, style, layout),
      ...chevrons(distinct, takeIfClear, layout),
    );
    for (const spine of distinct.map((stroke) => spineOf(stroke, layout))) {
      for (const step of spine.keys()) reach.push(boxAround(spine.slice(step, step + 2), CELL * 0.58));
    }
  }
  for (const mark of marks) labelStart(grid, mark, layout, room);
}

/** Cuts a gap for each label out of the shapes. Words are painted one by one, so a band could hide a number. */
function keptOff(
  labels: readonly Label[],
  shapes: readonly SvgNode[],
  layout: Layout,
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

/** An id that depends on content alone stays right when many pictures share a document. */
function digest(text: string): string {
  let value = 0;
  for (let index = 0; index < text.length; index++)
    value = (value * 131 + text.charCodeAt(index)) % 35184372088777;
  return value.toString(36);
}
