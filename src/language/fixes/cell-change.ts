/** Changing one cell of a grid without harming the words in it. */
import { findBlockedWords } from '../../core/blocked-words';
import {
  cellIndex,
  letterAt,
  letterOfUnit,
  withLetter,
  type Cell,
  type CellChange,
  type Grid,
} from '../../core/grid';
import { patternMaker, type Pattern } from '../../core/pattern';
import { cellAlong, wraps, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import type { Rules } from '../../core/rules';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import type { ValidPuzzle } from '../../format/parsed';
import { replace, type Edit } from '../../format/text/edit';
import type { Span } from '../../format/text/span';

/** A cell is nearly always free to take one of the first letters tried, so these bound the work, not the result. */
const CELLS_TRIED = 40;
const LETTERS_TRIED = 8;

/** Whether some placement of the pattern covers the cell. The size of the grid costs nothing. */
function passesThrough(grid: Grid, rules: Rules, pattern: Pattern, cell: Cell): boolean {
  const unitAt = (at: Cell): string => grid.cells[cellIndex(grid, at)];
  const isSpelled = (placement: Placement): boolean => {
    let offset = 0;
    while (offset < pattern.length && unitAt(cellAlong(grid, placement, offset)) === pattern[offset])
      offset++;
    return offset === pattern.length && (rules.wrap || !wraps(grid, placement));
  };
  const unit = unitAt(cell);
  for (let offset = pattern.indexOf(unit); offset >= 0; offset = pattern.indexOf(unit, offset + 1)) {
    for (const direction of rules.directions) {
      const here = { ...cell, direction, length: pattern.length };
      if (isSpelled({ ...here, ...cellAlong(grid, here, -offset) })) return true;
    }
  }
  return false;
}

/** Whether any of the puzzle's words needs the cell. */
function isNeeded({ grid, rules, words }: Puzzle, cell: Cell): boolean {
  const patternOf = patternMaker(grid, rules);
  return words.some((word) => passesThrough(grid, rules, patternOf(word), cell));
}

/** Whether the puzzle's words keep their placements and gain none when its grid is changed in these cells. */
export function leavesWordsAlone(puzzle: Puzzle, changed: Grid, cells: readonly Cell[]): boolean {
  // An accented letter that enters or leaves the grid changes what is searched for everywhere.
  const [before, after] = [puzzle.grid, changed].map((grid) => patternMaker(grid, puzzle.rules));
  return (
    puzzle.words.every((word) => before(word) === after(word)) &&
    !cells.some((cell) => isNeeded(puzzle, cell) || isNeeded({ ...puzzle, grid: changed }, cell))
  );
}

/** Whether the change spells a blocked word that was not there. Without a list, nothing is blocked. */
export function addsBlockedWord(
  before: Puzzle,
  after: Puzzle,
  blockedWords: readonly string[] | undefined,
): boolean {
  if (!blockedWords) return false;
  const [old, current] = [before, after].map((puzzle) =>
    findBlockedWords(puzzle, blockedWords).map((found) => JSON.stringify(found)),
  );
  const known = new Set(old);
  return current.some((found) => !known.has(found));
}

interface Breakage {
  readonly word: string;
  /** Changing any one of these breaks the unwanted copies of the word. */
  readonly cells: readonly Cell[];
  /** The listed words that must neither gain nor lose a placement. */
  readonly spared: readonly string[];
}

/** Finds a new letter, from the grid's own, that breaks copies of a word and makes no new one. */
export function findCellChange(
  puzzle: Puzzle,
  { word, cells, spared }: Breakage,
  blockedWords: readonly string[] | undefined,
): CellChange | undefined {
  const { grid } = puzzle;
  const others = { ...puzzle, words: spared };
  const letters = [...new Set(grid.cells)].slice(0, LETTERS_TRIED).map((unit) => letterOfUnit(grid, unit));
  for (const cell of cells.slice(0, CELLS_TRIED).filter((candidate) => !isNeeded(others, candidate))) {
    const letter = letters.find((candidate) => {
      if (candidate === letterAt(grid, cell)) return false;
      const changed = { ...puzzle, grid: withLetter(grid, cell, candidate) };
      return (
        !isNeeded({ ...changed, words: [word] }, cell) &&
        leavesWordsAlone(others, changed.grid, [cell]) &&
        !addsBlockedWord(puzzle, changed, blockedWords)
      );
    });
    if (letter !== undefined) return { cell, letter };
  }
  return undefined;
}

/** Tells whether a letter is Latin in a grid that mostly is, or not Latin in one that mostly is not. */
export function nativeLetterTest({ cells }: Grid): (letter: string) => boolean {
  const isMostlyLatin = cells.replace(/\p{Script=Latin}+/gu, '').length < cells.length / 2;
  return (letter) => /\p{Script=Latin}/u.test(letter) === isMostlyLatin;
}

/** Puts a capital in place of a letter of the text, in that letter's case. */
export function replaceLetter(text: string, span: Span, capital: string): Edit {
  const isSmall = /^\p{Ll}/u.test(text.slice(span.start, span.end));
  return replace(span, isSmall ? capital.toLowerCase() : capital);
}

export function cellEdits(text: string, { source }: ValidPuzzle, changes: readonly CellChange[]): Edit[] {
  const spanOfCell = cellSpanFinder(text, source);
  return changes.map(({ cell, letter }) => replaceLetter(text, spanOfCell(cell), letter));
}
