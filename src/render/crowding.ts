/**
 * Track packing: finds the rows and columns in which words overlap, and gives each of their words a track.
 *
 * A line's words are packed first-fit, shortest first: each goes on the first track where it shares no cell with
 * another. The line is crowded if that takes more than one track. The row SUNSETUP packs into three:
 *
 *     S U N S E T U P
 *     ───── ─────        SUN and SET
 *           ─────────    SETUP
 *     ───────────        SUNSET
 *
 * That packing is drawn only for a line of more than nine words. With fewer, as here, each word gets a track of its
 * own, which is easier to read.
 */
import { isDiagonal, STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { wrapIndex, type Placement } from '../core/placement';
import type { AxisName } from './spacing';

/** Up to this many words on a crowded line get a track each. */
const MOST_OWN_TRACKS = 9;

/** A longer label can be wider than a cell, so it needs its track to be free on either side. */
const LONGEST_NARROW_LABEL = 2;

/** A word to draw, with all of its placements. */
export interface Drawing {
  readonly word: string;
  readonly placements: readonly Placement[];
  /** The text at the word's start, usually its number in the list. */
  readonly label?: string;
  /** Whether the user has hidden the word for now. It keeps its track, but gives way to others in a folded line. */
  readonly isCleared?: boolean;
}

/** One placement of one drawing, which is drawn as one capsule or one track. */
export interface Mark extends Pick<Drawing, 'label' | 'isCleared'> {
  /** The index of the drawing that it belongs to. */
  readonly owner: number;
  readonly placement: Placement;
}

/** A row or a column. */
export interface GridLine {
  readonly axis: AxisName;
  readonly index: number;
}

export interface CrowdedLine extends GridLine {
  /** The tracks, from the letters outward. Each lists the indexes of marks that share no cell. */
  readonly tracks: readonly (readonly number[])[];
}

/** The interval of a line that a mark covers. It may continue round the edge. */
interface Stretch {
  readonly mark: number;
  readonly from: number;
  readonly cells: number;
}

/** The lines on which two words share a cell, with their tracks. Short words are nearest to the letters. */
export function crowdedLines(grid: GridSize, marks: readonly Mark[]): CrowdedLine[] {
  const lines = new Map<string, { line: GridLine; members: number[] }>();
  for (const [mark, { placement }] of marks.entries()) {
    const line = lineOf(placement);
    if (!line) continue;
    const known = lines.get(nameLine(line));
    if (known) known.members.push(mark);
    else lines.set(nameLine(line), { line, members: [mark] });
  }

  return [...lines.values()].flatMap(({ line, members }) => {
    const size = line.axis === 'rows' ? grid.columns : grid.rows;
    const stretches = members
      .map((mark) => stretchOf(marks[mark].placement, mark, size))
      .sort((a, b) => a.cells - b.cells);
    if (pack(stretches, size).length === 1) return [];
    if (stretches.length <= MOST_OWN_TRACKS)
      return [{ ...line, tracks: stretches.map(({ mark }) => [mark]) }];
    const withRoomForLabels = stretches.map(({ mark, from, cells }) =>
      line.axis === 'rows' && (marks[mark].label?.length ?? 0) > LONGEST_NARROW_LABEL
        ? { mark, from: from - 1, cells: cells + 2 }
        : { mark, from, cells },
    );
    return [{ ...line, tracks: pack(withRoomForLabels, size) }];
  });
}

export function marksOf(drawings: readonly Drawing[]): Mark[] {
  return drawings.flatMap(({ placements, label, isCleared }, owner) =>
    placements.map((placement) => ({ owner, placement, label, isCleared })),
  );
}

/** The row or column that a placement runs along, or `undefined` for a diagonal. */
export function lineOf({ row, column, direction }: Placement): GridLine | undefined {
  if (isDiagonal(direction)) return undefined;
  return STEPS[direction].down === 0 ? { axis: 'rows', index: row } : { axis: 'columns', index: column };
}

/** For example `row 3`, counted from 1. */
export function nameLine({ axis, index }: GridLine): string {
  return `${axis === 'rows' ? 'row' : 'column'} ${index + 1}`;
}

/** Picks, from some marks on one line, each that shares no cell with those picked before it. */
export function sideBySide(grid: GridSize, marks: readonly Mark[], members: readonly number[]): number[] {
  if (members.length === 0) return [];
  const size = lineOf(marks[members[0]].placement)?.axis === 'rows' ? grid.columns : grid.rows;
  const stretches = members.map((mark) => stretchOf(marks[mark].placement, mark, size));
  return pack(stretches, size)[0];
}

function stretchOf({ row, column, direction, length }: Placement, mark: number, size: number): Stretch {
  const { down, right } = STEPS[direction];
  const start = down === 0 ? column : row;
  return { mark, from: down + right > 0 ? start : start - length + 1, cells: Math.min(length, size) };
}

/** Puts each stretch on the first track that has room for it, and returns each track's marks. */
function pack(stretches: readonly Stretch[], size: number): number[][] {
  const meet = (a: Stretch, b: Stretch): boolean =>
    wrapIndex(b.from - a.from, size) < a.cells || wrapIndex(a.from - b.from, size) < b.cells;
  const tracks: Stretch[][] = [];
  for (const stretch of stretches) {
    const free = tracks.find((track) => !track.some((other) => meet(stretch, other)));
    if (free) free.push(stretch);
    else tracks.push([stretch]);
  }
  return tracks.map((track) => track.map(({ mark }) => mark));
}
