/** The `--json` forms. They are public, and count from 1. */
import type { Direction } from '../../core/direction';
import { rowTexts, type GridSize } from '../../core/grid';
import { lastCell, type Placement } from '../../core/placement';
import { unusedLetters } from '../../core/unused-letters';
import type { Layout } from '../layouts/layout';
import type { LayoutName } from '../layouts/names';
import type { PuzzleToWrite } from '../layouts/write-parts';
import type { Solution } from './report';

interface PlacementJson {
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  readonly endRow: number;
  readonly endColumn: number;
}

export interface WordJson {
  readonly word: string;
  readonly clue?: string;
  readonly count: number;
  readonly placements: readonly PlacementJson[];
}

export interface PuzzleJson {
  readonly number: number;
  readonly title: string | null;
  readonly note?: string;
  readonly layout: LayoutName;
  readonly rows: number;
  readonly columns: number;
  readonly directions: readonly Direction[];
  readonly wrap: boolean;
  /** It is present only under `@wrap once`. */
  readonly laps?: false;
  /** An empty cell is `.`. */
  readonly grid: readonly string[];
  readonly words: readonly WordJson[];
  /** The letters that no word covers, in reading order. `null` if a word has more placements than are listed. */
  readonly unused: string | null;
}

function placementJson(grid: GridSize, placement: Placement): PlacementJson {
  const end = lastCell(grid, placement);
  const { row, column, direction } = placement;
  return { row: row + 1, column: column + 1, direction, endRow: end.row + 1, endColumn: end.column + 1 };
}

/** `message` is what the generator hid in the unused cells. */
export function puzzleJson(solution: Solution & PuzzleToWrite, layout: Layout, message?: string): PuzzleJson {
  const { number, title, note, grid, rules, words, clues, matches } = solution;
  return {
    number,
    title: title ?? null,
    ...(note !== undefined && { note }),
    layout: layout.name,
    rows: grid.rows,
    columns: grid.columns,
    directions: rules.directions,
    wrap: rules.wrap,
    ...(rules.laps === false && { laps: false }),
    grid: rowTexts(grid),
    words: words.map((word, index) => ({
      word,
      ...(clues?.[index] !== undefined && { clue: clues[index] }),
      count: matches[index].count,
      placements: matches[index].placements.map((placement) => placementJson(grid, placement)),
    })),
    unused: matches.every(({ count, placements }) => count === placements.length)
      ? unusedLetters(
          grid,
          matches.flatMap(({ placements }) => placements),
          Infinity,
          message,
        ).join('')
      : null,
  };
}
