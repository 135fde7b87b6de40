/** Which rows and columns are crowded, and which track each of their words gets. */
import { isDiagonal, STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { wrapIndex, type Placement } from '../core/placement';
import type { AxisName } from './spacing';

export interface Drawing {
  readonly word: string;
  readonly placements: readonly Placement[];
  /** Marks the start, and ties the word to its line in a list. */
  readonly label?: string;
  /** It is not drawn for now. It keeps its track, but gives way to other words where a line is folded. */
  readonly isCleared?: boolean;
}

/** One placement of one drawing. */
export interface Mark extends Pick<Drawing, 'label' | 'isCleared'> {
  /** The drawing's index. */
  readonly owner: number;
  readonly placement: Placement;
}

/** A row or a column. */
export interface GridLine {
  readonly axis: AxisName;
  readonly index: number;
}

export interface CrowdedLine extends GridLine {
  /** From the letters outward. Each holds indexes of marks that share no cell. */
  readonly tracks: readonly (readonly number[])[];
}

/** Neighbouring cells of a line, which may go on round the edge. */
interface Stretch {
  readonly mark: number;
  readonly from: number;
  readonly cells: number;
}

const MOST_OWN_TRACKS = 9;

/** A longer label can be wider than a cell, so it needs its track to be free on either side. */
const LONGEST_NARROW_LABEL = 2;

export function marksOf(drawings: readonly Drawing[]): Mark[] {
  return drawings.flatMap(({ placements, label, isCleared }, owner) =>
    placements.map((placement) => ({ owner, placement, label, isCleared })),
  );
}

/** A diagonal has none. */
export function lineOf({ row, column, direction }: Placement): GridLine | undefined {
  if (isDiagonal(direction)) return undefined;
  return STEPS[direction].down === 0 ? { axis: 'rows', index: row } : { axis: 'columns', index: column };
}

/** For example `row 3`, counted from 1. */
export function nameLine({ axis, index }: GridLine): string {
  return `${axis === 'rows' ? 'row' : 'column'} ${index + 1}`;
}

function stretchOf({ row, column, direction, length }: Placement, mark: number, size: number): Stretch {
  const { down, right } = STEPS[direction];
  const start = down === 0 ? column : row;
  return { mark, from: down + right > 0 ? start : start - length + 1, cells: Math.min(length, size) };
}

/** Each stretch goes on the first track that has room for it. */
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

/** Of some marks on one line, as many as share no cell, taken in order. */
export function sideBySide(grid: GridSize, marks: readonly Mark[], members: readonly number[]): number[] {
  if (members.length === 0) return [];
  const size = lineOf(marks[members[0]].placement)?.axis === 'rows' ? grid.columns : grid.rows;
  const stretches = members.map((mark) => stretchOf(marks[mark].placement, mark, size));
  return pack(stretches, size)[0];
}

/**
 * The lines on which two words share a cell. Each word has its own track, with short ones nearest to the letters.
 * On a line of many words, those that lie apart share a track.
 */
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
