/**
 * Finds a misplaced line or line break next to a number in a contest file. Read literally, one such typo looks
 * like several mistakes.
 *
 * For each puzzle, it follows the counts to the first line that doesn't fit them. There and on the line before, it
 * tries each repair: split the line, join two, swap two, or drop a number. It accepts the first after which every
 * count of the puzzle holds.
 *
 *     1
 *     2 3
 *     CAT
 *     DOG1    the size calls for a row of three letters here
 *     CAT
 *
 * Splitting `DOG1` gives two rows, a count of 1 and one word. So that is the only error, and the rest of the
 * reader sees the repaired lines.
 */
import { shortened } from '../../../core/wording';
import { error, type Problem, type ProblemCode } from '../../problems/problem';
import { deleteLine, lineEndOf, replace, type Edit } from '../../text/edit';
import { partOf, type Line } from '../../text/lines';
import { looksNumeric, readCount, readSize } from './numbers';

/**
 * Each matches the first half of two joined lines: a number before letters, letters before a number, or a count
 * before a size.
 */
const JOINTS = [/^(?:\d+\s+)?\d+(?=\s*\p{L}+$)/u, /^\p{L}+(?=\s*\d+(?:\s+\d+)?$)/u, /^\d+?(?=\s*\d+\s+\d+$)/];
const LONGEST_JOINED = 200;

/** The `removed` lines from index `at` should be read as the lines in `meant`. */
export interface Typo {
  readonly at: number;
  readonly removed: number;
  readonly meant: readonly Line[];
  readonly problem: (text: string) => Problem;
}

type LineAt = (index: number) => Line | undefined;

/**
 * Yields at most one typo for each puzzle. `leftOut` counts the puzzles of the file that are not among the lines.
 */
export function* findTypos(lines: readonly Line[], leftOut: number): Generator<Typo> {
  for (let start = 0; start < lines.length;) {
    const typo = typoIn(lines, start, leftOut);
    if (typo) yield typo;
    // On to the next size line. The first puzzle's own follows the puzzle count.
    start = Math.max(start + (start === 0 ? 2 : 1), typo ? typo.at + typo.removed : 0);
    while (start < lines.length && !readSize(lines[start])) start++;
  }
}

/** Returns the lines with the typos repaired. */
export function withoutTypos(lines: readonly Line[], typos: readonly Typo[]): readonly Line[] {
  if (typos.length === 0) return lines;
  let done = 0;
  const pieces = typos.flatMap(({ at, removed, meant }) => {
    const before = lines.slice(done, at);
    done = at + removed;
    return [before, meant];
  });
  return [...pieces, lines.slice(done)].flat();
}

/** Whether the typo is a count too many, just above a size line. */
export function isSecondCount(lines: readonly Line[], { at, meant }: Typo): boolean {
  return meant.length === 0 && readCount(lines[at]) !== undefined && readSize(lines.at(at + 1)) !== undefined;
}

export function startsWithTypo(lines: readonly Line[]): boolean {
  return typoIn(lines, 0) !== undefined;
}

/** Whether the puzzle whose size line is at this index has the rows and words that it claims. */
export function countsHoldFrom(lines: readonly Line[], sizeAt: number): boolean {
  return firstOddLine((index) => lines.at(index), sizeAt) === undefined;
}

function typoIn(lines: readonly Line[], start: number, leftOut = 0): Typo | undefined {
  const odd = firstOddLine((index) => lines.at(index), start);
  if (odd === undefined) return undefined;
  const places = odd > start ? [odd, odd - 1] : [odd];
  return [joinedLines, splitNumber(' ', leftOut), splitNumber('', leftOut), swappedLines, strayNumber]
    .flatMap((guess) => places.map((at) => (at < lines.length ? guess(lines, at) : undefined)))
    .find((typo) => typo && makesCountsHold(lines, typo, start));
}

/**
 * Whether the repair makes the puzzle fit its counts. If it moves the next size line, that puzzle must fit too.
 */
function makesCountsHold(lines: readonly Line[], typo: Typo, start: number): boolean {
  const moved = readSize(lines[typo.at]) && typo.meant.length === 0 ? [lines[typo.at + 1]] : typo.meant;
  const size = moved.findIndex(readSize);
  const starts = size < 0 ? [start] : [start, typo.at + size];
  return starts.every((index) => firstOddLine(asMeant(lines, typo), index) === undefined);
}

function asMeant(lines: readonly Line[], { at, removed, meant }: Typo): LineAt {
  return (index) =>
    index < at ? lines.at(index) : (meant.at(index - at) ?? lines.at(index - meant.length + removed));
}

/**
 * The index of the first line that doesn't fit the counts of the puzzle at `start`. The next puzzle's size line is
 * checked too, against its first row.
 */
