/**
 * Lays out a picture: widens each crowded row or column with a gutter, and places its words' tracks in that.
 *
 * Each axis gets the first of these that fits the room for the picture:
 *
 * 1. Wide tracks, each as thick as a word's number.
 * 2. Narrow tracks. A number may lie over its neighbours' lines, so two tracks keep apart only as far as
 *    their numbers and arrowheads need.
 * 3. Fewer tracks, given out one to each line in turn. A line's other words are capsules round its letters,
 *    as many as lie side by side, and the rest are folded away behind a `+3`.
 *
 * For example, CAT and CATS start in one cell. With room for one track, CAT gets it and CATS is a capsule. With
 * none, CAT is the capsule and CATS is the `+1`, until CAT is cleared. Clearing a word never moves a letter.
 */
import { STEPS } from '../core/direction';
import type { GridSize } from '../core/grid';
import { lastCell, wraps } from '../core/placement';
import {
  crowdedLines,
  lineOf,
  marksOf,
  nameLine,
  sideBySide,
  type CrowdedLine,
  type Drawing,
  type GridLine,
  type Mark,
} from './crowding';
import type { Size } from './geometry';
import { labelSize, LETTER_SIZE, wrapCountText } from './labels';
import { Axis, CELL, EVEN_SPACING, MARGINS, TEXT_SIZES, type AxisName, type Spacing } from './spacing';
import { ARROW_LENGTH, ARROW_WIDTH } from './track';

const BETWEEN_TRACKS = 2;

/** The least distance from the middle of one narrow track to the middle of the next. */
const NARROW_PITCH = 12;

/** A folded line shows this many tracks or none, since fewer would add more clutter than they remove. */
const FEWEST_ON_FOLDED_LINE = 3;

/** If a line hides more words than this anyway, it shows just one capsule. Otherwise a full grid would be a tangle. */
const MOST_LEFT_OVER = 2;

/** A row or column that has no room for all of its words, so that some are hidden behind a button such as `+3`. */
export interface Fold extends GridLine {
  /** Whether the user has expanded it. It then has all of its tracks, although they don't fit. */
  readonly isOpen: boolean;
  /** How many words are out of sight while it is closed. Cleared words don't count. */
  readonly more: number;
}

export interface PictureLayout extends Spacing {
  /** For each mark, its track's y (in a row) or x (in a column). A mark without a track is drawn as a capsule. */
  readonly tracks: readonly (number | undefined)[];
  /** The indexes of the marks that are folded away. */
  readonly hidden: ReadonlySet<number>;
  readonly folds: readonly Fold[];
  /** Whether some tracks are narrow, or were left out, for lack of room. */
  readonly isSqueezed: boolean;
}

interface LayoutOptions {
  readonly wrap: boolean;
  readonly textSize?: number;
  /** The size available for the picture and its margins, in picture units. By default it is unlimited. */
  readonly room?: Size;
  /** The lines that show all their tracks whatever the room, as `nameLine` names them. */
  readonly openLines?: readonly string[];
}

/** The layout in which every word is a capsule, and no line is widened. */
export const EVEN_LAYOUT: PictureLayout = {
  ...EVEN_SPACING,
  tracks: [],
  hidden: new Set(),
  folds: [],
  isSqueezed: false,
};

/** One way to space a line's tracks. */
interface TrackSpacing {
  /** The middle of each track, from the start of the gutter. */
  readonly offsets: readonly number[];
  /** `gutters[n]` is the width of the gutter that the first n tracks need. */
  readonly gutters: readonly number[];
}

interface MeasuredLine extends CrowdedLine {
  readonly wide: TrackSpacing;
  readonly narrow: TrackSpacing;
}

interface FittedLine {
  readonly line: MeasuredLine;
  readonly spacing: TrackSpacing;
  /** How many of its tracks there is room for. */
  shown: number;
}

export function layOut(grid: GridSize, drawings: readonly Drawing[], options: LayoutOptions): PictureLayout {
  return layoutMaker(grid, drawings)(options);
}

/** Lays out every word as a capsule, and widens no line, however crowded it is. */
export function layOutEvenly(
  grid: GridSize,
  drawings: readonly Drawing[],
  { wrap, textSize = TEXT_SIZES.usual }: LayoutOptions,
): PictureLayout {
  const margin = Math.max(marginForLabels(grid, marksOf(drawings), textSize), leastMargin(wrap));
  return { ...EVEN_LAYOUT, margin, textSize };
}

/**
 * Returns a memoised `layOut`, for a picture that tries many sizes. It packs the tracks once, and returns the same
 * object for options that lead to the same layout, so that resizing a panel seldom redraws it.
 */
