/** Builds the grid of a plain or dash puzzle from its rows, and reports wrong lengths and stray characters. */
import { EMPTY_CELL, gridFromLetters, gridFromRows, type Grid } from '../../core/grid';
import { characters, isLetter, PLAIN_LETTERS } from '../../core/letters';
import { counted, formatNumber } from '../../core/wording';
import { LIMITS } from '../problems/limits';
import { error, type Problem, type ProblemList } from '../problems/problem';
import { ANY_LETTER, notALetter, runsIn } from '../problems/strays';
import { alphabetTooLarge, gridTooLarge } from '../problems/too-large';
import { replace } from '../text/edit';
import type { Line } from '../text/lines';
import { describeCharacter, latinLookAlike } from '../text/look-alikes';

const MOST_TYPOS = 4;

/** A row of a plain or dash puzzle. */
export interface Row {
  /** From the first cell to the last. */
  readonly cells: Line;
  /** The cells without their separators. Stray characters are kept. */
  readonly packed: string;
  readonly width: number;
  /** The grid has empty cells, so a `.` in `packed` is one of those and not a stray character. */
  readonly isShaped?: boolean;
}

export type GridOrError = { readonly grid: Grid } | { readonly gridError: Problem };

/** Builds the grid, or reports what keeps the rows from being one. */
export function readRows(rows: readonly Row[], problems: ProblemList, claimedWidth?: number): GridOrError {
  const cells = rows.reduce((sum, { width }) => sum + width, 0);
  const columns = commonWidth(rows, claimedWidth);
  const tooLarge = gridTooLarge(cells, rows[0].cells);
  let gridError = tooLarge;
  if (tooLarge) problems.add(tooLarge);
  const isPlainText = rows.every(({ packed }) => PLAIN_LETTERS.test(packed));
  // A row of plain letters can only be wrong in its length.
  const rowsToCheck = isPlainText && columns > 0 ? rows.filter(({ width }) => width !== columns) : rows;
  const errors = tooLarge
    ? []
    : rowsToCheck.flatMap((row) => checkRow(row, columns, columns === claimedWidth));
  for (const problem of asOneCause(errors, rows)) {
    gridError ??= problem;
    problems.add(problem);
  }
  if (gridError) return { gridError };

  const grid = isPlainText
    ? gridFromRows(rows.map(({ packed }) => packed))
    : gridFromLetters(lettersOf(rows), columns);
  gridError = alphabetTooLarge(grid, rows[0].cells);
  if (gridError) problems.add(gridError);
  const impostors = gridError || isPlainText ? [] : findLookAlikes(rows, grid);
  for (const impostor of impostors) problems.add(impostor);
  gridError ??= impostors.at(0);
  return gridError ? { gridError } : { grid };
}

/** The width that most rows have. A tie goes to the claimed width, or else to the first. */
export function commonWidth(rows: readonly Pick<Row, 'width'>[], claimed?: number): number {
  const votes = new Map<number, number>();
  for (const { width } of rows) votes.set(width, (votes.get(width) ?? (width === claimed ? 0.5 : 0)) + 1);
  return [...votes].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/**
 * When most rows are wrong, the cause is how the grid is written and not a typo, so only one error is reported.
 */
function asOneCause(errors: readonly Problem[], rows: readonly Row[]): readonly Problem[] {
  if (errors.length <= Math.max(MOST_TYPOS, rows.length / 2)) return errors;
  const [first] = errors;
  const isRagged = errors.every(({ code }) => code === 'row-length');
  const cause = isRagged
    ? 'Most rows of this grid differ in length. For a shape, put a dot in each empty cell.'
    : `This grid has ${formatNumber(errors.length)} such errors.`;
  return [{ ...first, message: `${first.message} ${cause}` }];
}

/** For a grid with empty cells, the column of each letter in each row. */
export function letterColumns(rows: readonly Row[]): number[][] | undefined {
  if (!rows[0].isShaped) return undefined;
  return rows.map(({ packed }) =>
    characters(packed).flatMap((cell, column) => (cell === EMPTY_CELL ? [] : [column])),
  );
}

function lettersOf(rows: readonly Row[]): string[] {
  if (rows[0].isShaped || rows.every(({ packed, width }) => packed.length === width))
    return rows.flatMap(({ packed }) => characters(packed));
  // Packed, two cells could join into one letter, as Korean jamo do.
  return rows.flatMap(({ cells }) => characters(cells.text).filter(isLetter));
}

function checkRow(row: Row, columns: number, isClaimed: boolean): Problem[] {
  // A stray character may stand for a letter or be one too many, so it explains any length.
  const strays = straysIn(row)
    .slice(0, LIMITS.problemsShown)
    .map((stray) => notALetter(stray, row.cells, ANY_LETTER));
  if (strays.length > 0 || (row.width === columns && columns > 0)) return strays;
  const expected = isClaimed ? 'the size line says' : 'the other rows have';
  const message = `This row has ${counted(row.width, 'letter')}; ${expected} ${formatNumber(columns)}.`;
  return [error('row-length', row.cells, columns > 0 ? message : 'Expected a row of letters; found none.')];
}

function straysIn({ cells, packed: all, isShaped }: Row): Line[] {
  const packed = isShaped ? all.replaceAll(EMPTY_CELL, '') : all;
  if (!/[\P{L}ʼ]/u.test(packed)) return [];
  const strays = new Set(characters(packed).filter((character) => !isLetter(character)));
  // A mark that has no letter of its own joins the gap before it.
  return runsIn(cells, (character) => strays.has(character) || /^[^\p{L}]?\p{M}/u.test(character));
}

/**
 * Reports the odd Cyrillic or Greek letter that looks Latin, in a Latin grid. No word would be found through it.
 */
function findLookAlikes(rows: readonly Row[], { cells }: Grid): Problem[] {
  const foreign = cells.replace(/[\p{Script=Latin}.]+/gu, '');
  const isRare = foreign.length > 0 && foreign.length <= Math.max(1, cells.length / 20) && cells.length > 3;
  if (!isRare || !Array.from(foreign).every(latinLookAlike)) return [];
  return rows.flatMap((row) =>
    runsIn(row.cells, (character) => /^[^\p{Script=Latin}\P{L}]/u.test(character)).map((run) => {
      const latin = Array.from(run.text, latinLookAlike).join('');
      const letter = /[A-Z]/.test(row.packed) ? latin : latin.toLowerCase();
      const message = `Expected a Latin letter, as in the other cells; found ${describeCharacter(run.text[0])}, which looks like ${latin[0]}.`;
      return error('not-a-letter', run, message, () => [
        { title: `Replace with the letter ${letter}`, edits: [replace(run, letter)] },
      ]);
    }),
  );
}
