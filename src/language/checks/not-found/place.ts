import { hasRoomFor, placeWord, type PlaceWordOptions } from '../../../core/generator/place-word';
import type { Cell } from '../../../core/grid';
import { describeCell, listed, listedUpTo } from '../../../core/wording';
import { readOrigin } from '../../../format/edits/generated';
import type { Fix } from '../../../format/problems/problem';
import type { SolvedPuzzle } from '../../analysis';
import { cellEdits, nativeLetterTest } from '../../fixes/cell-change';
import { RARITY } from '../../fixes/rarity';
import type { CheckContext } from '../check';

const CELLS_NAMED = 12;

/** Writes the word over unused cells. The other words, and a hidden message, stay where they are. */
export function placeInGrid(context: CheckContext, puzzle: SolvedPuzzle, index: number): Fix[] {
  const { text } = context;
  const changes = placeWord(puzzle, puzzle.words[index], placing(context, puzzle));
  const isNative = nativeLetterTest(puzzle.grid);
  if (!changes?.every(({ letter }) => isNative(letter))) return [];
  const title = `Place it in the grid: change ${describeCells(changes.map(({ cell }) => cell))}`;
  return [{ title, edits: cellEdits(text, puzzle, changes), rarity: RARITY.none }];
}

export function hasRoom(context: CheckContext, puzzle: SolvedPuzzle, word: string): boolean {
  return hasRoomFor(puzzle, word, placing(context, puzzle));
}

function placing({ text, options }: CheckContext, puzzle: SolvedPuzzle): PlaceWordOptions {
  const origin = readOrigin(text, puzzle);
  return {
    message: origin?.message,
    blocked: options.blockedWords,
    // The generator keeps accents, even if no word has needed one yet.
    keepsAccents: origin !== undefined || /[^\P{Script=Latin}A-Z]/u.test(puzzle.grid.cells),
  };
}

/** For example `row 2, columns 3 to 6 and 8`, or along a diagonal `r1 c2, r2 c3 and r3 c4`. */
function describeCells(cells: readonly Cell[]): string {
  const [first] = cells;
  if (cells.length === 1) return describeCell(first);
  if (cells.every(({ row }) => row === first.row))
    return `row ${first.row + 1}, columns ${ranges(cells.map(({ column }) => column + 1))}`;
  if (cells.every(({ column }) => column === first.column))
    return `column ${first.column + 1}, rows ${ranges(cells.map(({ row }) => row + 1))}`;
  return listedUpTo(CELLS_NAMED, cells, ({ row, column }) => `r${row + 1} c${column + 1}`);
}

function ranges(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.at(-1) === number - 1) last.push(number);
    else runs.push([number]);
  }
  return listed(
    runs.flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run[run.length - 1]}`] : run.map(String))),
  );
}
