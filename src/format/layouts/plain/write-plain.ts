import { rowLetters } from '../../../core/grid';
import { listLines } from '../../list/write-list';
import { headLines, joinLines, type PuzzleToWrite } from '../write-parts';

/** Spaced capitals, with the rules as directives. `@words` leaves no question where the grid ends. */
export function writePlain(puzzles: readonly PuzzleToWrite[]): string {
  return puzzles.map(writePuzzle).join('\n---\n\n');
}

function writePuzzle(puzzle: PuzzleToWrite): string {
  const { grid, rules } = puzzle;
  const rows = Array.from({ length: grid.rows }, (_, row) => rowLetters(grid, row).join(' '));
  const list = listLines(puzzle, (entries) => entries);
  return joinLines([...headLines(puzzle, rules), '', ...rows, '', '@words', ...list]);
}
