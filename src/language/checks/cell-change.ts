/** Finds a change to one cell that harms no word, and turns changes of cells into text edits. */
import { findBlockedWords } from '../../core/blocked-words';
import { cellIndex, letterOfUnit, withLetter, type Cell, type CellChange, type Grid } from '../../core/grid';
import { wordKey } from '../../core/letters';
import { coveredBy } from '../../core/placement';
import { solve, type Puzzle } from '../../core/puzzle';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import type { ValidPuzzle } from '../../format/parsed';
import { replace, type Edit } from '../../format/text/edit';
import type { Span } from '../../format/text/span';
import type { SolvedPuzzle } from '../analysis';
import { isUnique } from './check';

/** A free cell nearly always takes one of the first letters tried. Each try is a search, so a large grid gets fewer. */
const TRIED = { cells: 40, letters: 8, size: 20_000_000 };

/**
 * Finds a new letter, from the grid's own, for one of the cells. It must leave the listed word `kept`, if one is given,
 * in the grid once. No other word gains or loses a placement, and no blocked word is spelled that was not there.
 */
export function findCellChange(
  puzzle: SolvedPuzzle,
  cells: readonly Cell[],
  blockedWords: readonly string[] | undefined,
  kept = '',
): CellChange | undefined {
  const { grid, words, matches } = puzzle;
  const isKept = words.map((word) => wordKey(word) === wordKey(kept));
  const needed = coveredBy(
    grid,
    matches.flatMap(({ placements }, index) => (isKept[index] ? [] : placements)),
  );
  const blockedIn = (version: Puzzle): string[] =>
    blockedWords ? findBlockedWords(version, blockedWords).map((found) => JSON.stringify(found)) : [];
  const blocked = new Set(blockedIn(puzzle));
  const isHarmless = ({ cell, letter }: CellChange): boolean => {
    const changed = { ...puzzle, grid: withLetter(grid, cell, letter) };
    const isRight = solve(changed).every((after, index) =>
      isKept[index] ? isUnique(changed, after) : after.count === matches[index].count,
    );
    return (
      isRight && changed.grid.cells !== grid.cells && blockedIn(changed).every((found) => blocked.has(found))
    );
  };

  const letters = [...new Set(grid.cells)].slice(0, TRIED.letters).map((unit) => letterOfUnit(grid, unit));
  return cells
    .slice(0, TRIED.cells)
    .filter((cell) => !needed.has(cellIndex(grid, cell)))
    .flatMap((cell) => letters.map((letter) => ({ cell, letter })))
    .slice(0, TRIED.size / grid.cells.length)
    .find(isHarmless);
}

/** Returns a test of whether a letter is in the grid's script: Latin if most of its cells are, and otherwise not. */
export function gridScriptTest({ cells }: Grid): (letter: string) => boolean {
  const isMostlyLatin = cells.replace(/\p{Script=Latin}+/gu, '').length < cells.length / 2;
  return (letter) => /\p{Script=Latin}/u.test(letter) === isMostlyLatin;
}

/** Replaces a letter of the text with `capital`, or with its small form if the old letter was small. */
export function replaceLetter(text: string, span: Span, capital: string): Edit {
  const isSmall = /^\p{Ll}/u.test(text.slice(span.start, span.end));
  return replace(span, isSmall ? capital.toLowerCase() : capital);
}

export function cellEdits(text: string, { source }: ValidPuzzle, changes: readonly CellChange[]): Edit[] {
  const spanOfCell = cellSpanFinder(text, source);
  return changes.map(({ cell, letter }) => replaceLetter(text, spanOfCell(cell), letter));
}
