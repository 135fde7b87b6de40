/** Typos that change the length, the number or the order of a grid's rows. */
import { formatNumber, shortened } from '../../core/wording';
import type { Edit } from '../../format/text/edit';
import { describeCharacter } from '../../format/text/look-alikes';
import { BLANK, BrokenGrid } from './broken-grid';
import { MID_ROW_PENALTY, RARITY, type Candidate, type TypoContext } from './candidate';

const BAD_ROWS_TRIED = 6;
const BEST_OF_A_KIND = 3;
/** The candidates of one kind stop at this many, or when they have read this many cells and letters. */
const SCREENED = { candidates: 120, letters: 400_000 };

export function gridTypos(evidence: TypoContext): Candidate[] {
  const { file, puzzle, symptoms } = evidence;
  const { rows, sizeLine, wordCount } = puzzle.source;
  // A grid with nothing below it is still being typed.
  if (rows.length === 0 || (file.layout.isJudgeInput && !wordCount && puzzle.words.length === 0)) return [];
  const draft = new BrokenGrid(evidence);
  if (draft.width === 0) return [];
  const kinds: Iterable<Candidate>[] = draft.badRows
    .slice(0, BAD_ROWS_TRIED)
    .map((row) => typosInRow(draft, row));
  if (puzzle.grid && puzzle.hasWrongRowCount) {
    kinds.push(extraRows(draft), lostRows(draft));
  } else if (puzzle.grid) {
    const missing = symptoms.filter(({ code }) => code === 'word-not-found').length;
    if (missing > 0) kinds.push(swappedRows(draft));
    if (!sizeLine) kinds.push(missing > 0 ? extraRows(draft) : repeatedRows(draft));
    if (!sizeLine && missing > 1) kinds.push(lostRows(draft));
  }
  const faultsNow = puzzle.grid && !puzzle.hasWrongRowCount ? draft.faultsIn(puzzle.grid) : Infinity;
  const best = kinds.flatMap((candidates) => screened(draft, candidates, faultsNow));
  // Once one finds every word, the others are not worth a trial. Several bad rows need one each.
  const isSettled = draft.badRows.length < 2 && best.some(({ faults }) => faults === 0);
  return isSettled ? best.filter(({ faults }) => faults === 0) : best;
}

/** The few whose grids leave the fewest words without a single placement. Counting those is far quicker than a trial. */
function screened(
  draft: BrokenGrid,
  candidates: Iterable<Candidate>,
  faultsNow: number,
): (Candidate & { faults: number })[] {
  const mostWork = draft.work + SCREENED.letters;
  const counted = [];
  for (const candidate of candidates) {
    counted.push({ ...candidate, faults: candidate.grid ? draft.faultsIn(candidate.grid) : Infinity });
    if (counted.length === SCREENED.candidates || draft.work > mostWork) break;
  }
  // Of two that find as many words, the one that makes up fewer letters explains more.
  const madeUp = ({ freedom }: Candidate): number => freedom?.letters ?? 0;
  return counted
    .filter(({ faults }) => faults < faultsNow)
    .sort((a, b) => a.faults - b.faults || a.rarity - b.rarity || madeUp(a) - madeUp(b))
    .slice(0, BEST_OF_A_KIND);
}

function spliced(row: string, at: number, removed: number, added = ''): string {
  return row.slice(0, at) + added + row.slice(at + removed);
}

/** For a row that is uneven, or holds something other than letters. */
function* typosInRow(draft: BrokenGrid, row: number): Generator<Candidate> {
  const { rows, width } = draft;
  const cells = rows[row];
  const letters = cells.replaceAll(BLANK, '');
  const span = draft.rowSpan(row);
  const columns = Array.from({ length: cells.length }, (_, column) => column);
  const strays = columns.filter((column) => cells[column] === BLANK);

  if (letters.length === 2 * width) {
    const [last, first] = columns.filter((column) => cells[column] !== BLANK).slice(width - 1);
    yield {
      ...draft.withRows(row, 1, letters.slice(0, width), letters.slice(width)),
      title: 'Split it into two rows',
      cause: 'It looks like two rows on one line.',
      span,
      edits: [draft.splitRow(row, last, first)],
      rarity: RARITY.lineBreak,
    };
  }
  const joining =
    row + 1 < rows.length && cells.length + rows[row + 1].length === width && draft.joinRows(row);
  if (joining) {
    yield {
      ...draft.withRows(row, 2, cells + rows[row + 1]),
      title: 'Join the two lines',
      cause: 'The rest seems to be on the next line.',
      span,
      edits: joining,
      rarity: RARITY.lineBreak,
    };
  }
  if (strays.length > 0 && letters.length === width) {
    const stray = describeCharacter(draft.slice(draft.cellSpan(row, strays[0])));
    yield {
      ...draft.withRows(row, 1, letters),
      title: strays.length === 1 ? `Remove ${stray}` : 'Remove all but the letters',
      edits: strays.map((column) => draft.removeCell(row, column)),
      rarity: RARITY.stray,
    };
  }
  if (strays.length > 0 && cells.length === width) {
    const { filled, hasFiller, ...change } = draft.withRows(row, 1, cells);
    const typed = shortened(strays.map((column) => draft.typed(filled[column])).join(''));
    yield {
      ...change,
      title: `Replace with ${strays.length === 1 ? 'the letter ' : ''}${typed}${hasFiller ? ', as filler' : ''}`,
      cause: hasFiller ? undefined : `The words need ${typed} here.`,
      edits: strays.map((column) => draft.setCell(row, column, filled[column])),
      rarity: RARITY.changedInGrid,
    };
  }
  if (strays.length === 0 && cells.length === width + 1) {
    const inGaps = columns.filter((at) => draft.fillsGap(row, at));
    const suspects = inGaps.length === 1 ? inGaps : columns.filter((at) => cells[at] !== cells[at + 1]);
    for (const column of suspects.toReversed()) {
      const letter = `the ${draft.typed(cells[column])} in column ${column + 1}`;
      const added = RARITY.added + (column === width ? 0 : MID_ROW_PENALTY);
      yield {
        ...draft.withRows(row, 1, spliced(cells, column, 1)),
        title: `Remove ${letter}`,
        cause: `The words fit without ${letter}.`,
        span,
        edits: [draft.removeCell(row, column)],
        rarity: cells[column] === cells[column - 1] ? RARITY.repeated : added,
      };
    }
  }
  if (strays.length === 0 && cells.length === width - 1 && cells.length > 0) {
    for (const column of [cells.length, ...columns]) {
      const { filled, hasFiller, ...change } = draft.withRows(row, 1, spliced(cells, column, 0, BLANK));
      const isAtEnd = column === cells.length;
      const letter = `${draft.typed(filled[column])} ${isAtEnd ? 'at the end' : `in column ${column + 1}`}`;
      yield {
        ...change,
        title: `${isAtEnd ? 'Add' : 'Insert'} ${letter}${hasFiller ? ', as filler' : ''}`,
        cause: hasFiller ? undefined : `The words need ${letter}.`,
        span,
        edits: [draft.insertCell(row, column, filled[column])],
        rarity: RARITY.dropped + (isAtEnd ? 0 : MID_ROW_PENALTY),
      };
    }
  }
  yield* withoutRows(draft, row, 1);
}

