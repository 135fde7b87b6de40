import { lastIndexFrom } from './span';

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
