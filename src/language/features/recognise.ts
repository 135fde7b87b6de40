import { hasErrors } from '../../format/problems/problem-list';
import { splitLines } from '../../format/text/lines';
import { isSolved, type Analysis } from '../analysis';

/** `maybe` is for a new or a broken input, which is one only if it lies among others. */
export type Likeness = 'yes' | 'maybe' | 'no';

/** Enough for the first puzzle of contest data, and quick for another problem's megabytes. */
export const HEAD_LENGTH = 32_000;
const SIZE_OR_COUNT = /^\d+(?:\s+\d+)?$/;
const ROW_OR_WORD = /^[\d,-]*\p{L}[\p{L}\d,-]*$/u;

/** Whether a file of no telling name, such as `01.in`, is a word search, from the analysis of its head. */
export function likenessOf(analysis: Analysis): Likeness {
  const head = analysis.text;
  const lines = splitLines(head)?.content ?? [];
  const [numbers, letters] = [SIZE_OR_COUNT, ROW_OR_WORD].map(
    (shape) => lines.filter((line) => shape.test(line.text)).length,
  );
  const isShapedAlike = letters > 0 && numbers + letters >= 0.8 * lines.length;
  if (head.trim() === '') return 'maybe';

  const hidesItsWords = analysis.puzzles.filter(isSolved).some(({ grid, words, matches }) => {
    const found = words.filter((word, index) => word.length > 2 && matches[index].count > 0);
    return grid.rows > 1 && found.length > words.length / 2;
  });
  if (hidesItsWords && (analysis.layout.isJudgeInput || !hasErrors(analysis))) return 'yes';
  return isShapedAlike ? 'maybe' : 'no';
}
