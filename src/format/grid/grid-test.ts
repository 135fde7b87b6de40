import { STEPS, type Step } from '../../core/direction';
import { EMPTY_CELL, gridFromRows, type Grid } from '../../core/grid';
import { characters, isAscii, wordLength } from '../../core/letters';
import { patternMaker } from '../../core/pattern';
import { DIRECTION_SETS } from '../../core/rules';
import { lettersMatched } from '../../core/search/compare';
import type { Line } from '../text/lines';
import { commonWidth, type Row } from './read-rows';

/** Whether a grid holds a word. It settles what the look of a line leaves open. */
export interface GridTest {
  (word: string): boolean;
  readonly withoutWrapping: (word: string) => boolean;
  /** Asking would take too long, so a no means nothing. */
  readonly isTooLarge: boolean;
}

/** The puzzle's own rules play no part, so changing them never changes how a file reads. */
const WIDEST_RULES = { directions: DIRECTION_SETS.all, wrap: true };
/** With these bounds, a test costs about as much as reading its word, however many came before it. */
const MOST_CELLS = 62_500;
const MOST_COMPARISONS = 4000;
const WORDS_TRIED = 12;

interface Start {
  readonly row: number;
  readonly column: number;
  readonly step: Step;
}

/** Tests rows that may yet be invalid. */
export function gridTest(rows: readonly Row[]): GridTest {
  const width = rows.length > 0 ? commonWidth(rows) : 0;
  const isTooLarge = rows.length * width > MOST_CELLS;
  const test = (wrap: boolean): ((word: string) => boolean) => {
    let holds: ((word: string) => boolean) | undefined;
    return (word) => width > 0 && !isTooLarge && (holds ??= searcher(evenedOut(rows, width), wrap))(word);
  };
  return Object.assign(test(true), { withoutWrapping: test(false), isTooLarge });
}

/** Whether the grid holds at least half of these. */
export function holdsMost(isInGrid: GridTest, entries: readonly Pick<Line, 'text'>[]): boolean {
  const all = entries.slice(0, WORDS_TRIED).map(({ text }) => text);
  // Any grid holds a few short words by chance.
  const telling = all.filter((word) => wordLength(word) > 2);
  const tried = telling.length > 0 ? telling : all;
  return tried.length > 0 && tried.filter(isInGrid).length * 2 >= tried.length;
}

/** Rows of any widths as a rectangle, cut short or filled with empty cells. */
export function evenedOut(rows: readonly Omit<Row, 'cells'>[], width: number): Grid {
  const fitted = ({ packed }: Omit<Row, 'cells'>): string =>
    isAscii(packed)
      ? packed.slice(0, width).padEnd(width, EMPTY_CELL)
      : characters(packed.slice(0, width * 8) + EMPTY_CELL.repeat(width))
          .slice(0, width)
          .join('');
  const grid = gridFromRows(rows.map((row) => (row.width === width ? row.packed : fitted(row))));
  return Number.isInteger(grid.columns) ? grid : gridFromRows([EMPTY_CELL]);
}

/** Words are asked for one at a time, so the places where each pair of letters starts are remembered. */
function searcher(grid: Grid, wrap: boolean): (word: string) => boolean {
  const spell = patternMaker(grid, WIDEST_RULES);
  const startsByOpening = new Map<string, Start[]>();
  const matched = ({ row, column, step }: Start, pattern: string): number =>
    lettersMatched(grid, wrap, row, column, step, pattern, 0, pattern.length);
  const startsOf = (opening: string): Start[] => {
    const starts: Start[] = [];
    for (let at = -1; (at = grid.cells.indexOf(opening[0], at + 1)) >= 0;) {
      for (const direction of WIDEST_RULES.directions) {
        const start = {
          row: Math.floor(at / grid.columns),
          column: at % grid.columns,
          step: STEPS[direction],
        };
        if (matched(start, opening) === opening.length) starts.push(start);
      }
    }
    startsByOpening.set(opening, starts);
    return starts;
  };
  return (word) => {
    const pattern = spell(word);
    if (pattern === '') return false;
    let spent = 0;
    for (const start of startsByOpening.get(pattern.slice(0, 2)) ?? startsOf(pattern.slice(0, 2))) {
      const length = matched(start, pattern);
      if (length === pattern.length) return true;
      if ((spent += length) > MOST_COMPARISONS) break;
    }
    return false;
  };
}
