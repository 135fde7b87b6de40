/** Proposes candidates for typos that change the length, the number or the order of a grid's rows. */
import { formatNumber, shortened } from '../../core/wording';
import type { Edit } from '../../format/text/edit';
import { describeCharacter } from '../../format/text/look-alikes';
import { BLANK, BrokenGrid } from './broken-grid';
import { MID_ROW_PENALTY, RARITY, type Candidate, type TypoContext } from './candidate';

const BAD_ROWS_TRIED = 6;
const BEST_OF_A_KIND = 3;
/** Shortlisting stops after this many candidates of one kind, or when this many cells and letters have been read. */
const SHORTLIST_LIMITS = { candidates: 120, letters: 400_000 };

export function rowTypos(context: TypoContext): Candidate[] {
  const { file, puzzle, symptoms } = context;
  const { rows, sizeLine, wordCount } = puzzle.source;
  // A grid with nothing below it is still being typed.
  if (rows.length === 0 || (file.layout.isJudgeInput && !wordCount && puzzle.words.length === 0)) return [];
  const broken = new BrokenGrid(context);
  if (broken.width === 0) return [];
  const kinds: Iterable<Candidate>[] = broken.badRows
    .slice(0, BAD_ROWS_TRIED)
    .map((row) => typosInRow(broken, row));
  if (puzzle.grid && puzzle.hasWrongRowCount) {
    kinds.push(extraRows(broken), lostRows(broken));
  } else if (puzzle.grid) {
    const missing = symptoms.filter(({ code }) => code === 'word-not-found').length;
    if (missing > 0) kinds.push(swappedRows(broken));
    if (!sizeLine) kinds.push(missing > 0 ? extraRows(broken) : repeatedRows(broken));
    if (!sizeLine && missing > 1) kinds.push(lostRows(broken));
  }
  const misplacedNow =
    puzzle.grid && !puzzle.hasWrongRowCount ? broken.countMisplacedWords(puzzle.grid) : Infinity;
  const best = kinds.flatMap((candidates) => shortlist(broken, candidates, misplacedNow));
  // Once a candidate places every word, the others are not worth a trial, unless several rows need a fix each.
  const isSettled = broken.badRows.length < 2 && best.some(({ misplaced }) => misplaced === 0);
  return isSettled ? best.filter(({ misplaced }) => misplaced === 0) : best;
}

/** Keeps the few candidates that leave the fewest words misplaced. Counting those is far quicker than a trial. */
function shortlist(
  broken: BrokenGrid,
  candidates: Iterable<Candidate>,
  misplacedNow: number,
): (Candidate & { misplaced: number })[] {
  const mostWork = broken.work + SHORTLIST_LIMITS.letters;
  const counted = [];
  for (const candidate of candidates) {
    counted.push({
      ...candidate,
      misplaced: candidate.grid ? broken.countMisplacedWords(candidate.grid) : Infinity,
    });
    if (counted.length === SHORTLIST_LIMITS.candidates || broken.work > mostWork) break;
  }
  // Of two that find as many words, the one that makes up fewer letters explains more.
  const madeUp = ({ changeSize }: Candidate): number => changeSize?.letters ?? 0;
  return counted
    .filter(({ misplaced }) => misplaced < misplacedNow)
    .sort((a, b) => a.misplaced - b.misplaced || a.rarity - b.rarity || madeUp(a) - madeUp(b))
    .slice(0, BEST_OF_A_KIND);
}

/** The candidates for a row that has the wrong length, or holds something other than letters. */
function* typosInRow(broken: BrokenGrid, row: number): Generator<Candidate> {
  const { rows, width } = broken;
  const cells = rows[row];
  const letters = cells.replaceAll(BLANK, '');
  const span = broken.rowSpans[row];
  const columns = Array.from({ length: cells.length }, (_, column) => column);
  const strays = columns.filter((column) => cells[column] === BLANK);

  if (letters.length === 2 * width) {
    const [last, first] = columns.filter((column) => cells[column] !== BLANK).slice(width - 1);
    yield {
      ...broken.withRows(row, 1, letters.slice(0, width), letters.slice(width)),
      title: 'Split it into two rows',
      cause: 'It looks like two rows on one line.',
      span,
      edits: [broken.splitRow(row, last, first)],
      rarity: RARITY.lineBreak,
    };
  }
  const joining =
    row + 1 < rows.length && cells.length + rows[row + 1].length === width && broken.joinRows(row);
  if (joining) {
    yield {
      ...broken.withRows(row, 2, cells + rows[row + 1]),
      title: 'Join the two lines',
      cause: 'The rest seems to be on the next line.',
      span,
      edits: joining,
      rarity: RARITY.lineBreak,
    };
  }
  if (strays.length > 0 && letters.length === width) {
    const stray = describeCharacter(broken.slice(broken.cellSpansOf(row)[strays[0]]));
    yield {
      ...broken.withRows(row, 1, letters),
      title: strays.length === 1 ? `Remove ${stray}` : 'Remove all but the letters',
      edits: strays.map((column) => broken.removeCell(row, column)),
      rarity: RARITY.stray,
    };
  }
  if (strays.length > 0 && cells.length === width) {
    const { filled, hasFiller, ...change } = broken.withRows(row, 1, cells);
    const typed = shortened(strays.map((column) => broken.asTyped(filled[column])).join(''));
    yield {
      ...change,
      title: `Replace with ${strays.length === 1 ? 'the letter ' : ''}${typed}${hasFiller ? ', as filler' : ''}`,
      cause: hasFiller ? undefined : `The words need ${typed} here.`,
      isFiller: hasFiller,
      edits: strays.map((column) => broken.setCell(row, column, filled[column])),
      rarity: RARITY.changedInGrid,
    };
  }
  if (strays.length === 0 && cells.length === width + 1) {
    const inGaps = columns.filter((at) => broken.fillsGap(row, at));
    const suspects = inGaps.length === 1 ? inGaps : columns.filter((at) => cells[at] !== cells[at + 1]);
    for (const column of suspects.toReversed()) {
      const letter = `the ${broken.asTyped(cells[column])} in column ${column + 1}`;
      const added = RARITY.added + (column === width ? 0 : MID_ROW_PENALTY);
      yield {
        ...broken.withRows(row, 1, spliced(cells, column, 1)),
        title: `Remove ${letter}`,
        cause: `The words fit without ${letter}.`,
        span,
        edits: [broken.removeCell(row, column)],
        rarity: cells[column] === cells[column - 1] ? RARITY.repeated : added,
      };
    }
  }
  if (strays.length === 0 && cells.length === width - 1 && cells.length > 0) {
    for (const column of [cells.length, ...columns]) {
      const { filled, hasFiller, ...change } = broken.withRows(row, 1, spliced(cells, column, 0, BLANK));
      const isAtEnd = column === cells.length;
      const letter = `${broken.asTyped(filled[column])} ${isAtEnd ? 'at the end' : `in column ${column + 1}`}`;
      yield {
        ...change,
        title: `${isAtEnd ? 'Add' : 'Insert'} ${letter}${hasFiller ? ', as filler' : ''}`,
        cause: hasFiller ? undefined : `The words need ${letter}.`,
        isFiller: hasFiller,
        span,
        edits: [broken.insertCell(row, column, filled[column])],
        rarity: RARITY.dropped + (isAtEnd ? 0 : MID_ROW_PENALTY),
      };
    }
  }
  yield* withoutRows(broken, row, 1);
}

