/** The search that the reader uses. Whether some rows hold a word settles what the look of a line leaves open. */
import { STEPS } from '../../core/direction';
import { EMPTY_CELL, gridFromRows, type Grid } from '../../core/grid';
import { characters, wordLength } from '../../core/letters';
import { patternMaker, startsOf, type Start } from '../../core/pattern';
import { DIRECTION_SETS } from '../../core/rules';
import { lettersMatched } from '../../core/search/by-prefix';
import type { Line } from '../text/lines';
import { commonWidth, type Row } from './read-rows';

/** A grid holds a word of this `surprise` by chance about once in 250 times. */
export const BEYOND_CHANCE = 8;

/** The puzzle's own rules play no part, so changing them never changes how a file reads. */
const WIDEST_RULES = { directions: DIRECTION_SETS.all, wrap: true };
/** These limits bound the cost of each test, so that reading stays linear in the size of the list. */
const MOST = { cells: 62_500, comparisons: 4000, placements: 30, wordsTried: 12 };
/** Real grids repeat letters about as often as if they had this many. */
const USUAL_ALPHABET = 22;

/** Rows or lines from `from` up to, but not including, `to`. */
export interface LineRange {
  readonly from: number;
  readonly to: number;
}

/** Whether a grid holds a word, in any direction and across the edges. */
export interface GridTest {
  (word: string): boolean;
  readonly withoutWrapping: (word: string) => boolean;
  /** The rows that each placement takes, without wrapping. */
  readonly placesOf: (word: string) => LineRange[];
  /** How unlikely it is that a grid like this holds the word by chance, in bits: 10 is about one in a thousand. */
  readonly surprise: (word: string) => number;
  /** The grid is too large to search, so every test returns false. */
  readonly isTooLarge: boolean;
}

type Letters = Pick<Row, 'packed' | 'width'>;

/** The rows may be uneven: each is cut or padded to the width. The grid is built on first use. */
export function gridTest(rows: readonly Letters[], width = rows.length && commonWidth(rows)): GridTest {
  const isTooLarge = rows.length * width > MOST.cells;
  let search: ReturnType<typeof searcher> | undefined;
  const find = (word: string, wrap: boolean, most = 1): LineRange[] =>
    width > 0 && !isTooLarge ? (search ??= searcher(evenedOut(rows, width)))(word, wrap, most) : [];
  let chance: ReturnType<typeof surpriseIn> | undefined;
  return Object.assign((word: string) => find(word, true).length > 0, {
    withoutWrapping: (word: string) => find(word, false).length > 0,
    placesOf: (word: string) => find(word, false, MOST.placements),
    surprise: (word: string) => (chance ??= surpriseIn(rows, width))(word),
    isTooLarge,
  });
}

/** Whether the grid holds at least half of these. */
export function holdsMost(isInGrid: GridTest, entries: readonly Pick<Line, 'text'>[]): boolean {
  const all = entries.slice(0, MOST.wordsTried).map(({ text }) => text);
  // Any grid holds a few short words by chance.
  const telling = all.filter((word) => wordLength(word) > 2);
  const tried = telling.length > 0 ? telling : all;
  return tried.length > 0 && tried.filter(isInGrid).length * 2 >= tried.length;
}

/** Estimates `surprise` as the bits in a word, less the bits in the number of places where it could start. */
function surpriseIn(rows: readonly Letters[], width: number): (word: string) => number {
  const cells = rows.slice(0, 20).reduce((all, { packed }) => all + packed.slice(0, 20), '');
  const letters = cells.replaceAll(EMPTY_CELL, '');
  const alphabet = new Set(letters).size;
  const bitsALetter = Math.log2(alphabet < 7 && alphabet * 2 < letters.length ? alphabet : USUAL_ALPHABET);
  const starts = (WIDEST_RULES.directions.length * rows.length * width * letters.length) / cells.length;
  return (word) => wordLength(word) * bitsALetter - Math.log2(starts);
}

function evenedOut(rows: readonly Letters[], width: number): Grid {
  const fitted = ({ packed }: Letters): string =>
    characters(packed.slice(0, width * 8) + EMPTY_CELL.repeat(width))
      .slice(0, width)
      .join('');
  const grid = gridFromRows(rows.map((row) => (row.width === width ? row.packed : fitted(row))));
  return Number.isInteger(grid.columns) ? grid : gridFromRows([EMPTY_CELL]);
}

/** Words are asked for one at a time, so the places where each pair of letters starts are cached. */
function searcher(grid: Grid): (word: string, wrap: boolean, most: number) => LineRange[] {
  const spell = patternMaker(grid, WIDEST_RULES);
  const startsByOpening = new Map<string, Start[]>();
  return (word, wrap, most) => {
    const pattern = spell(word);
    const opening = pattern.slice(0, 2);
    const starts = startsByOpening.get(opening) ?? [...startsOf(grid, WIDEST_RULES, opening)];
    startsByOpening.set(opening, starts);
    const places: LineRange[] = [];
    let spent = 0;
    for (const { row, column, direction } of starts) {
      const length = lettersMatched(grid, wrap, row, column, STEPS[direction], pattern, 0, pattern.length);
      const last = row + STEPS[direction].down * (length - 1);
      if (length === pattern.length) places.push({ from: Math.min(row, last), to: Math.max(row, last) + 1 });
      if (places.length === most || (spent += length) > MOST.comparisons) break;
    }
    return places;
  };
}
