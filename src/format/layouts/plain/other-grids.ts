/** Lines that look like a grid, but are not the puzzle's: its answer key, or a second puzzle. */
import { holdsMost, type GridTest } from '../../grid/grid-test';
import { commonWidth, type Row } from '../../grid/read-rows';
import type { Item } from './classify';

const LINES_COMPARED = 100;

/** What a run of lines outside the grid is, if it is surely no list of words. */
export function otherGrid(
  lines: readonly Item[],
  rows: readonly Row[],
  isInGrid: GridTest,
): 'key' | 'puzzle' | undefined {
  const top = lines.slice(0, LINES_COMPARED);
  const width = commonWidth(top);
  const isMarked = top.every(({ packed }) => /[^\p{L}\p{M}]/u.test(packed));
  const isRandom =
    top.length > 2 &&
    width > 3 &&
    top.every((line) => line.width === width) &&
    top.filter(({ randomness }) => randomness === 1).length * 3 >= top.length * 2;
  if (top.length < 2 || !(top.some(({ isSeparated }) => isSeparated) || isRandom || isMarked))
    return undefined;
  const areWords = holdsMost(
    isInGrid,
    top.map(({ packed }) => ({ text: packed })),
  );
  const isAsLarge = lines.length === rows.length && width === commonWidth(rows);
  if ((isAsLarge || !areWords) && isKeyFor(rows, top)) return 'key';
  return areWords || isMarked ? undefined : 'puzzle';
}

/** A key shows some of the letters of each row, in order, and may leave out a row that has none. */
export function isKeyFor(rows: readonly Row[], key: readonly Row[]): boolean {
  if (rows.length === 0 || rows[0].width > LINES_COMPARED * 2) return false;
  const shown = key
    .slice(0, LINES_COMPARED)
    .map(({ packed }) => packed.toUpperCase().replace(/[^\p{L}\p{M}]/gu, ''));
  let next = 0;
  const isShownIn = (letters: string): boolean => {
    while (next < rows.length) {
      const row = rows[next++].packed.toUpperCase();
      let at = 0;
      if (Array.from(letters).every((letter) => (at = row.indexOf(letter, at) + 1) > 0)) return true;
    }
    return false;
  };
  // Rows of few letters agree by chance.
  return new Set(shown.join('')).size > 5 && shown.every(isShownIn);
}