export function layoutMaker(
  grid: GridSize,
  drawings: readonly Drawing[],
): (options: LayoutOptions) => PictureLayout {
  const marks = marksOf(drawings);
  const crowded = crowdedLines(grid, marks);
  const measures = new Map<number, { lines: MeasuredLine[]; margin: number }>();
  const layouts = new Map<string, PictureLayout>();

  return ({ wrap, textSize = TEXT_SIZES.usual, room, openLines = [] }) => {
    const measured = measures.get(textSize) ?? {
      lines: crowded.map((line) => ({
        ...line,
        wide: wideTracks(grid, marks, line, textSize),
        narrow: narrowTracks(grid, marks, line, textSize),
      })),
      margin: marginForLabels(grid, marks, textSize),
    };
    measures.set(textSize, measured);
    const margin = Math.max(measured.margin, leastMargin(wrap));
    const fitAxis = (name: AxisName, length = Infinity): FittedLine[] => {
      const spare = length - margin * 2 - grid[name] * CELL;
      const lines = measured.lines.filter(({ axis }) => axis === name);
      return fitLines(lines, spare);
    };
    const fitted = [...fitAxis('rows', room?.height), ...fitAxis('columns', room?.width)];

    const choices = fitted.map(({ line, spacing, shown }) => (spacing === line.wide ? 'wide' : shown));
    const key = JSON.stringify([textSize, margin, openLines, choices]);
    const layout = layouts.get(key) ?? { ...placeTracks(grid, marks, fitted, openLines), margin, textSize };
    layouts.set(key, layout);
    return layout;
  };
}

/** Shares out the room for gutters among the crowded lines of one axis. */
function fitLines(lines: readonly MeasuredLine[], room: number): FittedLine[] {
  for (const kind of ['wide', 'narrow'] as const) {
    const whole = lines.map((line) => ({ line, spacing: line[kind], shown: line.tracks.length }));
    if (whole.reduce((sum, { spacing, shown }) => sum + spacing.gutters[shown], 0) <= room) return whole;
  }

  const fitted = lines.map((line) => ({ line, spacing: line.narrow, shown: 0 }));
  // The least crowded lines are served first, since a track or two may be all that they need.
  let waiting = fitted.toSorted((a, b) => a.line.tracks.length - b.line.tracks.length);
  while (waiting.length > 0) {
    const stillWaiting: FittedLine[] = [];
    for (const next of waiting) {
      const { gutters } = next.spacing;
      const cost = gutters[next.shown + 1] - gutters[next.shown];
      if (cost > room) continue;
      room -= cost;
      next.shown++;
      if (isFolded(next)) stillWaiting.push(next);
    }
    waiting = stillWaiting;
  }
  for (const one of fitted) if (isFolded(one) && one.shown < FEWEST_ON_FOLDED_LINE) one.shown = 0;
  return fitted;
}

/**
 * Whether some words must be hidden. The words of one track don't overlap, so one missing track can become
 * capsules.
 */
function isFolded({ line, shown }: FittedLine): boolean {
  return shown < line.tracks.length - 1;
}

/** Turns each line's share of the room into gutters, track positions and folds. */
function placeTracks(
  grid: GridSize,
  marks: readonly Mark[],
  fitted: readonly FittedLine[],
  openLines: readonly string[],
): Omit<PictureLayout, 'margin' | 'textSize'> {
  const hidden = new Set<number>();
  const folds: Fold[] = [];
  const lines = fitted.map((one) => {
    if (!isFolded(one)) return one;
    const { axis, index, tracks } = one.line;
    const trackless = tracks.slice(one.shown).flat();
    const wanted = trackless.filter((mark) => !marks[mark].isCleared);
    const apart = sideBySide(grid, marks, wanted);
    const capsules = new Set(wanted.length - apart.length > MOST_LEFT_OVER ? apart.slice(0, 1) : apart);
    const isOpen = openLines.includes(nameLine(one.line));
    folds.push({ axis, index, isOpen, more: wanted.length - capsules.size });
    if (isOpen) return { ...one, shown: tracks.length };
    for (const mark of trackless) if (!capsules.has(mark)) hidden.add(mark);
    return one;
  });

  const axisOf = (name: AxisName): Axis => {
    const widened = lines.filter(({ line, shown }) => line.axis === name && shown > 0);
    return new Axis(new Map(widened.map(({ line, spacing, shown }) => [line.index, spacing.gutters[shown]])));
  };
  const axes = { rows: axisOf('rows'), columns: axisOf('columns') };
  const tracks: (number | undefined)[] = marks.map(() => undefined);
  for (const { line, spacing, shown } of lines) {
    const gutterStart = axes[line.axis].startOf(line.index) + CELL;
    for (const [rank, members] of line.tracks.slice(0, shown).entries()) {
      for (const mark of members) tracks[mark] = gutterStart + spacing.offsets[rank];
    }
  }
  const isSqueezed = lines.some(({ line, spacing }) => spacing !== line.wide);
  return { ...axes, tracks, hidden, folds, isSqueezed };
}

/** A label's size along a row or a column, and across it. */
function labelOn(axis: AxisName, text: string, textSize: number): { along: number; across: number } {
  const { width, height } = labelSize(text, textSize);
  return axis === 'rows' ? { along: width, across: height } : { along: height, across: width };
}

