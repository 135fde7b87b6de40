import { rowTexts } from '../../../core/grid';
import { listLines } from '../../list/write-list';
import { splitLines } from '../../text/lines';
import { headLines, joinLines, rulesToState, type PuzzleToWrite } from '../write-parts';
import { DASH_RULES } from './dashes';
import { isDash } from './is-dash';

/** Every grid needs two rows or more, or it has no dash. */
export function writeDash(puzzles: readonly PuzzleToWrite[]): string {
  const text = puzzles.map(writePuzzle).join('---\n');
  return isDash(splitLines(text)?.content ?? []) ? text : `@layout dash\n${text}`;
}

function writePuzzle(puzzle: PuzzleToWrite): string {
  return joinLines([
    ...headLines(puzzle, rulesToState(puzzle, DASH_RULES)),
    rowTexts(puzzle.grid).join('-'),
    ...listLines(puzzle, (entries) => [entries.join(',')]),
  ]);
}
