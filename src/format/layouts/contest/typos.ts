/**
 * Sees through one misplaced line break or line next to a number. Read as it stands, such a typo
 * looks like several mistakes. A repair is believed only if every count of the puzzle then holds.
 */
import { shortened } from '../../../core/wording';
import { error, type Problem, type ProblemCode } from '../../problems/problem';
import { deleteLine, lineEndOf, replace, type Edit } from '../../text/edit';
import { partOf, type Line } from '../../text/lines';
import { looksNumeric, readCount, readSize } from './numbers';

/** Read `meant` in place of `removed` lines from index `at`. */
export interface Typo {
  readonly at: number;
  readonly removed: number;
  readonly meant: readonly Line[];
  readonly problem: (text: string) => Problem;
}

type LineAt = (index: number) => Line | undefined;

/** Where a line can be two: between a number and letters, or between the puzzle count and a size. */
const JOINTS = [/^(?:\d+\s+)?\d+(?=\s*\p{L}+$)/u, /^\p{L}+(?=\s*\d+(?:\s+\d+)?$)/u, /^\d+?(?=\s*\d+\s+\d+$)/];
const LONGEST_JOINED = 200;

/** The lines as they were meant. */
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

/** `leftOut` puzzles of the file are not among the lines. */
export function* findTypos(lines: readonly Line[], leftOut: number): Generator<Typo> {
  for (let start = 0; start < lines.length;) {
    const typo = typoIn(lines, start, leftOut);
    if (typo) yield typo;
    // On to the next size line. The first puzzle's own follows the puzzle count.
    start = Math.max(start + (start === 0 ? 2 : 1), typo ? typo.at + typo.removed : 0);
    while (start < lines.length && !readSize(lines[start])) start++;
  }
}

function typoIn(lines: readonly Line[], start: number, leftOut = 0): Typo | undefined {
  const odd = firstOddLine((index) => lines.at(index), start);
  if (odd === undefined) return undefined;
  const places = odd > start ? [odd, odd - 1] : [odd];
  return [joined, parted(' ', leftOut), parted('', leftOut), swapped, stray]
    .flatMap((guess) => places.map((at) => (at < lines.length ? guess(lines, at) : undefined)))
    .find((typo) => typo && isBorneOut(lines, typo, start));
}

/** A repair that moves the next size line has to suit that puzzle too. */
function isBorneOut(lines: readonly Line[], typo: Typo, start: number): boolean {
  const moved = readSize(lines[typo.at]) && typo.meant.length === 0 ? [lines[typo.at + 1]] : typo.meant;
  const size = moved.findIndex(readSize);
  const starts = size < 0 ? [start] : [start, typo.at + size];
  return starts.every((index) => firstOddLine(asMeant(lines, typo), index) === undefined);
}

function asMeant(lines: readonly Line[], { at, removed, meant }: Typo): LineAt {
  return (index) =>
    index < at ? lines.at(index) : (meant.at(index - at) ?? lines.at(index - meant.length + removed));
}

/** The first line from `start` that is not what the counts call for, up to a next size line that fits its first row. */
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

function joined(lines: readonly Line[], at: number): Typo | undefined {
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

/** A size line broken at its gap, or any number broken between its digits. */
function parted(gap: string, leftOut: number): (lines: readonly Line[], at: number) => Typo | undefined {
  return (lines, at) => {
    const [first, second] = [lines[at], lines.at(at + 1)];
    if (!second || !/^[1-9][\d ]*$/.test(first.text) || !looksNumeric(second)) return undefined;
    const whole = { start: first.start, end: second.end, text: first.text + gap + second.text };
    const { code, name } = roleOf(whole, at);
    // Only the number of puzzles can bear out a puzzle count.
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

function swapped(lines: readonly Line[], at: number): Typo | undefined {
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

function stray(lines: readonly Line[], at: number): Typo | undefined {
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
