import { isDiagonal } from '../core/direction';
import type { GridSize } from '../core/grid';
import type { Placement } from '../core/placement';
import { arrowTip, capsuleBody, capsuleEnds, capsuleStyle, chevrons, entryPoint, exitPoint } from './capsule';
import { frameAt, type Point } from './geometry';
import { assignLanes } from './lanes';
import { strokesOf, withoutRepeats, type Stroke } from './strokes';
import { group, type SvgNode } from './svg';
import { tag, TagPlaces } from './tags';

export interface Drawing {
  readonly word: string;
  readonly placements: readonly Placement[];
  /** Any CSS colour. */
  readonly colour: string;
  /** Marks the start, and ties the capsule to its line in a list. */
  readonly label?: string;
}

/** Around the first letter, best first: behind it, then at its corners and sides. In degrees from straight behind. */
const LABEL_ANGLES = [0, 45, -45, 90, -90, 135, -135];

/** One group with `data-word` for each drawing, in the same order. */
export function drawWords(grid: GridSize, drawings: readonly Drawing[]): SvgNode[] {
  const placements = drawings.flatMap((drawing) => drawing.placements);
  const lanes = assignLanes(grid, placements);
  const cut = placements.map((placement) => strokesOf(grid, placement));
  const places = new TagPlaces();
  for (const strokes of cut) {
    places.take(arrowTip(strokes[strokes.length - 1], 0, 0.15));
    // A label on the edge would crowd the chevrons just outside it.
    for (const stroke of strokes) if (stroke.enters) places.take(frameAt(stroke, stroke.direction)(-0.5, 0));
  }

  let next = 0;
  return drawings.map(({ word, placements: own, colour, label }) => {
    const shapes = own.flatMap(() => drawPlacement(cut[next], lanes[next++], label, places));
    return group({ class: 'word', 'data-word': word, color: colour }, shapes);
  });
}

function drawPlacement(
  strokes: readonly Stroke[],
  lane: number | undefined,
  label: string | undefined,
  places: TagPlaces,
): SvgNode[] {
  const first = strokes[0];
  const last = strokes[strokes.length - 1];
  const distinct = withoutRepeats(strokes);
  const style = capsuleStyle(first, lane);
  const tags: SvgNode[] = [];

  const crossings = strokes.length - 1;
  if (crossings > 1) {
    const choices = [exitPoint(first), entryPoint(last), exitPoint(first, 0.5), exitPoint(first, -0.5)];
    tags.push(tag('laps', `×${crossings}`, places.claim(...choices)));
  }
  if (label !== undefined) {
    tags.push(tag('label', label, places.claim(...labelPlaces(first))));
    // A diagonal comes back far from where it left, so each return is labelled too.
    const returns = isDiagonal(first.direction) ? distinct.filter(({ enters }) => enters) : [];
    tags.push(
      ...returns.map((stroke) =>
        tag('return', label, places.claim(entryPoint(stroke), entryPoint(stroke, 0.45))),
      ),
    );
  }
  const marks = chevrons(distinct, (place) => places.take(place));
  return [...capsuleBody(distinct, style), ...capsuleEnds(first, last, style), ...marks, ...tags];
}

function labelPlaces(first: Stroke): Point[] {
  const at = frameAt(first, first.direction);
  return LABEL_ANGLES.map((degrees) => {
    const isCorner = (degrees % 90 !== 0) !== isDiagonal(first.direction);
    const distance = isCorner ? 0.52 : 0.46;
    const angle = (degrees * Math.PI) / 180;
    return at(-Math.cos(angle) * distance, -Math.sin(angle) * distance);
  });
}
