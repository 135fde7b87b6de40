/**
 * Decides the role of each line of a contest file, and checks the counts against the result.
 *
 * A judge's program trusts the counts, so one wrong count shifts everything after it. Here the lines of numbers
 * are the landmarks instead: rows run from a size line to the next number, and words from there to the next size
 * line. The counts only break ties, as when a number is missing or a row is all digits.
 *
 *     2       the puzzle count
 *     3 3     a size line, which claims three rows
 *     CAT
 *     DOG     only two come before the next number, so the grid has two
 *     1       the word count
 *     CAT
 *     2 3     the second puzzle starts here, unharmed
 *
 * So this file gets one error about its first puzzle, at `3 3`.
 */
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
import { looksNumeric, readCount, readSize } from './numbers';

/**
 * The size line and the word count are absent if the file lacks them. If present, they may still be unreadable.
 */
export interface PuzzleOutline {
  readonly sizeLine?: Line;
  readonly rows: readonly Line[];
  readonly wordCount?: Line;
  readonly words: readonly Line[];
}

interface FileOutline {
  /** Stray lines above the puzzle count, such as a pasted heading. */
  readonly preamble: readonly Line[];
  readonly puzzleCount?: Line;
  readonly puzzles: readonly PuzzleOutline[];
}

const LONGEST_PREAMBLE = 3;

export function outlineContest(lines: readonly Line[]): FileOutline {
  return new Outliner(lines).outline();
}

class Outliner {
  /** For each line, the index of the first numeric line from there on, or of the end. */
  private readonly nextNumeric: Int32Array;
  private next = 0;

  constructor(private readonly lines: readonly Line[]) {
    this.nextNumeric = new Int32Array(lines.length + 1).fill(lines.length);
    for (let index = lines.length - 1; index >= 0; index--) {
      this.nextNumeric[index] = looksNumeric(lines[index]) ? index : this.nextNumeric[index + 1];
    }
  }

  outline(): FileOutline {
    const preamble = this.takeUpTo(this.endOfPreamble());
    const puzzleCount = this.takeIf(this.isCount(this.next) || this.isNumeric(this.next + 1));
    const puzzles: PuzzleOutline[] = [];
    while (this.next < this.lines.length) puzzles.push(this.takePuzzle());
    return { preamble, puzzleCount, puzzles };
  }

  private endOfPreamble(): number {
    const firstSize = this.lines.slice(0, LONGEST_PREAMBLE + 2).findIndex(readSize);
    return firstSize > 0 && this.isCount(firstSize - 1) ? firstSize - 1 : 0;
  }

  private takePuzzle(): PuzzleOutline {
    const sizeLine = this.takeIf(this.isAtSizeLine());
    const rows = this.takeUpTo(this.endOfRows(sizeLine));
    const wordCount = this.takeIf(this.isAtWordCount(rows));
    const words = this.takeUpTo(this.endOfWords(readCount(wordCount)));
    return { sizeLine, rows, wordCount, words };
  }

  private isAtSizeLine(): boolean {
    if (this.isNumeric(this.next) || this.isSize(this.next + 1)) return true;
    // Text where the size belongs is the first row, unless it is unlike the two rows below it.
    const [first, second, third] = [0, 1, 2].map((ahead) => this.lengthOf(this.next + ahead));
    return second > 0 && second === third && (first !== second || /\s/.test(this.lines[this.next].text));
  }

  private endOfRows(sizeLine: Line | undefined): number {
    const size = readSize(sizeLine);
    const claimedEnd = this.next + (size?.rows ?? 0);
    let end = this.nextNumeric[this.next];
    // A numeric line is a row after all if it lies within the claimed rows and has their length.
    while (
      end < claimedEnd &&
      this.lengthOf(end) === size?.columns &&
      size.columns > 2 &&
      !this.isSize(end)
    ) {
      end = this.nextNumeric[end + 1];
    }
    if (end < this.lines.length && !this.isSize(end)) return end;

    // The word count is missing, so the rows end where the size says, or else where their length changes.
    const isAsClaimed = claimedEnd <= end && this.lengthOf(claimedEnd - 1) === size?.columns;
    if (isAsClaimed) return claimedEnd;
    const evenEnd = this.endOfEqualLengths(end);
    const isRowBeingTyped = end === this.lines.length && evenEnd === end - 1 && end <= claimedEnd;
    return isRowBeingTyped ? end : evenEnd;
  }

  private isAtWordCount(rows: readonly Line[]): boolean {
    if (this.isSize(this.next))
      return rows.length > 0 && this.lengthOf(this.next + 1) > 0 && !this.headsGrid(this.next);
    if (this.isNumeric(this.next)) return true;
    // Text where the count belongs is the first word, unless it is unlike a word and the next is not.
    const isWord = (index: number): boolean => /^[A-Z]{3,}$/.test(this.lines.at(index)?.text ?? '');
    return !isWord(this.next) && isWord(this.next + 1);
  }

  private endOfWords(claimed: number | undefined): number {
    const claimedEnd = this.next + (claimed ?? 0);
    let end = this.nextNumeric[this.next];
    for (; end < this.lines.length; end = this.nextNumeric[end + 1]) {
      if (this.headsGrid(end) && (end >= claimedEnd || !this.isCount(end))) break;
      if (end < claimedEnd) continue;
      if (this.isSize(end)) break;
      if (claimed === undefined || this.isSize(end + 1)) continue;
      if (end === claimedEnd) break;
      // A second word count: the lines since the last word are a grid that has no size line.
      if (this.isCount(end)) return claimedEnd;
    }
    return end;
  }

  /** Whether rows follow this numeric line, which makes it a size line, readable or not. */
  private headsGrid(index: number): boolean {
    if (readSize(this.lines[index])?.columns === this.lengthOf(index + 1)) return true;
    const below = this.nextNumeric[index + 1];
    return below > index + 1 && this.isCount(below) && !this.isSize(below + 1);
  }

  private endOfEqualLengths(limit: number): number {
    let end = this.next;
    while (end < limit && this.lengthOf(end) === this.lengthOf(this.next)) end++;
    return end;
  }

  private isNumeric(index: number): boolean {
    return index < this.lines.length && this.nextNumeric[index] === index;
  }

  private isCount(index: number): boolean {
    return readCount(this.lines.at(index)) !== undefined;
  }

  private isSize(index: number): boolean {
    return readSize(this.lines.at(index)) !== undefined;
  }

  private lengthOf(index: number): number {
    return this.lines.at(index)?.text.length ?? 0;
  }

  private takeIf(isThere: boolean): Line | undefined {
    return isThere ? this.lines[this.next++] : undefined;
  }

  private takeUpTo(end: number): Line[] {
    const taken = this.lines.slice(this.next, end);
    this.next = end;
    return taken;
  }
}

/** Writes a number above a line. A blank line there is reused, since deleting the number probably left it. */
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

/**
 * Recognises whole files that were pasted one below another, by their puzzle counts adding up. `strays` are the
 * extra counts.
 */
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

/** The problem with a size line that has no rows under it. */
export function noRows(text: string, sizeLine: Line, rows: number): Problem {
  const message = `This size line says ${counted(rows, 'row')}, but none follow. Next come the rows of letters.`;
  return error('row-count', sizeLine, message, () => [
    { title: 'Remove this size line', edits: [deleteLine(text, sizeLine.start)] },
  ]);
}
