/** Makes room for the tracks. It knows nothing of which words are shown, so nothing moves when that changes. */
import type { GridSize } from '../core/grid';
import {
  crowdedLines,
  marksOf,
  MOST_UNFOLDED,
  nameLine,
  TRACKS_SHOWN,
  type Drawing,
  type Line,
  type Mark,
} from './crowding';
import { ARROW_LENGTH } from './marks';
import { Axis, CELL, EVEN_SPACING, MARGINS, TEXT_SIZES, type AxisName, type Spacing } from './spacing';
import { labelSize, lapsText } from './tags';

export interface Track {
  /** The position of its middle, across the line. */
  readonly middle: number;
  /** It is the spare track of a folded line, on which one word at a time can be shown. */
  readonly isSpare: boolean;
}

/** A line with more tracks than are shown at first. */
export interface Fold extends Line {
  readonly isOpen: boolean;
  /** How many words are beyond the first tracks. */
  readonly more: number;
  /** The middle of the spare track; or in an open line, of the first that folding would hide. */
  readonly middle: number;
}

export interface Layout extends Spacing {
  /** One for each placement of each drawing, in order. One without a track is drawn as a capsule. */
  readonly tracks: readonly (Track | undefined)[];
  readonly folds: readonly Fold[];
}

export interface LayoutOptions {
  readonly wrap: boolean;
  readonly textSize?: number;
  /** The names of the lines that show all their tracks. Left out, every line does. */
  readonly openLines?: readonly string[];
}

/** Every word is a capsule, and no line is widened. */
export const EVEN_LAYOUT: Layout = { ...EVEN_SPACING, tracks: [], folds: [] };

const BETWEEN_TRACKS = 2;

export function layOut(grid: GridSize, drawings: readonly Drawing[], options: LayoutOptions): Layout {
  const { wrap, textSize = TEXT_SIZES.usual, openLines } = options;
  const marks = marksOf(drawings);
  const { height } = labelSize('', textSize);
  const widest = (texts: readonly (string | undefined)[]): number =>
    texts.reduce((most, text) => Math.max(most, labelSize(text ?? '', textSize).width), 0);
  const labelOf = ({ label }: Mark): string | undefined => label;
  const lapsOf = ({ placement }: Mark): string | undefined => lapsText(grid, placement);

  const lines = crowdedLines(grid, marks).map(({ axis, index, tracks }) => {
    const canFold = openLines !== undefined && tracks.length > MOST_UNFOLDED;
    const isFolded = canFold && !openLines.includes(nameLine({ axis, index }));
    const beyond = tracks.slice(TRACKS_SHOWN).flat();
    let gutter = 0;
    const slots = (isFolded ? [...tracks.slice(0, TRACKS_SHOWN), beyond] : tracks).map((members) => {
      const texts = members.flatMap((mark) => [labelOf(marks[mark]), lapsOf(marks[mark])]);
      const thickness = (axis === 'rows' ? height : widest(texts)) + BETWEEN_TRACKS;
      gutter += thickness;
      return { members, offset: CELL + gutter - thickness / 2 };
    });
    // The gap ties the tracks to their own letters, and leaves room for a label on the next row.
    gutter += axis === 'rows' ? height / 2 : height / 4;
    return { axis, index, slots, gutter, canFold, isFolded, more: beyond.length };
  });

  const axisOf = (name: AxisName): Axis =>
    new Axis(new Map(lines.filter(({ axis }) => axis === name).map(({ index, gutter }) => [index, gutter])));
  const axes = { rows: axisOf('rows'), columns: axisOf('columns') };
  const tracks: (Track | undefined)[] = marks.map(() => undefined);
  const folds: Fold[] = [];
  for (const { axis, index, slots, canFold, isFolded, more } of lines) {
    const start = axes[axis].startOf(index);
    for (const [rank, { members, offset }] of slots.entries()) {
      const track = { middle: start + offset, isSpare: isFolded && rank === TRACKS_SHOWN };
      for (const mark of members) tracks[mark] = track;
    }
    if (canFold)
      folds.push({ axis, index, more, isOpen: !isFolded, middle: start + slots[TRACKS_SHOWN].offset });
  }

  // A wide number at the end of a track reaches into the margin, where the count of laps must still fit.
  const overhang = Math.max(BETWEEN_TRACKS * 2, (widest(marks.map(labelOf)) + ARROW_LENGTH - CELL) / 2);
  const laps = marks.flatMap((mark) => lapsOf(mark) ?? []);
  const margin = Math.max(
    wrap ? MARGINS.wrapping : MARGINS.plain,
    laps.length === 0 ? 0 : widest(laps) + overhang,
  );
  return { ...axes, margin, textSize, tracks, folds };
}
