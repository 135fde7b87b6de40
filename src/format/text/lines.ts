/** Splits a text into its content, its comments and its directives, and tells what a line looks like. */
import { byPosition, type Span } from './span';

/**
 * Word processors and PDF readers also end lines with VT, FF, U+2028 and U+2029. An editor doesn't, so positions
 * ignore those.
 */
export const LINE_END = /\r\n?|[\n\v\f\u2028\u2029]/g;

const CELLS = /^[#\p{L}](?:[#\p{L}]{1,999}|(?:[ ,\t][#\p{L}]){1,999})$/u;

/** DOS ends a file with it. */
const CTRL_Z = '\x1a';

const BORDER = /^[\s\-=_+|:*~>,;"'`[\]{}()\u2010-\u2015\u2500-\u259f]*$/;
const MARKUP = /^(?:```|~~~)[\w-]*$|^sep=.?$/;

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
  return withHashRows(lines);
}

/**
 * Moves the rows of a shape whose empty cells are `#`, such as `# O I L #`, from the comments to the content. Such
 * rows touch, have one length, and hold only cells.
 */
function withHashRows(lines: Lines): Lines {
  const isShaped = ({ text }: Line): boolean => /^#.*#/.test(text) && /\p{L}/u.test(text) && CELLS.test(text);
  if (lines.comments.filter(isShaped).length < 2) return lines;
  const all = lines.content.concat(lines.comments).sort(byPosition);
  const rows = new Set<Line>();
  const continues = (above: Line, line: Line): boolean =>
    line.text.length === above.text.length &&
    line.start - above.end <= ' \r\n'.length &&
    CELLS.test(line.text);
  for (let from = 0, to = 1; from < all.length; from = to++) {
    if (!CELLS.test(all[from].text)) continue;
    while (to < all.length && continues(all[to - 1], all[to])) to++;
    const run = all.slice(from, to);
    if (run.filter(isShaped).length > 1 && run.some(({ text }) => text[0] !== '#'))
      for (const line of run) rows.add(line);
  }
  const isComment = (line: Line): boolean => line.text[0] === '#' && !rows.has(line);
  return { ...lines, content: all.filter((line) => !isComment(line)), comments: all.filter(isComment) };
}

/**
 * Returns a function that finds the next line end. Most files use only LF, for which `indexOf` is many times
 * quicker than a pattern.
 */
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

export type LetterCase = 'upper' | 'lower' | 'capitalised' | 'mixed';

/**
 * Whether a line is only decoration: a border, an underline, a code fence, a spreadsheet's empty row or `sep=;`.
 */
export function isBorder({ text }: Line): boolean {
  return BORDER.test(text) || MARKUP.test(text);
}

/** Whether a blank line or a border lies between two lines. Comments and directives don't count. */
export function areApart(text: string, above: Span, below: Span): boolean {
  if (below.start - above.end < 2) return false;
  if (text.startsWith('\n\n', above.end)) return true;
  const between = text.slice(above.end, below.start).split(LINE_END);
  return between.slice(1, -1).some((line) => !/^\s*[#@]/.test(line));
}

/** The part of a line between two of its own offsets, without white space at its ends. */
export function partOf(line: Line, from: number, to = line.text.length): Line {
  const untrimmed = line.text.slice(from, to);
  const rest = untrimmed.trimStart();
  const start = line.start + from + untrimmed.length - rest.length;
  const text = rest.trimEnd();
  return { start, end: start + text.length, text };
}

/** Scripts that have no case count as `upper`. */
export function caseOf(text: string): LetterCase {
  if (/^[A-Z]+$/.test(text)) return 'upper';
  // `ß` stays small in many a grid of capitals.
  if (!/[^\P{Ll}ß]/u.test(text)) return 'upper';
  if (!/\p{Lu}/u.test(text)) return 'lower';
  return /^\p{Lu}\P{Lu}*$/u.test(text) ? 'capitalised' : 'mixed';
}
