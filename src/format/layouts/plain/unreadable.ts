/** Names the one cause when a text is no word search, where reading it anyway would give a flood of errors. */
import { formatNumber, shortened } from '../../../core/wording';
import { rowShape } from '../../grid/row-shape';
import { LIMITS } from '../../problems/limits';
import { error, type Problem } from '../../problems/problem';
import type { Line } from '../../text/lines';

interface Cause {
  /** The line that shows it. */
  readonly find: (lines: readonly Line[]) => Line | undefined;
  readonly message: string;
}

const DIGIT_ROW = /^\W*(?:\d(?:[\s,;|]+\d){2,}|\d{4,})\W*$/;
const LINES_LOOKED_AT = 100;
/** Labels, blank-line separators and the like may take this many lines. */
const OTHER_LINES = 200_000;
const MOST_PIECES = 2 * LIMITS.gridCells;

const CAUSES: readonly Cause[] = [
  {
    find: (lines) =>
      /^\[?\s*\{\s*"[^"]*"\s*:/.test(
        lines
          .slice(0, 3)
          .map(({ text }) => text.slice(0, 80))
          .join(''),
      )
        ? lines[0]
        : undefined,
    message: 'This is JSON. Expected a word search as text: the rows of the grid, then the words.',
  },
  {
    find: ([first]) => (/^(?:<[?!a-z]|\{\\rtf|\\documentclass)/i.test(first.text) ? first : undefined),
    message:
      'This is markup, such as HTML, RTF or LaTeX. Copy the puzzle from the page that it shows, as plain text.',
  },
  {
    find: (lines) =>
      lines.find((line, at) =>
        [line, lines.at(at + 1)].every(
          (row) => row?.text.length === line.text.length && DIGIT_ROW.test(row.text),
        ),
      ),
    message: 'The cells of this grid are digits. Expected letters: number searches are not supported.',
  },
];

export function knownCause(lines: readonly Line[]): Problem | undefined {
  const top = lines.slice(0, LINES_LOOKED_AT).map((line) => ({ ...line, text: line.text.slice(0, 400) }));
  for (const { find, message } of CAUSES) {
    const line = find(top);
    if (line) return error('not-a-puzzle', line, message);
  }
  return undefined;
}

export function noGrid(line: Line): Problem {
  const message = `Expected a grid: rows of letters, all of one length. Found none from "${shortened(line.text)}" on.`;
  return error('not-a-puzzle', line, message);
}

/** Refuses, before any line is classified, a puzzle that no reading could bring within the limits. */
export function puzzleTooLarge(text: string, lines: readonly Line[]): Problem | undefined {
  const limits = `more than a grid of ${formatNumber(LIMITS.gridCells)} cells and a list of ${formatNumber(LIMITS.listWords)} words can have`;
  const rows = lines.length - LIMITS.listWords - OTHER_LINES;
  if (rows > 0) {
    // The middle line can only be a row, and all but the list must be like it.
    const middle = lines[lines.length >> 1];
    const alike = lines.reduce((count, line) => count + Number(line.text.length === middle.text.length), 0);
    if (alike < rows || rows * (rowShape(middle)?.width ?? Infinity) > LIMITS.gridCells)
      return error('too-large', lines[0], `This puzzle has ${formatNumber(lines.length)} lines, ${limits}.`);
  }
  const { end } = lines[lines.length - 1];
  if (end - lines[0].start < 2 * MOST_PIECES) return undefined;
  const piece = /[^\s,;|]+/g;
  piece.lastIndex = lines[0].start;
  let pieces = 0;
  while (pieces <= MOST_PIECES && piece.test(text) && piece.lastIndex <= end) pieces++;
  return pieces > MOST_PIECES
    ? error(
        'too-large',
        lines[0],
        `This puzzle has over ${formatNumber(MOST_PIECES)} separate letters and words, ${limits}.`,
      )
    : undefined;
}
