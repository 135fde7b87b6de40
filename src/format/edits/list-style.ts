/** Reads from a list's own text how it joins one word to the next. */
import type { Layout } from '../layouts/layout';
import type { PuzzleSource } from '../parsed';
import { lineAround, lineEndOf } from '../text/edit';
import { LINE_END } from '../text/lines';
import { lastIndexFrom, type Span } from '../text/span';

/** The neighbour of a word, if it is on the same line with no row between them. */
export function neighbourOnLine(
  text: string,
  source: PuzzleSource,
  index: number,
  step: 1 | -1,
): Span | undefined {
  if (index + step < 0 || index + step >= source.words.length) return undefined;
  const [left, right] = [
    source.words[Math.min(index, index + step)],
    source.words[Math.max(index, index + step)],
  ];
  const between = { start: left.end, end: right.start };
  const isApart =
    text.slice(between.start, between.end).search(LINE_END) >= 0 || overlapsAny(source.rows, between);
  return isApart ? undefined : (source.words[index + step].extent ?? source.words[index + step]);
}

function overlapsAny(spans: readonly Span[], { start, end }: Span): boolean {
  const last = lastIndexFrom(spans, end - 1, (span) => span.start);
  return last >= 0 && spans[last].end > start;
}

/** Whether a word's line holds nothing else but its bullet, quotes or padding. */
export function hasLineToItself(text: string, source: PuzzleSource, index: number): boolean {
  if (neighbourOnLine(text, source, index, -1) ?? neighbourOnLine(text, source, index, 1)) return false;
  const { start, end } = source.words[index].extent ?? source.words[index];
  const line = lineAround(text, start);
  const others = text.slice(line.start, start) + text.slice(end, line.end);
  return !/\p{L}/u.test(others.replace(/\[x\]|^\s*[a-z]\)/i, ''));
}

/** The text that adds these words right after the word at `index`. */
export function continuation(
  text: string,
  layout: Layout,
  source: PuzzleSource,
  index: number,
  words: readonly string[],
): string {
  const joiner = joinerAt(text, layout, source, index);
  return words
    .map((word, at) => joiner.replace(/\d+/, (number) => String(Number(number) + at + 1)) + word)
    .join('');
}

function joinerAt(text: string, layout: Layout, source: PuzzleSource, index: number): string {
  const word = source.words[index].extent ?? source.words[index];
  const previous = neighbourOnLine(text, source, index, -1);
  const next = neighbourOnLine(text, source, index, 1);
  if (previous) return text.slice(previous.end, word.start).replace('and ', '');
  if (next) return text.slice(word.end, next.start).replace('and ', '');
  if (layout.wordSeparator && source.words.length === 1) return layout.wordSeparator;
  if (!hasLineToItself(text, source, index)) return ', ';
  const line = lineAround(text, word.start);
  return (
    text.slice(word.end, line.end) +
    lineEndOf(text) +
    text.slice(line.start, word.start).replace(/\[x\]/i, '[ ]')
  );
}
