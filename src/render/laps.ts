/** A word written out under the numbers of its line's cells, one row for each pass across the grid. */
import { STEPS } from '../core/direction';
import { letterAt, letterOfUnit, type Cell, type Grid } from '../core/grid';
import { wordLetters } from '../core/letters';
import { ABSENT_UNIT, patternMaker } from '../core/pattern';
import { cellAlong, cellsOf, type Placement } from '../core/placement';
import type { Rules } from '../core/rules';
import { strokesOf } from './strokes';

export interface LapLetter {
  readonly letter: string;
  /** In the word, from 0. */
  readonly offset: number;
  readonly cell: Cell;
}

export interface Laps {
  /** Which part of a cell is its position. A diagonal goes by columns. */
  readonly along: keyof Cell;
  /** In order. Of a long line, only those that the word uses. */
  readonly positions: readonly number[];
  /** Each lap's letters, by position. */
  readonly laps: readonly ReadonlyMap<number, LapLetter>[];
  /** The first letter that the grid does not have in that cell. */
  readonly difference?: LapLetter;
  /** How many letters at the end of a very long word are left out. */
  readonly omitted: number;
}

const LONGEST_WHOLE_LINE = 24;
const LETTERS_SHOWN = 1000;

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

/** Lays letters along a placement, from its start. They need not be the letters that are there. */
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
  return { along, positions, laps, difference, omitted: letters.length - length };
}
