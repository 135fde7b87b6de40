import { counted, shortened } from '../../../core/wording';
import { error, type Problem } from '../../problems/problem';
import { wrongCount, type Counted } from '../../problems/wrong-count';
import {
  deleteLine,
  insert,
  insertLineAbove,
  insertLineBelow,
  lineAround,
  lineEndOf,
  replace,
  type Edit,
} from '../../text/edit';
import type { Line } from '../../text/lines';
import { readCount, readSize } from './numbers';
import type { FileOutline, PuzzleOutline } from './outline';

/** A blank line there is what deleting the number left. */
function writeAbove(text: string, line: Line, number: string): Edit {
  const blankAt = lineAround(text, line.start).start - lineEndOf(text).length;
  const isBlank = blankAt >= 0 && lineAround(text, blankAt).start === blankAt;
  return isBlank ? insert(blankAt, number) : insertLineAbove(text, line.start, number);
}

function missingCount(text: string, { code, noun, actual, isUncertain }: Counted, nextLine: Line): Problem {
  const message = `Expected the number of ${noun}s above this line; found "${shortened(nextLine.text)}".`;
  return error(code, nextLine, message, () => [
    {
      title: `Insert the ${noun} count, ${actual}`,
      edits: [writeAbove(text, nextLine, String(actual))],
      safe: !isUncertain,
    },
  ]);
}

export function checkPuzzleCount(
  text: string,
  outline: FileOutline,
  leftOut: number,
  strict = false,
): Problem | undefined {
  const { preamble, puzzleCount, puzzles } = outline;
  if (preamble.length > 0) {
    const span = { start: preamble[0].start, end: preamble[preamble.length - 1].end };
    const message = `Expected the number of puzzles first; found "${shortened(preamble[0].text)}".`;
    return error('puzzle-count', span, message, () => [
      // Strict mode takes no comments.
      strict
        ? { title: 'Remove it', edits: preamble.map((line) => deleteLine(text, line.start)) }
        : {
            title: 'Make it a comment',
            edits: preamble.map((line) => replace(line, `# ${line.text}`)),
            safe: true,
          },
    ]);
  }

  const actual = leftOut + puzzles.filter(({ rows }) => rows.length > 0).length;
  const count: Counted = { code: 'puzzle-count', noun: 'puzzle', actual: Math.max(actual, 1) };
  if (!puzzleCount) return missingCount(text, count, puzzles[0].sizeLine ?? puzzles[0].rows[0]);
  if (puzzles.length === 0) {
    const message =
      'No puzzle follows this count yet. Next comes a size line: rows and columns, such as "3 7".';
    return error('puzzle-count', puzzleCount, message);
  }

  // A size line with no rows has its own problem, and may or may not have been counted.
  const claimed = readCount(puzzleCount);
  const last = puzzles[puzzles.length - 1];
  const isUnfinished = !last.wordCount || last.words.length < (readCount(last.wordCount) ?? 0);
  const fits =
    claimed !== undefined && claimed >= actual && (claimed <= leftOut + puzzles.length || isUnfinished);
  return fits ? undefined : wrongCount(count, puzzleCount);
}

/** Whole files that were pasted one below another, if their counts add up. `strays` stand above size lines. */
export function checkPastedCounts(
  text: string,
  { puzzleCount, puzzles }: FileOutline,
  strays: readonly Line[],
  leftOut: number,
): Problem | undefined {
  const first = readCount(puzzleCount);
  const total = strays.reduce((sum, line) => sum + Number(line.text), first ?? NaN);
  if (!puzzleCount || first === total || total !== leftOut + puzzles.length) return undefined;
  const message = `A second file seems to start here, with its own puzzle count. A file has one, which would be ${total}.`;
  const edits = [replace(puzzleCount, String(total)), ...strays.map((line) => deleteLine(text, line.start))];
  return {
    ...error('puzzle-count', strays[0], message, () => [
      { title: `Make one file of ${counted(total, 'puzzle')}`, edits, safe: true },
    ]),
    related: [{ span: puzzleCount, message: 'The first count' }],
  };
}

export function checkWordCount(
  text: string,
  { sizeLine, rows, wordCount, words }: PuzzleOutline,
): Problem | undefined {
  const isUncertain = readSize(sizeLine)?.rows !== rows.length;
  const count: Counted = { code: 'word-count', noun: 'word', actual: words.length, isUncertain };
  if (!wordCount && words.length > 0) return missingCount(text, count, words[0]);
  if (!wordCount) {
    const lastRow = rows[rows.length - 1];
    return error(
      'word-count',
      lastRow,
      'Expected the number of words below this row, then the words.',
      () => [{ title: 'Insert the word count, 0', edits: [insertLineBelow(text, lastRow.start, '0')] }],
    );
  }

  const claimed = readCount(wordCount);
  if (claimed === words.length) return undefined;
  // A stray number, or two words on a line, has its own problem, and fixing that fixes the count.
  const meant = words.reduce((sum, word) => sum + (word.text.match(/\p{L}\S*/gu)?.length ?? 0), 0);
  return claimed === meant ? undefined : wrongCount(count, wordCount);
}

/** A size line with nothing under it. */
export function noRows(text: string, sizeLine: Line, rows: number): Problem {
  const message = `This size line says ${counted(rows, 'row')}, but none follow. Next come the rows of letters.`;
  return error('row-count', sizeLine, message, () => [
    { title: 'Remove this size line', edits: [deleteLine(text, sizeLine.start)] },
  ]);
}
