/** Builds the grid of a contest puzzle, and checks its rows against its size line. */
import { gridFromRows, type Grid, type GridSize } from '../../../core/grid';
import { CAPITALS, characterCount } from '../../../core/letters';
import { counted, formatNumber, shortened } from '../../../core/wording';
import { setSize, wrongSize } from '../../grid/size-line';
import { error, type Fix, type Problem, type ProblemList } from '../../problems/problem';
import { notALetter, strayRuns, type Alphabet } from '../../problems/strays';
import { alphabetTooLarge, gridTooLarge } from '../../problems/too-large';
import { insertLineAbove } from '../../text/edit';
import type { Line } from '../../text/lines';
import { readSize } from './numbers';
import { noRows, type PuzzleOutline } from './outline';

type ContestGridOrError =
  { readonly grid: Grid; readonly hasWrongRowCount: boolean } | { readonly gridError: Problem };

export function readGrid(
  text: string,
  { sizeLine, rows, wordCount, words }: PuzzleOutline,
  alphabet: Alphabet,
  problems: ProblemList,
): ContestGridOrError {
  const broken = (gridError: Problem): ContestGridOrError => {
    problems.add(gridError);
    return { gridError };
  };
  const claimed = readSize(sizeLine);
  if (sizeLine && rows.length === 0) {
    return broken(claimed ? noRows(text, sizeLine, claimed.rows) : unreadableSize(sizeLine));
  }

  // Nearly every grid is as claimed, and one test of it all is quicker than several of each row.
  if (rows.length === claimed?.rows && rows.every((row) => row.text.length === claimed.columns)) {
    const cells = rows.map((row) => row.text).join('');
    if (CAPITALS.test(cells) && !gridTooLarge(cells.length, rows[0]))
      return {
        grid: { rows: claimed.rows, columns: claimed.columns, cells, clusters: [] },
        hasWrongRowCount: false,
      };
  }

  const lengths = rows.map((row) => characterCount(row.text));
  const cells = lengths.reduce((sum, length) => sum + length);
  const tooLarge = gridTooLarge(cells, sizeLine ?? rows[0]);
  if (tooLarge) return broken(tooLarge);

  const unfinished =
    sizeLine && claimed && !wordCount && words.length === 0 && stillToType(sizeLine, claimed, rows, lengths);
  if (unfinished && unfinished.code === 'row-length') return broken(unfinished);

  const columns = likelyWidth(rows, lengths, claimed?.columns);
  let gridError: Problem | undefined;
  for (const [index, row] of rows.entries()) {
    for (const problem of checkRow(row, lengths[index], columns, claimed, alphabet)) {
      gridError ??= problem;
      problems.add(problem);
    }
  }
  const wrong = checkSize(text, sizeLine, rows[0], { rows: rows.length, columns });
  const sizeProblem = unfinished ? { ...unfinished, fixes: wrong?.fixes } : wrong;
  const isBeingTyped = gridError !== undefined && !wordCount && words.length === 0;
  if (sizeProblem && !isBeingTyped) problems.add(sizeProblem);
  if (gridError) return { gridError };

  const grid = gridFromRows(rows.map((row) => row.text));
  const tooVaried = alphabetTooLarge(grid, rows[0]);
  return tooVaried ? broken(tooVaried) : { grid, hasWrongRowCount: sizeProblem?.code === 'row-count' };
}

/** For a grid that is still being typed and is right so far, says how many letters and rows are left. */
function stillToType(
  sizeLine: Line,
  claimed: GridSize,
  rows: readonly Line[],
  lengths: readonly number[],
): Problem | undefined {
  const rowsLeft = claimed.rows - rows.length;
  const lettersLeft = claimed.columns - lengths[lengths.length - 1];
  const isRightSoFar =
    lengths.slice(0, -1).every((length) => length === claimed.columns) &&
    rows.every(({ text }) => /^[A-Za-z]+$/.test(text));
  if (!isRightSoFar || rowsLeft < 0 || lettersLeft < 0 || rowsLeft + lettersLeft === 0) return undefined;
  const moreRows = counted(rowsLeft, 'more row');
  if (lettersLeft === 0)
    return error(
      'row-count',
      sizeLine,
      `The size line says ${counted(claimed.rows, 'row')}: ${moreRows} to go.`,
    );
  const message = `${counted(lettersLeft, 'more letter')} to go in this row${rowsLeft > 0 ? `, then ${moreRows}` : ''}.`;
  return error(
    'row-length',
    rows[rows.length - 1],
    `The size line says ${counted(claimed.columns, 'column')}: ${message}`,
  );
}

/** The width that leaves the fewest things to fix. A wrong size line counts as one. */
function likelyWidth(rows: readonly Line[], lengths: readonly number[], claimed: number | undefined): number {
  if (lengths.every((length) => length === claimed)) return lengths[0];
  const votes = new Map<number, number>(claimed === undefined ? [] : [[claimed, 0]]);
  for (const [index, length] of lengths.entries()) {
    const width = length - (rows[index].text.match(/[\s,;]/g)?.length ?? 0);
    votes.set(width, (votes.get(width) ?? 0) + 1);
  }
  const support = ([width, count]: [number, number]): number =>
    count + Number(width === claimed && count > 0);
  return [...votes].reduce((best, other) => (support(other) > support(best) ? other : best))[0];
}

function checkRow(
  row: Line,
  length: number,
  columns: number,
  claimed: GridSize | undefined,
  alphabet: Alphabet,
): Problem[] {
  // A stray character may stand for a letter or be one too many, so it explains any length.
  const strays = strayRuns(row, alphabet).map((run) => notALetter(run, row, alphabet));
  if (strays.length > 0 || length === columns) return strays;
  const expected = claimed?.columns === columns ? 'the size line says' : 'the other rows have';
  return [
    error(
      'row-length',
      row,
      `This row has ${counted(length, 'letter')}; ${expected} ${formatNumber(columns)}.`,
    ),
  ];
}

function unreadableSize(sizeLine: Line, example = '3 7', fixes?: () => Fix[]): Problem {
  const message = `Expected the number of rows and of columns, such as "${example}"; found "${shortened(sizeLine.text)}".`;
  return error('size-line', sizeLine, message, fixes);
}

function checkSize(
  text: string,
  sizeLine: Line | undefined,
  firstRow: Line,
  actual: GridSize,
): Problem | undefined {
  const right = `${actual.rows} ${actual.columns}`;
  if (!sizeLine) {
    const message = `Expected a size line, "${right}", above this row; found "${shortened(firstRow.text)}".`;
    return error('size-line', firstRow, message, () => [
      {
        title: `Insert the size line, ${right}`,
        edits: [insertLineAbove(text, firstRow.start, right)],
        safe: true,
      },
    ]);
  }

  const claimed = readSize(sizeLine);
  const fixes = (): Fix[] => [setSize(withLoneSpace(text, sizeLine, firstRow), right)];
  return claimed ? wrongSize(sizeLine, claimed, actual, fixes) : unreadableSize(sizeLine, right, fixes);
}

/**
 * If a size line has lost one number, widens its span over the space that was left, so that the fix replaces that
 * too.
 */
function withLoneSpace(text: string, line: Line, firstRow: Line): Line {
  if (/\s/.test(line.text)) return line;
  const isIndented = text[line.start - 1] === ' ' && text[firstRow.start - 1] !== ' ';
  return { ...line, start: line.start - Number(isIndented), end: line.end + Number(text[line.end] === ' ') };
}
