import type { Direction } from '../../core/direction';
import type { Cell, GridSize } from '../../core/grid';
import { cellAlong } from '../../core/placement';

export const ARROW_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowRight: 'R',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowUp: 'U',
};

const PAGE_ROWS = 10;

/** Where a key moves the focus in the grid, if it moves it. Arrows carry on round the edges. */
export function cellAfterKey(grid: GridSize, { row, column }: Cell, event: KeyboardEvent): Cell | undefined {
  const direction = ARROW_KEYS[event.key];
  if (direction) return cellAlong(grid, { row, column, direction, length: 2 }, 1);
  const toCorner = event.ctrlKey || event.metaKey;
  switch (event.key) {
    case 'Home':
      return { row: toCorner ? 0 : row, column: 0 };
    case 'End':
      return { row: toCorner ? grid.rows - 1 : row, column: grid.columns - 1 };
    case 'PageUp':
      return { row: Math.max(0, row - PAGE_ROWS), column };
    case 'PageDown':
      return { row: Math.min(grid.rows - 1, row + PAGE_ROWS), column };
    default:
      return undefined;
  }
}
