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
  const endOfLine = lineEndFinder(text);
  let count = 0;
  for (let from = start, end; from < text.length; from = end + 1) {
    end = endOfLine(from);
    if (end === from) continue;
    const rest = text.slice(from, end).trimStart();
    const isLast = text.length - end <= '\r\n'.length;
    const line = (isLast && rest.endsWith(CTRL_Z) ? rest.slice(0, -1) : rest).trimEnd();
    if (line === '' || (line[0] === '\u200b' && /^[\s\u200b]+$/.test(line))) continue;
    if (++count > limit) return undefined;
    const kind = line[0] === '#' ? lines.comments : line[0] === '@' ? lines.directives : lines.content;
    kind.push({ start: end - rest.length, end: end - rest.length + line.length, text: line });
  }
  return lines;
}

/** Most files end every line with LF, which is found many times sooner than any of several characters. */
function lineEndFinder(text: string): (from: number) => number {
  if (!['\r', '\v', '\f', '\u2028', '\u2029'].some((other) => text.includes(other))) {
    return (from) => {
      const end = text.indexOf('\n', from);
      return end < 0 ? text.length : end;
    };
  }
  const lineEnd = /[\r\n\v\f\u2028\u2029]/g;
  return (from) => {
    lineEnd.lastIndex = from;
    return lineEnd.test(text) ? lineEnd.lastIndex - 1 : text.length;
  };
}
