import type { Cell } from '../../core/grid';
import { cellAtOffset, cellSpanFinder } from '../../format/grid/cell-spans';
import { lastIndexFrom, spanOf, touches, type Span } from '../../format/text/span';
import { puzzleIndexAt, type Analysis } from '../analysis';

/** A puzzle, and perhaps one word or cell of it, each by index. */
export interface Location {
  readonly puzzle: number;
  readonly word?: number;
  readonly cell?: Cell;
}

export function locate(analysis: Analysis, offset: number): Location {
  const index = puzzleIndexAt(analysis, offset);
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle) return { puzzle: index };
  const { words } = puzzle.source;
  const word = lastIndexFrom(words, offset, ({ start }) => start);
  if (word >= 0 && touches(words[word], offset)) return { puzzle: index, word };
  return { puzzle: index, cell: puzzle.grid && cellAtOffset(analysis.text, puzzle.source, offset) };
}

/** The way back from `locate`. A puzzle alone gives the empty span at its start. */
export function spanOfLocation(
  { text, puzzles }: Analysis,
  { puzzle: index, word, cell }: Location,
): Span | undefined {
  const puzzle = puzzles.at(index);
  if (!puzzle) return undefined;
  const { grid, source } = puzzle;
  if (word !== undefined) return word < source.words.length ? spanOf(source.words[word]) : undefined;
  if (!cell) return { start: source.span.start, end: source.span.start };
  return grid && cell.row < grid.rows ? cellSpanFinder(text, source)(cell) : undefined;
}
