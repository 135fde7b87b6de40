/** Where a listed word is in the text of its grid. */
import type { Cell } from '../../core/grid';
import { occurrences } from '../../core/occurrences';
import { cellsOf, type Placement } from '../../core/placement';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import { spanOf, type Span } from '../../format/text/span';
import type { Analysis, SolvedPuzzle } from '../analysis';
import { locate } from './locate';
import { revealedPuzzle } from './spoilers';

export interface WordPlaces {
  /** One placement for each of the first occurrences. */
  readonly shown: readonly Placement[];
  /** Of occurrences; or of placements, when there are too many to compare. */
  readonly count: number;
}

export interface WordCells {
  /** In the list. */
  readonly word: Span;
  readonly firstCells: readonly Span[];
  readonly otherCells: readonly Span[];
}

const PLACES_SHOWN = 10;
const CELLS_SHOWN = 1000;

export function placesOf({ grid, rules, matches }: SolvedPuzzle, word: number, most = PLACES_SHOWN): WordPlaces {
  const { count, placements } = matches[word];
  const found = occurrences(grid, rules, placements, most + 1);
  const isCounted = found.length === 1 || (found.length <= most && count === placements.length);
  return { shown: found.slice(0, most), count: isCounted ? found.length : count };
}

/** The cells of the word at an offset, each once, however often the word laps it. */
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