function firstOddLine(lineAt: LineAt, start: number): number | undefined {
  let index = start;
  if (start === 0 && readCount(lineAt(index++)) === undefined) return 0;
  const size = readSize(lineAt(index));
  if (!size) return index;
  const lastRow = index + size.rows;
  while (index < lastRow) {
    const row = lineAt(++index);
    if (row?.text.length !== size.columns || looksNumeric(row)) return index;
  }
  const count = readCount(lineAt(++index));
  if (count === undefined) return index;
  const lastWord = index + count;
  while (index < lastWord) {
    const word = lineAt(++index);
    if (!word || looksNumeric(word)) return index;
  }
  if (!lineAt(++index)) return undefined;
  return readSize(lineAt(index))?.columns === (lineAt(index + 1)?.text.length ?? NaN) ? undefined : index;
}

function roleOf(line: Line, index: number): { code: ProblemCode; name: string } {
  if (readSize(line)) return { code: 'size-line', name: 'size line' };
  return index === 0
    ? { code: 'puzzle-count', name: 'puzzle count' }
    : { code: 'word-count', name: 'word count' };
}

function fixable(
  code: ProblemCode,
  line: Line,
  message: string,
  title: string,
  edits: readonly Edit[],
): Problem {
  return error(code, line, message, () => [{ title, edits }]);
}

function joinedLines(lines: readonly Line[], at: number): Typo | undefined {
  const line = lines[at];
  const joint =
    line.text.length > LONGEST_JOINED ? undefined : JOINTS.map((form) => form.exec(line.text)).find(Boolean);
  if (!joint) return undefined;
  const [first, second] = [partOf(line, 0, joint[0].length), partOf(line, joint[0].length)];
  const number = looksNumeric(first) ? first : second;
  const { code, name } = roleOf(number, at);
  const message = `Expected the ${name}, ${number.text}, on a line of its own; found "${shortened(line.text)}".`;
  const problem = (text: string): Problem =>
    fixable(code, line, message, 'Split the line', [
      { start: first.end, end: second.start, text: lineEndOf(text) },
    ]);
  return { at, removed: 1, meant: [first, second], problem };
}

/**
 * Makes the repair for a size line that is broken at its space, or for a number that is broken between its digits.
 */
function splitNumber(gap: string, leftOut: number): (lines: readonly Line[], at: number) => Typo | undefined {
  return (lines, at) => {
    const [first, second] = [lines[at], lines.at(at + 1)];
    if (!second || !/^[1-9][\d ]*$/.test(first.text) || !looksNumeric(second)) return undefined;
    const whole = { start: first.start, end: second.end, text: first.text + gap + second.text };
    const { code, name } = roleOf(whole, at);
    // A joined puzzle count is accepted only if the file has that many puzzles.
    if (code === 'puzzle-count' && Number(whole.text) !== leftOut + lines.filter(readSize).length)
      return undefined;
    const message = `Expected the ${name} on one line, as "${shortened(whole.text)}"; found it on two.`;
    const edit = { start: first.end, end: second.start, text: gap };
    return {
      at,
      removed: 2,
      meant: [whole],
      problem: () => fixable(code, whole, message, 'Join the lines', [edit]),
    };
  };
}

function swappedLines(lines: readonly Line[], at: number): Typo | undefined {
  const [first, second] = [lines[at], lines.at(at + 1)];
  if (!second || !(looksNumeric(first) || looksNumeric(second))) return undefined;
  const [number, other] = looksNumeric(second) ? [second, first] : [first, second];
  const { code, name } = roleOf(number, at);
  const message = `Expected the ${name} ${number === first ? 'below' : 'above'} "${shortened(other.text)}"; found it ${number === first ? 'above' : 'below'}.`;
  const edits = [replace(first, second.text), replace(second, first.text)];
  return {
    at,
    removed: 2,
    meant: [second, first],
    problem: () => fixable(code, number, message, 'Swap the two lines', edits),
  };
}

function strayNumber(lines: readonly Line[], at: number): Typo | undefined {
  const line = lines[at];
  // At the very end it may be the start of the next puzzle.
  if ((readCount(line) ?? readSize(line)) === undefined || at === lines.length - 1) return undefined;
  const isBesideCount = [at - 1, at + 1].some(
    (index) => index >= 0 && readCount(lines.at(index)) !== undefined,
  );
  const countCode = !isBesideCount ? 'not-a-letter' : at < 2 ? 'puzzle-count' : 'word-count';
  const code = readSize(line) ? 'row-count' : countCode;
  const message = `Expected no number here; found "${shortened(line.text)}". Without it, every count is correct.`;
  const problem = (text: string): Problem =>
    fixable(code, line, message, 'Remove this line', [deleteLine(text, line.start)]);
  return { at, removed: 1, meant: [], problem };
}