/** Makes each track as thick as its thickest label, so that labels never touch another track. */
function wideTracks(
  grid: GridSize,
  marks: readonly Mark[],
  { axis, tracks }: CrowdedLine,
  textSize: number,
): TrackSpacing {
  // A gap after the last track shows which letters the tracks belong to, and leaves room for the next row's labels.
  const gap = labelSize('', textSize).height / (axis === 'rows' ? 2 : 4);
  const [offsets, gutters]: number[][] = [[], [0]];
  let end = 0;
  for (const members of tracks) {
    const texts = members.flatMap((mark) => [marks[mark].label, wrapCountText(grid, marks[mark].placement)]);
    const thickness = Math.max(...texts.map((text) => labelOn(axis, text ?? '', textSize).across));
    offsets.push(end + (thickness + BETWEEN_TRACKS) / 2);
    end += thickness + BETWEEN_TRACKS;
    gutters.push(end + gap);
  }
  return { offsets, gutters };
}

/**
 * Pushes each track toward the letters until one of its labels or arrowheads meets another, as in Tetris.
 * `filledTo` is the skyline: how far out the earlier tracks reach at each position along the line.
 */
function narrowTracks(
  grid: GridSize,
  marks: readonly Mark[],
  { axis, tracks }: CrowdedLine,
  textSize: number,
): TrackSpacing {
  // A label may reach out of the gutter, as far as the letters on either side.
  const padding = (CELL - LETTER_SIZE[axis === 'rows' ? 'height' : 'width']) / 2;
  const filledTo = new Map<number, number>();
  const [offsets, gutters]: number[][] = [[], [0]];
  for (const [rank, members] of tracks.entries()) {
    const obstacles = members.flatMap((mark) => obstaclesOf(grid, marks[mark], axis, textSize));
    const offset = Math.max(
      rank === 0 ? NARROW_PITCH / 2 : offsets[rank - 1] + NARROW_PITCH,
      ...obstacles.map(({ position, size }) => (filledTo.get(position) ?? -padding) + size / 2),
    );
    let gutter = Math.max(gutters[rank], offset + NARROW_PITCH * 0.75);
    for (const { position, size } of obstacles) {
      filledTo.set(position, Math.max(filledTo.get(position) ?? 0, offset + size / 2));
      gutter = Math.max(gutter, offset + size / 2 - padding);
    }
    offsets.push(offset);
    gutters.push(gutter);
  }
  return { offsets, gutters };
}

/**
 * The parts of a track that are thicker than its line: its number, its arrowhead, and its chevrons or wrap count. A
 * position is the index of a cell along the line, or one beyond either end for the margins.
 */
function obstaclesOf(
  grid: GridSize,
  { placement, label = '' }: Mark,
  axis: AxisName,
  textSize: number,
): { position: number; size: number }[] {
  const [part, cells] = axis === 'rows' ? (['column', grid.columns] as const) : (['row', grid.rows] as const);
  const [first, last] = [placement[part], lastCell(grid, placement)[part]];
  const number = labelOn(axis, label, textSize);
  // A word that ends where it starts has its arrowhead in the same cell, which pushes its number along.
  const spills = number.along + (first === last ? ARROW_LENGTH : 0) > CELL;
  const obstacles = [
    ...(spills ? [first - 1, first, first + 1] : [first]).map((position) => ({
      position,
      size: number.across,
    })),
    { position: last, size: ARROW_WIDTH },
  ];
  if (!wraps(grid, placement)) return obstacles;

  const { down, right } = STEPS[placement.direction];
  const [entry, exit] = down + right > 0 ? [-1, cells] : [cells, -1];
  const count = wrapCountText(grid, placement);
  return [
    ...obstacles,
    { position: entry, size: NARROW_PITCH },
    { position: exit, size: count === undefined ? NARROW_PITCH : labelOn(axis, count, textSize).across },
  ];
}

function leastMargin(wrap: boolean): number {
  return wrap ? MARGINS.wrapping : MARGINS.plain;
}

/**
 * The margin that the labels need. A wide number at the edge reaches into it, and a wrap count must fit beside
 * that.
 */
function marginForLabels(grid: GridSize, marks: readonly Mark[], textSize: number): number {
  let [number, count] = [0, 0];
  for (const { label = '', placement } of marks) {
    const axis = lineOf(placement)?.axis ?? 'rows';
    const text = wrapCountText(grid, placement);
    number = Math.max(number, labelOn(axis, label, textSize).along);
    if (text !== undefined) count = Math.max(count, labelOn(axis, text, textSize).along);
  }
  const overhang = Math.max(BETWEEN_TRACKS * 2, (number + ARROW_LENGTH - CELL) / 2);
  // A capsule's number may sit astride the grid's edge.
  return Math.max(count + overhang, labelSize('', textSize).height / 2);
}
