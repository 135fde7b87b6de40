/** The letters that no word covers, which often spell a hidden message. */
import { EMPTY_CELL, letterOfUnit, type Grid, type GridSize } from './grid';
import { isAllRightToLeft, wordLetters } from './letters';
import { firstLap } from './loops';
import type { Placement } from './placement';

/** The letters in the cells that `unusedCells` gives. */
export function unusedLetters(
  grid: Grid,
  placements: readonly Placement[],
  limit = Infinity,
  message = '',
): string[] {
  return lettersIn(grid, unusedCells(grid, placements, limit, message));
}

/**
 * The indexes of the first `limit` letters that no placement covers, in reading order. Older puzzles hide their
 * `message` from left to right even in Hebrew or Arabic, so that order is used if it alone spells the message.
 */
export function unusedCells(
  grid: Grid,
  placements: readonly Placement[],
  limit = Infinity,
  message = '',
): number[] {
  const used = new Uint8Array(grid.cells.length);
  for (const placement of placements) for (const index of firstLap(grid, placement)) used[index] = 1;
  const isUnused = (index: number): boolean => used[index] === 0 && grid.cells[index] !== EMPTY_CELL;
  const hidden = wordLetters(message);
  const spellsMessage = (fromRight: boolean): boolean =>
    lettersIn(grid, firstCells(grid, fromRight, isUnused, hidden.length)).join('') === hidden.join('');
  const fromRight = readsRightToLeft(grid) && (spellsMessage(true) || !spellsMessage(false));
  return firstCells(grid, fromRight, isUnused, limit);
}

/** The indexes of the first `limit` cells that pass a test, in reading order: row by row, from one side. */
export function firstCells(
  { rows, columns }: GridSize,
  fromRight: boolean,
  passes: (index: number) => boolean,
  limit: number,
): number[] {
  const found: number[] = [];
  for (let row = 0; row < rows && found.length < limit; row++) {
    for (let step = 0; step < columns && found.length < limit; step++) {
      const index = row * columns + (fromRight ? columns - 1 - step : step);
      if (passes(index)) found.push(index);
    }
  }
  return found;
}

/** Whether the rows are read from the right, which they are if every letter is of a right-to-left script. */
export function readsRightToLeft({ cells, clusters }: Grid): boolean {
  return isAllRightToLeft(cells + clusters.join(''));
}

function lettersIn(grid: Grid, indexes: readonly number[]): string[] {
  return indexes.map((index) => letterOfUnit(grid, grid.cells[index]));
}
