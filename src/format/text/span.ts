/** Places in a text, as offsets and as lines and columns. */

/** Offsets into the file's text, in UTF-16 units. `end` is just past the last one. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

export function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

export function byPosition(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}

/** A cursor at either end counts as inside. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

/** Binary search for the last item that starts at or before the offset, or -1. The items must be in order. */
export function lastIndexFrom<T>(items: readonly T[], offset: number, startOf: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (startOf(items[middle]) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Counted from 0. The column is in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Returns the function that turns offsets into the positions an editor shows, where a byte order mark has no width. */
export function positionFinder(text: string): (offset: number) => Position {
  const lineStarts = [text.startsWith('\ufeff') ? 1 : 0];
  const lineEnd = /\r\n?|\n/g;
  let readAll = false;
  return (offset) => {
    while (!readAll && lineStarts[lineStarts.length - 1] <= offset) {
      if (lineEnd.test(text)) lineStarts.push(lineEnd.lastIndex);
      else readAll = true;
    }
    const line = Math.max(
      0,
      lastIndexFrom(lineStarts, offset, (start) => start),
    );
    return { line, column: Math.max(0, offset - lineStarts[line]) };
  };
}
