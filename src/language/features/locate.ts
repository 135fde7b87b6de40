/**
 * Goes from an offset to the puzzle, word or cell there, and from a word to its cells.
 *
 * While a puzzle is being played, the text editor must not say where its words are. Throughout `features`, the
 * parameter `hidden` is that puzzle's index.
 */
import type { Cell } from '../../core/grid';
import { cellsOf, type Placement } from '../../core/placement';
import { occurrences } from '../../core/puzzle';
import { shortened } from '../../core/wording';
import { cellAtOffset, cellSpanFinder } from '../../format/grid/cell-spans';
import { PROBLEM_KINDS, type Problem } from '../../format/problems/problem';
import { lastIndexFrom, spanOf, touches, type Span } from '../../format/text/span';
import { puzzleIndexAt, type Analysis, type SolvedPuzzle } from '../analysis';

const PLACES_SHOWN = 10;
const CELLS_SHOWN = 1000;

/** A puzzle, and perhaps one word or cell of it, each by index. */
interface Location {
  readonly puzzle: number;
  readonly word?: number;
  readonly cell?: Cell;
}

interface WordPlaces {
  /** One placement for each of the first occurrences. */
  readonly shown: readonly Placement[];
  /** How often the word occurs. If it has too many placements to compare, it is the number of those. */
  readonly count: number;
}

export interface WordCells {
  /** The word's span in the list. */
  readonly word: Span;
  readonly firstCells: readonly Span[];
  readonly otherCells: readonly Span[];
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

/** The reverse of `locate`. A location with neither word nor cell gives the empty span at the puzzle's start. */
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

export function placesOf(
  { grid, rules, matches }: SolvedPuzzle,
  word: number,
  most = PLACES_SHOWN,
): WordPlaces {
  const { count, placements } = matches[word];
  const found = occurrences(grid, rules, placements, most + 1);
  const isCounted = found.length === 1 || (found.length <= most && count === placements.length);
  return { shown: found.slice(0, most), count: isCounted ? found.length : count };
}

/** The cells of the word at an offset. Each is listed once, however often a wrapping word crosses it. */
export function wordCellsAt(analysis: Analysis, offset: number, hidden?: number): WordCells | undefined {
  const { puzzle: index, word } = locate(analysis, offset);
  const puzzle = revealedPuzzle(analysis, index, hidden);
  if (!puzzle || word === undefined) return undefined;
  const { shown } = placesOf(puzzle, word);
  const spanOfCell = cellSpanFinder(analysis.text, puzzle.source);
  const spansOf = (some: readonly Cell[]): Map<number, Span> =>
    new Map(some.map(spanOfCell).map((span) => [span.start, span]));
  const first = spansOf(shown);
  const cells = shown.flatMap((placement) => cellsOf(puzzle.grid, placement)).slice(0, CELLS_SHOWN);
  return {
    word: spanOf(puzzle.source.words[word]),
    firstCells: [...first.values()],
    otherCells: [...spansOf(cells).values()].filter(({ start }) => !first.has(start)),
  };
}

/** The puzzle at an index, if it has answers that may be shown. */
export function revealedPuzzle(analysis: Analysis, index: number, hidden?: number): SolvedPuzzle | undefined {
  const puzzle = analysis.puzzles.at(index);
  return puzzle?.grid && index !== hidden ? puzzle : undefined;
}

export function problemsWithoutSpoilers(analysis: Analysis, hidden?: number): readonly Problem[] {
  return analysis.problems.map((problem) => {
    const { code, severity, span } = problem;
    if (puzzleIndexAt(analysis, span.start) !== hidden) return problem;
    // The fix would give away a cell that no word uses.
    if (code === 'blocked-word') return { ...problem, fixes: undefined };
    const finding = PROBLEM_KINDS[code].withoutSpoiler;
    if (!finding) return problem;
    // A typo in the grid is marked at its cell, which would give away where the lost words run.
    const isAtWord = locate(analysis, span.start).word !== undefined;
    const at = isAtWord ? span : (problem.related?.at(0)?.span ?? span);
    const word = shortened(analysis.text.slice(at.start, at.end));
    return { code, severity, span: at, message: `${word} ${finding}. Close the game to see more.` };
  });
}
