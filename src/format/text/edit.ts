/** Edits to a text: how to make them, apply them and combine them. */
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

/**
 * The length over which two texts agree, by binary search. Comparing slices is many times quicker than comparing
 * characters.
 */
function longestRun(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 2 ** 16; step >= 1; step /= 2) {
    while (length + step <= most && agree(length, length + step)) length += step;
  }
  return length;
}

/** The span of an edit in the middle text, which is after the first round of edits and before the second. */
interface Patch extends Span {
  /** For an edit of the first round: how much longer it made the text. */
  readonly growth: number;
  /** An edit of the second round. */
  readonly edit?: Edit;
}

/** Edits to the original text that do what `first` and then `second` do. `middle` is the text after `first`. */
export function composeEdits(first: readonly Edit[], middle: string, second: readonly Edit[]): Edit[] {
  const patches = [...patchesOf(first), ...second.map((edit): Patch => ({ ...edit, growth: 0, edit }))].sort(
    byPosition,
  );
  const composed: Edit[] = [];
  let grown = 0;
  for (let next = 0; next < patches.length;) {
    // Patches that touch become one edit.
    const { start } = patches[next];
    const originalStart = start - grown;
    const inner: Edit[] = [];
    let end = start;
    for (; next < patches.length && patches[next].start <= end; next++) {
      const { growth, edit } = patches[next];
      end = Math.max(end, patches[next].end);
      grown += growth;
      if (edit) inner.push({ start: edit.start - start, end: edit.end - start, text: edit.text });
    }
    composed.push({
      start: originalStart,
      end: end - grown,
      text: applyEdits(middle.slice(start, end), inner),
    });
  }
  return composed;
}

function patchesOf(edits: readonly Edit[]): Patch[] {
  let grown = 0;
  return edits.toSorted(byPosition).map(({ start, end, text }) => {
    const patch = {
      start: start + grown,
      end: start + grown + text.length,
      growth: text.length - (end - start),
    };
    grown += patch.growth;
    return patch;
  });
}
