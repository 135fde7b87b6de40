/**
 * Decides which line of a contest file plays which part. It goes by what the lines look like and
 * uses the counts only to break ties, so a wrong count or a lost line never shifts what follows.
 */
import type { Line } from '../../text/lines';
import { looksNumeric, readCount, readSize } from './numbers';

/** A size line or count is absent if the file lacks it, and may be unreadable if it is there. */
export interface PuzzleOutline {
  readonly sizeLine?: Line;
  readonly rows: readonly Line[];
  readonly wordCount?: Line;
  readonly words: readonly Line[];
}

export interface FileOutline {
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
    // A row of digits gives itself away by its place and its length.
    while (
      end < claimedEnd &&
      this.lengthOf(end) === size?.columns &&
      size.columns > 2 &&
      !this.isSize(end)
    ) {
      end = this.nextNumeric[end + 1];
    }
    if (end < this.lines.length && !this.isSize(end)) return end;

    // No word count parts the rows from the words.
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
