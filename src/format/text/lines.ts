import type { Span } from './span';

/** A line that is not blank. Its span and text leave out the white space at both ends. */
export interface Line extends Span {
  readonly text: string;
}

export interface Lines {
  /** Everything but comments and directives. */
  readonly content: readonly Line[];
  readonly directives: readonly Line[];
  readonly comments: readonly Line[];
}

/** Word processors and PDF readers also end lines with the last four. An editor doesn't, so positions ignore them. */
export const LINE_END = /\r\n?|[\n\v\f\u2028\u2029]/g;

/** DOS ends a file with it. */
const CTRL_Z = '\x1a';

/** Sorts a file's lines by kind, or gives up with `undefined` when there are more than `limit`. */
export function splitLines(text: string, limit = Infinity, start = 0): Lines | undefined {
  const lines = { content: [] as Line[], directives: [] as Line[], comments: [] as Line[] };
  const fromFirstMark = /\S[^\r\n\v\f\u2028\u2029]*/g;
  fromFirstMark.lastIndex = start;
  let count = 0;
  for (let match; (match = fromFirstMark.exec(text));) {
    const isLast = text.length - fromFirstMark.lastIndex <= '\r\n'.length;
    const line = (isLast && match[0].endsWith(CTRL_Z) ? match[0].slice(0, -1) : match[0]).trimEnd();
    if (line === '' || (line.startsWith('\u200b') && /^[\s\u200b]+$/.test(line))) continue;
    if (++count > limit) return undefined;
    const kind = line.startsWith('#') ? 'comments' : line.startsWith('@') ? 'directives' : 'content';
    lines[kind].push({ start: match.index, end: match.index + line.length, text: line });
  }
  return lines;
}
