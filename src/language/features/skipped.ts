import type { Span } from '../../format/text/span';
import type { Analysis } from '../analysis';

/** An editor draws every decoration that it is given. */
const MOST_SPANS = 5000;

/** The text that was read as neither title, grid nor word. */
export function skippedText({ puzzles }: Analysis): Span[] {
  const spans: Span[] = [];
  for (const { source } of puzzles) {
    for (const { start, end } of source.asides ?? []) {
      if (spans.push({ start, end }) === MOST_SPANS) return spans;
    }
  }
  return spans;
}
