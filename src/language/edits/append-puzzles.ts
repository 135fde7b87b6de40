import { insert, replace } from '../../format/text/edit';
import type { Analysis } from '../analysis';
import { textChangeOf, type TextChange } from './text-change';

/** Adds the puzzles of a contest text to the end of a contest file or an empty one, and raises its count by as many. */
export function appendContestPuzzles(
  { text, puzzles, puzzleCount }: Analysis,
  more: string,
): TextChange | undefined {
  if (text.trim() === '') return textChangeOf(text, [replace({ start: 0, end: text.length }, more)]);
  if (!puzzleCount) return undefined;
  const countEnd = more.indexOf('\n');
  const total = puzzles.length + Number(more.slice(0, countEnd));
  const added = more.slice(text.endsWith('\n') ? countEnd + 1 : countEnd);
  return textChangeOf(text, [replace(puzzleCount, String(total)), insert(text.length, added)]);
}
