/** Where a capsule's labels may go, best first. */
import { isDiagonal, STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { loopLength } from '../core/loops';
import { cellAlong } from '../core/placement';
import { entryFrame, exitFrame } from './capsule';
import type { Mark } from './crowding';
import { centreOf, type LocalAxes, type Point } from './geometry';
import { LETTER_SIZE, type Room } from './room';
import { CELL, type Spacing } from './spacing';
import type { Stroke } from './strokes';
import { labelSize, wrapCountText } from './tags';

/** A number goes by one of this many letters, or by the next as many if those are hemmed in. */
const LETTERS_AT_ONCE = 3;

function near(at: LocalAxes): Point[] {
  return [at(0), at(-6), at(0, CELL / 2), at(0, -CELL / 2), at(-CELL / 2)];
}

/** The count of wraps where the word first leaves. A diagonal comes back far away, so each return has its number. */
export function labelEdges(
  grid: GridSize,
  mark: Mark,
  strokes: readonly Stroke[],
  spacing: Spacing,
  room: Room,
): void {
  const { label, placement } = mark;
  const count = wrapCountText(grid, placement);
  const returns = strokes.filter(({ enters }) => enters);
  if (count !== undefined) {
    const ends = [exitFrame(strokes[0], spacing), ...returns.map((stroke) => entryFrame(stroke, spacing))];
    room.claim(mark, 'wrap-count', count, ends.flatMap(near));
  }
  if (label === undefined || !isDiagonal(placement.direction)) return;
  for (const stroke of returns) room.claim(mark, 'return', label, near(entryFrame(stroke, spacing)));
}

/** Behind the first letter if there is room. Otherwise between two rows of letters, where any label fits. */
export function labelStart(grid: GridSize, mark: Mark, spacing: Spacing, room: Room): void {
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
    if (room.claim(mark, 'label', label, centres)) return;
  }
}