/** More than one row goes only if they all repeat the row above. */
function withoutRows(draft: BrokenGrid, row: number, count: number): Candidate[] {
  const removals = Array.from({ length: count }, (_, next) => draft.removeRow(row + next));
  const edits = removals.filter((edit) => edit !== undefined);
  if (edits.length < count) return [];
  const isRepeat = draft.rows[row] === draft.rows[row - 1];
  const which =
    count === 1 ? `row ${row + 1}` : `rows ${row + 1} ${count === 2 ? 'and' : 'to'} ${row + count}`;
  const repeats = `Row ${row} seems to be typed ${count === 1 ? 'twice' : `${formatNumber(count + 1)} times`}.`;
  // The last line of a file takes the line end before it, which the line above has taken too.
  const apart = edits.map((edit, at): Edit => ({
    ...edit,
    end: Math.min(edit.end, edits[at + 1]?.start ?? Infinity),
  }));
  return [
    {
      ...draft.withRows(row, count),
      title: `Remove ${which}`,
      cause: isRepeat ? repeats : `The words fit without ${which}.`,
      span: { start: draft.rowSpan(row).start, end: draft.rowSpan(row + count - 1).end },
      edits: apart,
      rarity: isRepeat ? RARITY.certain : RARITY.wholeLine,
    },
  ];
}

/** For each run of equal rows: without all the copies, and without only one, in case the others were meant. */
function* repeatedRows(draft: BrokenGrid): Generator<Candidate> {
  const { rows } = draft;
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    while (rows[end] === rows[first]) end++;
    if (end - first > 2) yield* withoutRows(draft, first + 1, end - first - 1);
    if (end - first > 1) yield* withoutRows(draft, end - 1, 1);
  }
}

function* extraRows(draft: BrokenGrid): Generator<Candidate> {
  const { rows } = draft;
  yield* repeatedRows(draft);
  for (const [row, cells] of rows.entries())
    if (cells !== rows[row - 1] && cells !== rows[row + 1]) yield* withoutRows(draft, row, 1);
}

function* lostRows(draft: BrokenGrid): Generator<Candidate> {
  for (let row = draft.rows.length; row >= 0; row--) {
    const where = row === 0 ? 'above row 1' : `below row ${row}`;
    const { filled, hasFiller, ...change } = draft.withRows(row, 0, BLANK.repeat(draft.width));
    const isKnown = change.freedom.letters > 0;
    const known = `with the letters that the words need${hasFiller ? ', and filler' : ''}`;
    yield {
      ...change,
      title: `Insert a row ${where}, ${isKnown ? known : 'of filler'}`,
      cause: isKnown ? `A row seems to be lost ${where}.` : undefined,
      edits: [draft.insertRow(row, filled)],
      rarity: RARITY.wholeLine,
    };
  }
}

function* swappedRows(draft: BrokenGrid): Generator<Candidate> {
  const { rows, width } = draft;
  for (let row = 0; row + 1 < rows.length; row++) {
    const both = `${row + 1} and ${row + 2}`;
    yield {
      grid: draft.withRows(row, 2, rows[row + 1], rows[row]).grid,
      freedom: { cells: 2 * width, letters: 0 },
      title: `Swap rows ${both}`,
      cause: `Rows ${both} seem to be swapped.`,
      span: { start: draft.rowSpan(row).start, end: draft.rowSpan(row + 1).end },
      edits: draft.swapRows(row),
      rarity: RARITY.swappedInGrid,
    };
  }
}
