import { LINE_END, type Line } from './lines';
import type { Span } from './span';

export type LetterCase = 'upper' | 'lower' | 'capitalised' | 'mixed';

const BORDER = /^[\s\-=_+|:*~>,;"'`[\]{}()\u2010-\u2015\u2500-\u259f]*$/;
const MARKUP = /^(?:```|~~~)[\w-]*$|^sep=.?$/;

/** A line that only draws: a border, an underline, a code fence, a spreadsheet's empty row or `sep=;`. */
export function isBorder({ text }: Line): boolean {
  return BORDER.test(text) || MARKUP.test(text);
}

/** Whether a blank line or a border lies between two lines. Comments and directives part nothing. */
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
