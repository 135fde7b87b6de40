import type { Cell } from '../../core/grid';
import { wordKey } from '../../core/letters';
import type { Line } from '../../format/text/lines';

/** What an answer says, before it is checked: the cell may be off the grid, and the direction any text. */
export interface Claim extends Cell {
  readonly direction: string;
}

/** A line of a program's output, read as leniently as will tell what it was meant to be. */
export interface OutputLine extends Line {
  /** The number in a heading. */
  readonly heading?: number;
  /** The key of the word that an answer is for. */
  readonly key?: string;
  /** Absent from a `NOT FOUND` answer. */
  readonly claim?: Claim;
}

const ANSWER = /^([a-z]{1,2})\s*([+-]?\d+)\s+([+-]?\d+)\s*(\D.*)$/is;
const NOT_FOUND = /^not\s*found\s+(.+)$/is;
const HEADING = /^(?:word\s*search\s*(?:puzzle\s*)?|puzzle\s*)(?:#\s*)?(\d+)\s*:?$/i;
/** No answer is longer, so a longer line is not worth reading. */
const LONGEST_LINE = 100_000;

/** The lines that are not blank. Past `limit` of them, the rest of the text is one last line. */
export function readOutput(text: string, limit: number): OutputLine[] {
  const lines: OutputLine[] = [];
  for (const { index: start, 0: untrimmed } of text.matchAll(/\S[^\r\n]*/g)) {
    const line = { start, end: start + untrimmed.trimEnd().length, text: untrimmed.trimEnd() };
    if (lines.length === limit) return [...lines, { ...line, end: text.trimEnd().length }];
    lines.push(line.text.length > LONGEST_LINE ? line : readLine(line));
  }
  return lines;
}

function readLine({ start, end, text }: Line): OutputLine {
  const answer = ANSWER.exec(text);
  if (answer) {
    const [, direction, row, column, word] = answer;
    const claim = { direction: direction.toUpperCase(), row: Number(row) - 1, column: Number(column) - 1 };
    return { start, end, text, key: wordKey(word), claim };
  }
  const heading = HEADING.exec(text);
  if (heading) return { start, end, text, heading: Number(heading[1]) };
  const notFound = NOT_FOUND.exec(text);
  return { start, end, text, key: notFound ? wordKey(notFound[1]) : undefined };
}

/** Whether two texts differ only in white space. A space between two digits is more than that. */
export function differOnlyInSpacing(a: string, b: string): boolean {
  // Mark by mark, since an output may be too long to make a copy of.
  const [marksOfA, marksOfB] = [a, b].map((text) => text.matchAll(/\d+|\S/g));
  for (const [mark] of marksOfA) if (mark !== marksOfB.next().value?.[0]) return false;
  return marksOfB.next().done === true;
}
