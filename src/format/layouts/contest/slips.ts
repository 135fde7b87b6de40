/**
 * Sees through one misplaced line break or line next to a number. Read as it stands, such a slip
 * looks like several mistakes. A repair is believed only if every count of the puzzle then holds.
 */
import { shortened } from '../../../core/wording';
import { deleteLine, lineEndOf, replace, type Edit } from '../../text/edit';
import { partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { error, type Problem, type ProblemCode } from '../../problems/problem';
import type { ProblemList } from '../../problems/problem-list';
import { looksNumeric, readCount, readSize } from './numbers';

/** Read `meant` in place of `removed` lines from index `at`. */
interface Slip {
  readonly at: number;
  readonly removed: number;
  readonly meant: readonly Line[];
  readonly problem: (text: string) => Problem;
}

type LineAt = (index: number) => Line | undefined;

/** Where a line can be two: between a number and letters, or between the puzzle count and a size. */
const JOINTS = [/^(?:\d+\s+)?\d+(?=\s*\p{L}+$)/u, /^\p{L}+(?=\s*\d+(?:\s+\d+)?$)/u, /^\d+?(?=\s*\d+\s+\d+$)/];
const LONGEST_JOINED = 200;

/** The lines as they were meant, with one problem for each slip. */
export function withoutSlips(text: string, lines: readonly Line[], problems: ProblemList): readonly Line[] {
  const slips = [...findSlips(lines)];
  if (slips.length === 0) return lines;
  let done = 0;
  const pieces = slips.flatMap(({ at, removed, meant, problem }) => {
    problems.add(problem(text));
    const before = lines.slice(done, at);
    done = at + removed;
    return [before, meant];
  });
  return [...pieces, lines.slice(done)].flat();
}

export function startsWithSlip(lines: readonly Line[]): boolean {
  return slipIn(lines, 0) !== undefined;
}

function* findSlips(lines: readonly Line[]): Generator<Slip> {
  for (let start = 0; start < lines.length;) {
    const slip = slipIn(lines, start);
    if (slip) yield slip;
    // On to the next size line. The first puzzle's own follows the puzzle count.
    start = Math.max(start + (start === 0 ? 2 : 1), slip ? slip.at + slip.removed : 0);
    while (start < lines.length && !readSize(lines[start])) start++;
  }
}

function slipIn(lines: readonly Line[], start: number): Slip | undefined {
  const odd = firstOddLine((index) => lines.at(index), start);
  if (odd === undefined) return undefined;
  const places = odd > start ? [odd, odd - 1] : [odd];
  return [joined, parted, swapped, stray]
    .flatMap((guess) => places.map((at) => (at < lines.length ? guess(lines, at) : undefined)))
    .find((slip) => slip && isBorneOut(lines, slip, start));
}

/** A repair that moves the next size line has to suit that puzzle too. */
function isBorneOut(lines: readonly Line[], slip: Slip, start: number): boolean {
  const size = slip.meant.findIndex(readSize);
  const starts = size < 0 ? [start] : [start, slip.at + size];
  return starts.every((index) => firstOddLine(asMeant(lines, slip), index) === undefined);
}

function asMeant(lines: readonly Line[], { at, removed, meant }: Slip): LineAt {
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

function mendable(
  code: ProblemCode,
  line: Line,
  message: string,
  title: string,
  edits: readonly Edit[],
): Problem {
  return error(code, line, message, () => [{ title, edits }]);
}

function joined(lines: readonly Line[], at: number): Slip | undefined {
  const line = lines[at];
  const joint =
    line.text.length > LONGEST_JOINED ? undefined : JOINTS.map((form) => form.exec(line.text)).find(Boolean);
  if (!joint) return undefined;
  const [first, second] = [partOf(line, 0, joint[0].length), partOf(line, joint[0].length)];
  const number = looksNumeric(first) ? first : second;
  const { code, name } = roleOf(number, at);
  const message = `Expected the ${name}, ${number.text}, on a line of its own; found "${shortened(line.text)}".`;
  const problem = (text: string): Problem =>
    mendable(code, line, message, 'Split the line', [
      { start: first.end, end: second.start, text: lineEndOf(text) },
    ]);
  return { at, removed: 1, meant: [first, second], problem };
}

function parted(lines: readonly Line[], at: number): Slip | undefined {
  const [first, second] = [lines[at], lines.at(at + 1)];
  if (!second || readCount(first) === undefined || readCount(second) === undefined) return undefined;
  const size = { start: first.start, end: second.end, text: `${first.text} ${second.text}` };
  const message = `Expected the rows and columns on one line, as "${shortened(size.text)}"; found them on two.`;
  const edit = { start: first.end, end: second.start, text: ' ' };
  return {
    at,
    removed: 2,
    meant: [size],
    problem: () => mendable('size-line', size, message, 'Join the lines', [edit]),
  };
}

function swapped(lines: readonly Line[], at: number): Slip | undefined {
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
    problem: () => mendable(code, number, message, 'Swap the two lines', edits),
  };
}

function stray(lines: readonly Line[], at: number): Slip | undefined {
  const line = lines[at];
  // At the very end it may be the start of the next puzzle.
  if (readCount(line) === undefined || at === lines.length - 1) return undefined;
  const isBesideCount = [at - 1, at + 1].some(
    (index) => index >= 0 && readCount(lines.at(index)) !== undefined,
  );
  const code = !isBesideCount ? 'not-a-letter' : at < 2 ? 'puzzle-count' : 'word-count';
  const message = `Expected no number here; found ${shortened(line.text)}. The counts hold without it.`;
  const problem = (text: string): Problem =>
    mendable(code, line, message, 'Remove this line', [deleteLine(text, line.start)]);
  return { at, removed: 1, meant: [], problem };
}
