/** A self-contained picture of a grid, with or without its answers, for the exports and printed pages. */
import { EMPTY_CELL, hasEmptyCells, rowLetters, type Grid } from '../core/grid';
import { occurrences, type Puzzle } from '../core/puzzle';
import type { Rules } from '../core/rules';
import type { Matches } from '../core/search/matches';
import type { Drawing } from './crowding';
import { drawWords, nestingDepths } from './draw-words';
import { layOut, layOutEvenly } from './layout';
import { colourWords } from './palette';
import { drawPaper } from './paper';
import { CELL, type Spacing } from './spacing';
import { group, rounded, svg, type SvgNode } from './svg';

export const FONT = "'Segoe UI', 'Noto Sans', Verdana, Helvetica, Arial, sans-serif";

interface GridOptions {
  readonly answers?: boolean;
  readonly lowerCase?: boolean;
  readonly largePrint?: boolean;
  /** The font size of labels, in picture units: one of `TEXT_SIZES`, or between them. */
  readonly textSize?: number;
}

/** The grid's top left corner is the origin, so the picture reaches the spacing's margin above and left of it. */
export interface GridPicture {
  readonly shapes: readonly SvgNode[];
  readonly spacing: Spacing;
  readonly width: number;
  readonly height: number;
  /** The colour of each word, for its number in the list. It is empty if the answers are not drawn. */
  readonly colours: readonly string[];
}

const OCCURRENCES_DRAWN = 10;
/** More capsules than this, one inside another, can't be told apart. */
const MOST_NESTED = 3;

/** Draws a grid that needs no stylesheet. `colourOf` overrides the colours of the answers. */
export function gridPicture(
  { grid, rules, words, matches }: Puzzle & { readonly matches: readonly Matches[] },
  { answers = false, lowerCase, largePrint, textSize }: GridOptions,
  colourOf?: (word: number) => string,
): GridPicture {
  const drawings = (answers ? words : []).map((word, index) => ({
    word,
    placements: occurrences(grid, rules, matches[index].placements, OCCURRENCES_DRAWN),
    label: String(index + 1),
  }));
  const colours = colourWords(grid, drawings).map(({ onLight }, index) => colourOf?.(index) ?? onLight);
  const found = drawings
    .map((drawing, index) => ({ ...drawing, colour: colours[index] }))
    .filter(({ placements }) => placements.length > 0);
  const options = { wrap: rules.wrap && answers, textSize };
  const layout = needsTracks(grid, rules, found)
    ? layOut(grid, found, options)
    : layOutEvenly(grid, found, options);
  const { rows, columns, margin } = layout;

  // An answer key's letters leave room for the capsules.
  const fontSize = CELL * (answers ? 0.48 : largePrint ? 0.7 : 0.58);
  const letters = Array.from({ length: grid.rows }, (_, row) =>
    group(
      { transform: `translate(0 ${rounded(rows.centreOf(row) + fontSize * (lowerCase ? 0.3 : 0.36))})` },
      rowLetters(grid, row).flatMap((letter, column) =>
        letter === EMPTY_CELL
          ? []
          : svg('text', { x: columns.centreOf(column) }, lowerCase ? letter.toLowerCase() : letter),
      ),
    ),
  );
  const lettering = { 'font-family': FONT, 'font-size': fontSize, 'text-anchor': 'middle', fill: '#111' };
  const shapes = [
    ...drawPaper(grid, layout),
    group({ 'font-family': FONT }, drawWords(grid, found, layout)),
    group({ ...lettering, 'font-weight': largePrint ? 600 : undefined }, letters),
  ];
  const [width, height] = [columns.startOf(grid.columns), rows.startOf(grid.rows)];
  return { shapes, spacing: layout, width: width + margin * 2, height: height + margin * 2, colours };
}

/**
 * An answer key is compared with its sheet, so it normally keeps the same shape, and nests the words that overlap.
 * Only a grid without empty cells is widened for tracks: in a contest's data, or if the nesting would be too deep.
 */
function needsTracks(grid: Grid, rules: Rules, drawings: readonly Drawing[]): boolean {
  if (hasEmptyCells(grid)) return false;
  const placements = drawings.flatMap((drawing) => drawing.placements);
  return (
    rules.contest !== undefined || nestingDepths(grid, placements).some((depth = 0) => depth >= MOST_NESTED)
  );
}
