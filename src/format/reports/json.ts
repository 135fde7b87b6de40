/** The `--json` forms. They are public, and count from 1. */
import type { Direction } from '../../core/direction';
import { rowTexts, type GridSize } from '../../core/grid';
import { lastCell, type Placement } from '../../core/placement';
import type { Layout } from '../layouts/layout';
import type { LayoutName } from '../layouts/names';
import type { Solution } from './report';

export interface PlacementJson {
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  readonly endRow: number;
  readonly endColumn: number;
}

export interface WordJson {
  readonly word: string;
  readonly count: number;
  readonly placements: readonly PlacementJson[];
}

export interface PuzzleJson {
  readonly number: number;
  readonly title: string | null;
  readonly layout: LayoutName;
  readonly rows: number;
  readonly columns: number;
  readonly directions: readonly Direction[];
  readonly wrap: boolean;
  readonly grid: readonly string[];
  readonly words: readonly WordJson[];
}

function placementJson(grid: GridSize, placement: Placement): PlacementJson {
  const end = lastCell(grid, placement);
  const { row, column, direction } = placement;
  return { row: row + 1, column: column + 1, direction, endRow: end.row + 1, endColumn: end.column + 1 };
}

export function puzzleJson(solution: Solution & { readonly title?: string }, layout: Layout): PuzzleJson {
  const { number, title, grid, rules, words, matches } = solution;
  return {
    number,
    title: title ?? null,
    layout: layout.name,
    rows: grid.rows,
    columns: grid.columns,
    directions: rules.directions,
    wrap: rules.wrap,
    grid: rowTexts(grid),
    words: words.map((word, index) => ({
      word,
      count: matches[index].count,
      placements: matches[index].placements.map((placement) => placementJson(grid, placement)),
    })),
  };
}
