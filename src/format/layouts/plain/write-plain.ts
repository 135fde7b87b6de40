import { EMPTY_CELL, rowLetters } from '../../../core/grid';
import { SURE_CELL_MARK } from '../../grid/row-shape';
import { listLines } from '../../list/write-list';
import { headLines, joinLines, type PuzzleToWrite } from '../write-parts';

/** Spaced capitals, with the rules as directives. `@words` leaves no question where the grid ends. */
export function writePlain(puzzles: readonly PuzzleToWrite[]): string {
  return puzzles.map(writePuzzle).join('\n---\n\n');
}

function writePuzzle(puzzle: PuzzleToWrite): string {
  const { grid, rules } = puzzle;
  // A lone dot would read as a typo.
  const mark =
    grid.cells.indexOf(EMPTY_CELL) === grid.cells.lastIndexOf(EMPTY_CELL) ? SURE_CELL_MARK : EMPTY_CELL;
  const rows = Array.from({ length: grid.rows }, (_, row) =>
    rowLetters(grid, row).join(' ').replace(EMPTY_CELL, mark),
  );
  const list = listLines(puzzle, (entries) => entries);
  return joinLines([...headLines(puzzle, rules), '', ...rows, '', '@words', ...list]);
}
