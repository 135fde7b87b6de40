import { LINE_END } from './lines';
import { byPosition, type Span } from './span';

/** Replaces a span of the text. */
export interface Edit extends Span {
  readonly text: string;
}

/** Applies edits that don't overlap, all measured against the same text. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted(byPosition)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

export function replace({ start, end }: Span, text: string): Edit {
  return { start, end, text };
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** The file's own line end. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** The whole line around an offset, with its indentation and without its line end or a byte order mark. */
export function lineAround(text: string, offset: number): Span {
  let start = offset;
  let end = offset;
  while (start > 0 && text[start - 1] !== '\ufeff' && text[start - 1].search(LINE_END) < 0) start--;
  while (end < text.length && text[end].search(LINE_END) < 0) end++;
  return { start, end };
}

export function insertLineAbove(text: string, offset: number, line: string): Edit {
  return insert(lineAround(text, offset).start, line + lineEndOf(text));
}

export function insertLineBelow(text: string, offset: number, line: string): Edit {
  return insert(lineAround(text, offset).end, lineEndOf(text) + line);
}

export function deleteLine(text: string, offset: number): Edit {
  const { start, end } = lineAround(text, offset);
  if (end < text.length) return { start, end: end + (text.startsWith('\r\n', end) ? 2 : 1), text: '' };
  return { start: Math.max(0, start - lineEndOf(text).length), end, text: '' };
}

/** The part of `before` that was replaced. It never splits a surrogate pair. */
export function changedSpan(before: string, after: string): Span {
  const shorter = Math.min(before.length, after.length);
  const start = longestRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  const kept = longestRun(
    shorter - start,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  const end = before.length - kept;
  const isInPair = (at: number): number => Number(/[\udc00-\udfff]/.test(before.charAt(at)));
  return { start: start - isInPair(start), end: end + isInPair(end) };
}

/** How far two texts agree. Comparing slices is many times quicker than comparing characters. */
function longestRun(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 2 ** 16; step >= 1; step /= 2) {
    while (length + step <= most && agree(length, length + step)) length += step;
  }
  return length;
}
