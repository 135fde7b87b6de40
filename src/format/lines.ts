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

/** Sorts a file's lines by kind, or gives up with `undefined` when there are more than `limit`. */
export function splitLines(text: string, limit = Infinity, start = 0): Lines | undefined {
  const lines = { content: [] as Line[], directives: [] as Line[], comments: [] as Line[] };
  const fromFirstMark = /\S[^\r\n]*/g;
  fromFirstMark.lastIndex = start;
  let count = 0;
  for (let match; (match = fromFirstMark.exec(text));) {
    if (++count > limit) return undefined;
    const line = match[0].trimEnd();
    const kind = line.startsWith('#') ? 'comments' : line.startsWith('@') ? 'directives' : 'content';
    lines[kind].push({ start: match.index, end: match.index + line.length, text: line });
  }
  return lines;
}
