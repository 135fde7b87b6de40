/** The hovers for a directive, a listed word and a cell of the grid. */
import { STEPS } from '../../core/direction';
import { letterAt, sameCell, type Cell, type GridSize } from '../../core/grid';
import { cellAlong, lastCell, wrapIndex, type Placement } from '../../core/placement';
import { counted, describeCell, describePlacement, formatNumber, shortened } from '../../core/wording';
import { DIRECTIVES } from '../../format/directives';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import { spanOf, touches, type Span } from '../../format/text/span';
import type { Analysis, SolvedPuzzle } from '../analysis';
import { locate, placesOf } from './locate';

/** It is shown as the subject in bold, the text, and a list of the items. All three are plain text. */
export interface Hover {
  readonly span: Span;
  readonly subject: string;
  readonly text: string;
  readonly items: readonly string[];
}

const WORDS_LISTED = 10;

export function hoverAt(analysis: Analysis, offset: number, hidden?: number): Hover | undefined {
  const { puzzle: index, word, cell } = locate(analysis, offset);
  const puzzle = analysis.puzzles.at(index);
  const directive = puzzle?.source.directives.find((span) => touches(span, offset));
  if (directive) {
    const { name } = directive;
    return { span: spanOf(directive), subject: `@${name}`, text: DIRECTIVES[name].purpose, items: [] };
  }
  if (!puzzle?.grid) return undefined;
  if (word !== undefined) return index === hidden ? undefined : wordHover(puzzle, word);
  if (!cell) return undefined;
  return {
    span: cellSpanFinder(analysis.text, puzzle.source)(cell),
    subject: letterAt(puzzle.grid, cell),
    text: `at ${describeCell(cell)}`,
    items: index === hidden ? [] : wordsThrough(puzzle, cell),
  };
}

/** A missing word gets no hover, since its problem and its hint already say so. */
function wordHover(puzzle: SolvedPuzzle, word: number): Hover | undefined {
  const { grid, words, source } = puzzle;
  const { shown, count } = placesOf(puzzle, word);
  if (count === 0) return undefined;
  const about = { span: spanOf(source.words[word]), subject: shortened(words[word]) };
  const paths = shown.map((placement) => describePlacement(grid, placement));
  if (count > 1) {
    const items = andTheRest(paths, count);
    return { ...about, text: `is in ${counted(count, 'place')}:`, items };
  }
  const ending = `${counted(shown[0].length, 'letter')}, ending at ${describeCell(lastCell(grid, shown[0]))}`;
  return { ...about, text: `runs ${paths[0]}: ${ending}.`, items: [] };
}

function wordsThrough({ grid, words, matches }: SolvedPuzzle, cell: Cell): string[] {
  const lines: string[] = [];
  let count = 0;
  for (const [word, { placements }] of matches.entries()) {
    const placement = placements.find((path) => passesThrough(grid, path, cell));
    if (placement && ++count <= WORDS_LISTED)
      lines.push(`${shortened(words[word])}, ${describePlacement(grid, placement)}`);
  }
  return andTheRest(lines, count);
}

function andTheRest(lines: string[], count: number): string[] {
  return count > lines.length ? [...lines, `and ${formatNumber(count - lines.length)} more`] : lines;
}

/** A word may be very long, so this tests only its letters in the cell's row or, if it runs along a row, its column. */
function passesThrough(grid: GridSize, placement: Placement, cell: Cell): boolean {
  const { down, right } = STEPS[placement.direction];
  const lap = down === 0 ? grid.columns : grid.rows;
  const distance = down === 0 ? (cell.column - placement.column) * right : (cell.row - placement.row) * down;
  for (let offset = wrapIndex(distance, lap); offset < placement.length; offset += lap) {
    if (sameCell(cellAlong(grid, placement, offset), cell)) return true;
  }
  return false;
}
