/** Finds the places in a grid where a few letters in a line may be a pattern's opening. */
import type { Direction } from '../direction';
import type { Grid } from '../grid';
import { wrapIndex } from '../placement';
import { RUN_LETTER, type Openings, type PackedLetters, type RunFilter } from './openings';

const { bits: LETTER_BITS, mask: LETTER_MASK } = RUN_LETTER;

/** Hears of a run by its last cell, which may lie past an edge. Gives `false` to stop. */
type RunListener = (run: PackedLetters, row: number, column: number, axis: Direction) => boolean;

/** Reads each cell once, and tells of the runs to the right and downwards that pass the filter. `false` if it was stopped. */
export function forEachLikelyRun(
  grid: Grid,
  wrap: boolean,
  { length, filter }: Openings,
  onRun: RunListener,
): boolean {
  const margin = wrap ? length - 1 : 0;
  const { rows, columns, cells } = wrap ? withMargin(grid, margin) : grid;
  const mask = (1 << (length * LETTER_BITS)) - 1;
  // The run that ends at the latest cell of each line: the row's at 0, and any other at the cell's index plus an offset.
  const runs = new Int32Array(1 + columns + 2 * (rows + columns));

  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    const end = start + columns;
    const down = 1 - start;
    const rising = down + columns + row;
    const falling = down + 2 * (columns + rows) - row;
    for (
      let cell = start;
      (cell = skim(cells, cell, end, runs, down, rising, falling, mask, filter)) < end;
      cell++
    ) {
      const column = cell - start - margin;
      if (filter.has(runs[0]) && !onRun(runs[0], row, column, 'R')) return false;
      if (filter.has(runs[cell + down]) && !onRun(runs[cell + down], row, column, 'D')) return false;
      if (filter.has(runs[cell + rising]) && !onRun(runs[cell + rising], row, column, 'DL')) return false;
      if (filter.has(runs[cell + falling]) && !onRun(runs[cell + falling], row, column, 'DR')) return false;
    }
  }
  return true;
}

/** Reads on up to the first cell where a likely run ends, and gives that cell. It is on its own, to be compiled early. */
function skim(
  cells: string,
  start: number,
  end: number,
  runs: Int32Array,
  down: number,
  rising: number,
  falling: number,
  mask: number,
  filter: RunFilter,
): number {
  let cell = start;
  for (; cell < end; cell++) {
    const letter = cells.charCodeAt(cell) & LETTER_MASK;
    const ofRow = (runs[0] = ((runs[0] << LETTER_BITS) | letter) & mask);
    const ofColumn = (runs[cell + down] = ((runs[cell + down] << LETTER_BITS) | letter) & mask);
    const ofRising = (runs[cell + rising] = ((runs[cell + rising] << LETTER_BITS) | letter) & mask);
    const ofFalling = (runs[cell + falling] = ((runs[cell + falling] << LETTER_BITS) | letter) & mask);
    if (filter.has(ofRow) | filter.has(ofColumn) | filter.has(ofRising) | filter.has(ofFalling)) break;
  }
  return cell;
}

/** The grid continued to the left, to the right and below, so that no run has to wrap. */
function withMargin(grid: Grid, margin: number): Grid {
  const [rows, columns] = [grid.rows + margin, grid.columns + 2 * margin];
  const first = wrapIndex(-margin, grid.columns);
  const texts = Array.from({ length: rows }, (_, row) => {
    const start = (row % grid.rows) * grid.columns;
    const text = grid.cells.slice(start, start + grid.columns);
    return text.slice(first).padEnd(columns, text);
  });
  return { ...grid, rows, columns, cells: texts.join('') };
}
