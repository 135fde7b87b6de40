/** `L 4 5 40` on a word's line stands for the 40 letters that run left from row 4, column 5. */
import { DIRECTIONS, type Direction } from '../../core/direction';
import { contains } from '../../core/grid';
import { LONGEST_NEW_WORD, newWordAlong } from '../../core/new-word';
import { counted, describeCell, describeSize, formatNumber } from '../../core/wording';
import { recount } from '../../format/edits/word-edits';
import { parse } from '../../format/parse';
import type { Edit } from '../../format/text/edit';
import type { Analysis } from '../analysis';

export interface WordCompletion {
  /** How many characters before the cursor it replaces. */
  readonly typed: number;
  /** There is none if the run spells no word that could be listed. */
  readonly word?: string;
  readonly verdict: string;
  /** Sets the word count right. */
  readonly edits: readonly Edit[];
}

const RUN_AT_END = new RegExp(
  String.raw`(?<=^|[\s,;])(${DIRECTIONS.join('|')})[ \t]+(\d+)[ \t]+(\d+)[ \t]+(\d+)$`,
  'i',
);
const LONGEST_RUN_TEXT = 60;
const STAND_IN = 'PLACEHOLDER';

/** A test that is quick enough for every keystroke. */
export function endsWithRun(line: string): boolean {
  return RUN_AT_END.test(line.slice(-LONGEST_RUN_TEXT));
}

export function completeWord({ text, options }: Analysis, offset: number): WordCompletion | undefined {
  const match = RUN_AT_END.exec(text.slice(Math.max(0, offset - LONGEST_RUN_TEXT), offset));
  if (!match || /^\w/.test(text.charAt(offset))) return undefined;
  const typed = match[0].length;
  const start = offset - typed;
  // The numbers could be read as a size or a row, so the text is read as it will be, with a word in their place.
  const { puzzles } = parse(text.slice(0, start) + STAND_IN + text.slice(offset), options);
  const puzzle = puzzles.findLast(({ source }) => source.span.start <= start);
  if (!puzzle?.grid || !puzzle.source.words.some((word) => word.start <= start && start < word.end))
    return undefined;

  const [row, column, length] = match.slice(2).map(Number);
  const run = { row: row - 1, column: column - 1, direction: match[1].toUpperCase() as Direction, length };
  const refusal = (verdict: string): WordCompletion => ({ typed, verdict, edits: [] });
  if (!contains(puzzle.grid, run)) {
    return refusal(`The ${describeSize(puzzle.grid)} grid has no ${describeCell(run)}. Both count from 1.`);
  }
  if (length < 1 || length > LONGEST_NEW_WORD)
    return refusal(`The length must be from 1 to ${formatNumber(LONGEST_NEW_WORD)}.`);
  const { word, error, warning } = newWordAlong(puzzle, run);
  if (error !== undefined) return refusal(error);
  const shift = typed - STAND_IN.length;
  const edits = recount(puzzle.source, puzzle.words.length)
    .map((edit) =>
      edit.start < start ? edit : { ...edit, start: edit.start + shift, end: edit.end + shift },
    )
    .filter((edit) => text.slice(edit.start, edit.end) !== edit.text);
  return { typed, word, verdict: warning ?? `${counted(length, 'letter')}, in the grid once`, edits };
}
