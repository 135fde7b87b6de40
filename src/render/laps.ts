/**
 * A word written out under the numbers of its line's cells, with a new row each time that it crosses the edge.
 * A long word goes round and round the same cells, so laps that repeat share one row. CABCABCABCABCA, from the
 * last cell of the row ABC, is:
 *
 *                1 2 3
 *     start          C
 *     wraps 1–4  A B C
 *     wrap 5     A
 */
import { STEPS } from '../core/direction';
import { letterAt, letterOfUnit, type Cell, type Grid } from '../core/grid';
import { wordLetters } from '../core/letters';
import { ABSENT_UNIT, patternMaker } from '../core/pattern';
import { cellAlong, cellsOf, type Placement } from '../core/placement';
import type { Rules } from '../core/rules';
import { strokesOf } from './geometry';

const LONGEST_WHOLE_LINE = 24;

const LETTERS_SHOWN = 1000;

interface LapLetter {
  readonly letter: string;
  /** The letter's index in the word. */
  readonly offset: number;
  readonly cell: Cell;
}

export interface LapRow {
  /** How often the word has wrapped before this row's first lap, and before its last. */
  readonly firstWrap: number;
  readonly lastWrap: number;
  /** The letters by their position along the line. A row that stands for several laps has those of the first. */
  readonly letters: ReadonlyMap<number, LapLetter>;
}

interface Laps {
  /** Whether positions are row numbers or column numbers. A diagonal uses columns. */
  readonly along: keyof Cell;
  /** The positions to show, in order. For a long line, they are only those that the word uses. */
  readonly positions: readonly number[];
  readonly rows: readonly LapRow[];
  /** The first letter that the grid does not have in that cell. */
  readonly difference?: LapLetter;
  /** How many letters at the end of a very long word are left out. */
  readonly omitted: number;
}

/** A word's letters as this grid would have them. */
export function spellingIn(grid: Grid, rules: Rules, word: string): string[] {
  const typed = wordLetters(word);
  return patternMaker(
    grid,
    rules,
  )(word)
    .split('')
    .map((unit, offset) => (unit === ABSENT_UNIT ? (typed.at(offset) ?? '?') : letterOfUnit(grid, unit)));
}

/** Builds the table for `letters`, laid out from the start of a placement. They need not match the grid. */
export function lapsOf(grid: Grid, start: Placement, letters: readonly string[]): Laps {
  const along = STEPS[start.direction].right === 0 ? 'row' : 'column';
  const length = Math.min(letters.length, LETTERS_SHOWN);
  let next = 0;
  const laps = strokesOf(grid, { ...start, length }).map(
    (stroke) =>
      new Map(
        cellsOf(grid, stroke).map((cell) => [cell[along], { letter: letters[next], offset: next++, cell }]),
      ),
  );
  const size = along === 'row' ? grid.rows : grid.columns;
  const positions =
    size <= LONGEST_WHOLE_LINE
      ? [...Array(size).keys()]
      : [...new Set(laps.flatMap((lap) => [...lap.keys()]))].sort((a, b) => a - b);
  const offset = letters.findIndex((letter, at) => letter !== letterAt(grid, cellAlong(grid, start, at)));
  const difference =
    offset < 0 ? undefined : { letter: letters[offset], offset, cell: cellAlong(grid, start, offset) };
  const rows = mergeRepeats(laps, [0, letters.length - 1, offset]);
  return { along, positions, rows, difference, omitted: letters.length - length };
}

/** Merges equal consecutive laps. A lap keeps its own row if it has a letter whose offset is in `marked`. */
function mergeRepeats(laps: readonly LapRow['letters'][], marked: readonly number[]): LapRow[] {
  const keys = laps.map((lap, wrap) => {
    const letters = [...lap.values()];
    if (letters.some(({ offset }) => marked.includes(offset))) return wrap;
    return JSON.stringify(letters.map(({ letter, cell }) => [letter, cell]));
  });
  const rows: LapRow[] = [];
  for (const [wrap, letters] of laps.entries()) {
    const repeated = keys[wrap] === keys[wrap - 1] ? rows.pop() : undefined;
    rows.push({ firstWrap: wrap, letters, ...repeated, lastWrap: wrap });
  }
  return rows;
}