/** The candidate that removes `count` rows. Callers remove several only if they all repeat the row above. */
function* withoutRows(broken: BrokenGrid, row: number, count: number): Generator<Candidate> {
  const removals = Array.from({ length: count }, (_, next) => broken.removeRow(row + next));
  const edits = removals.filter((edit) => edit !== undefined);
  if (edits.length < count) return;
  const isRepeat = broken.rows[row] === broken.rows[row - 1];
  const which =
    count === 1 ? `row ${row + 1}` : `rows ${row + 1} ${count === 2 ? 'and' : 'to'} ${row + count}`;
  const repeats = `Row ${row} seems to be typed ${count === 1 ? 'twice' : `${formatNumber(count + 1)} times`}.`;
  // Deleting a file's last line also deletes the line end above it, so two removals could overlap.
  const apart = edits.map((edit, at): Edit => ({
    ...edit,
    end: Math.min(edit.end, edits[at + 1]?.start ?? Infinity),
  }));
  yield {
    ...broken.withRows(row, count),
    title: `Remove ${which}`,
    cause: isRepeat ? repeats : `The words fit without ${which}.`,
    span: { start: broken.rowSpans[row].start, end: broken.rowSpans[row + count - 1].end },
    edits: apart,
    rarity: isRepeat ? RARITY.certain : RARITY.wholeLine,
  };
}

/** Where equal rows follow each other, proposes removing all the copies, and removing only one of them. */
function* repeatedRows(broken: BrokenGrid): Generator<Candidate> {
  const { rows } = broken;
  for (let first = 0, end = 1; first < rows.length; first = end++) {
    while (rows[end] === rows[first]) end++;
    if (end - first > 2) yield* withoutRows(broken, first + 1, end - first - 1);
    if (end - first > 1) yield* withoutRows(broken, end - 1, 1);
  }
}

function* extraRows(broken: BrokenGrid): Generator<Candidate> {
  const { rows } = broken;
  yield* repeatedRows(broken);
  for (const [row, cells] of rows.entries())
    if (cells !== rows[row - 1] && cells !== rows[row + 1]) yield* withoutRows(broken, row, 1);
}

function* lostRows(broken: BrokenGrid): Generator<Candidate> {
  for (let row = broken.rows.length; row >= 0; row--) {
    const where = row === 0 ? 'above row 1' : `below row ${row}`;
    const { filled, hasFiller, ...change } = broken.withRows(row, 0, BLANK.repeat(broken.width));
    const isKnown = change.changeSize.letters > 0;
    const known = `with the letters that the words need${hasFiller ? ', and filler' : ''}`;
    yield {
      ...change,
      title: `Insert a row ${where}, ${isKnown ? known : 'of filler'}`,
      cause: isKnown ? `A row seems to be lost ${where}.` : undefined,
      isFiller: !isKnown,
      edits: [broken.insertRow(row, filled)],
      rarity: RARITY.wholeLine,
    };
  }
}

function* swappedRows(broken: BrokenGrid): Generator<Candidate> {
  const { rows, width } = broken;
  for (let row = 0; row + 1 < rows.length; row++) {
    const both = `${row + 1} and ${row + 2}`;
    yield {
      grid: broken.withRows(row, 2, rows[row + 1], rows[row]).grid,
      changeSize: { cells: 2 * width, letters: 0 },
      title: `Swap rows ${both}`,
      cause: `Rows ${both} seem to be swapped.`,
      span: { start: broken.rowSpans[row].start, end: broken.rowSpans[row + 1].end },
      edits: broken.swapRows(row),
      rarity: RARITY.swappedInGrid,
    };
  }
}

function spliced(row: string, at: number, removed: number, added = ''): string {
  return row.slice(0, at) + added + row.slice(at + removed);
}
