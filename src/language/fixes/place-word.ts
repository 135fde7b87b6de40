import { placeWord } from '../../core/generator/place-word';
import type { Cell } from '../../core/grid';
import { describeCell, listed, listedUpTo } from '../../core/wording';
import { readOrigin } from '../../format/edits/generated';
import { cellEdits, nativeLetterTest } from '../checks/cell-change';
import { RARITY, type Candidate, type TypoContext, type Symptom } from './candidate';
import { wordIndexOf } from './letter-typos';

const CELLS_NAMED = 12;

/** Writes a missing word over unused cells. The other words, and a hidden message, stay where they are. */
export function placeInGrid({ text, options, puzzle }: TypoContext, symptom: Symptom): Candidate[] {
  if (!puzzle.grid || symptom.code !== 'word-not-found') return [];
  const origin = readOrigin(text, puzzle);
  const changes = placeWord(puzzle, puzzle.words[wordIndexOf(puzzle, symptom)], {
    message: origin?.message,
    blocked: options.blockedWords,
    // The generator keeps accents, even if no word has needed one yet.
    keepsAccents: origin !== undefined || /[^\P{Script=Latin}A-Z]/u.test(puzzle.grid.cells),
  });
  const isNative = nativeLetterTest(puzzle.grid);
  if (!changes?.every(({ letter }) => isNative(letter))) return [];
  const title = `Place it in the grid: change ${describeCells(changes.map(({ cell }) => cell))}`;
  return [{ title, edits: cellEdits(text, puzzle, changes), rarity: RARITY.none }];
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
