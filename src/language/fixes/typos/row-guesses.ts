/** Guesses at a typo that changed the length, the number or the order of a grid's rows. */
import { shortened } from '../../../core/wording';
import { describeCharacter } from '../../../format/text/look-alikes';
import { RARITY } from '../rarity';
import { BLANK, spliced, type Draft } from './draft';
import type { Guess } from './proposal';

/** For a row that is uneven, or holds something other than letters. */
export function* guessesForRow(draft: Draft, row: number): Generator<Guess> {
  const { rows, width } = draft;
  const cells = rows[row];
  const letters = cells.replaceAll(BLANK, '');
  const span = draft.rowSpan(row);
  const columns = Array.from({ length: cells.length }, (_, column) => column);
  const strays = columns.filter((column) => cells[column] === BLANK);
  const guess = (rarity: number, removed: number, meant: string[], propose: Guess['propose']): Guess => ({
    rows: rows.toSpliced(row, removed, ...meant),
    rarity,
    freedom: { cells: width, letters: 0 },
    propose,
  });

  if (letters.length === 2 * width && width > 0) {
    const [last, first] = columns.filter((column) => cells[column] !== BLANK).slice(width - 1);
    yield guess(RARITY.lineBreak, 1, [letters.slice(0, width), letters.slice(width)], () => ({
      title: 'Split it into two rows',
      cause: 'It looks like two rows on one line.',
      span,
      edits: [draft.splitRow(row, last, first)],
    }));
  }
  if (row + 1 < rows.length && cells.length + rows[row + 1].length === width) {
    yield guess(RARITY.lineBreak, 2, [cells + rows[row + 1]], () => {
      const edits = draft.joinRows(row);
      return (
        edits && { title: 'Join the two lines', cause: 'The rest seems to be on the next line.', span, edits }
      );
    });
  }
  if (strays.length > 0 && letters.length === width) {
    yield guess(RARITY.stray, 1, [letters], () => {
      const found = strays.map((column) => draft.slice(draft.cellSpan(row, column)));
      const title =
        found.length === 1 ? `Remove ${describeCharacter(found[0])}` : 'Remove all but the letters';
      return { title, edits: strays.map((column) => draft.removeCell(row, column)) };
    });
  }
  if (strays.length > 0 && cells.length === width) {
    yield guess(RARITY.changedInGrid, 1, [cells], (filled, isKnown) => {
      const typed = strays.map((column) => draft.typed(filled[row][column])).join('');
      return {
        title: `Replace with ${strays.length === 1 ? 'the letter ' : ''}${shortened(typed)}${isKnown ? '' : ', as filler'}`,
        cause: isKnown ? `The words need ${shortened(typed)} here.` : undefined,
        edits: strays.map((column) => draft.setCell(row, column, filled[row][column])),
      };
    });
  }
  if (strays.length === 0 && cells.length === width + 1) {
    const inGaps = columns.filter((at) => draft.fillsGap(row, at));
    const suspects = inGaps.length === 1 ? inGaps : columns.filter((at) => cells[at] !== cells[at + 1]);
    for (const column of suspects) {
      const rarity = cells[column] === cells[column - 1] ? RARITY.repeated : RARITY.added;
      yield guess(rarity, 1, [spliced(cells, column, 1)], () => {
        const letter = `the ${draft.typed(cells[column])} in column ${column + 1}`;
        const edits = [draft.removeCell(row, column)];
        return { title: `Remove ${letter}`, cause: `The words fit without ${letter}.`, span, edits };
      });
    }
  }
  if (strays.length === 0 && cells.length === width - 1 && cells.length > 0) {
    for (const column of [...columns, cells.length]) {
      yield guess(RARITY.dropped, 1, [spliced(cells, column, 0, BLANK)], (filled, isKnown) => {
        const letter = `${draft.typed(filled[row][column])} in column ${column + 1}`;
        return {
          title: `Insert ${letter}${isKnown ? '' : ', as filler'}`,
          cause: isKnown ? `The words need ${letter}.` : undefined,
          span,
          edits: [draft.insertCell(row, column, filled[row][column])],
        };
      });
    }
  }
  yield withoutRow(draft, row);
}

function withoutRow(draft: Draft, row: number): Guess {
  const { rows, width } = draft;
  const isRepeat = rows[row] === rows[row - 1];
  return {
    rows: rows.toSpliced(row, 1),
    rarity: isRepeat ? RARITY.repeated : RARITY.wholeLine,
    freedom: { cells: width, letters: 0 },
    propose: () => {
      const edit = draft.removeRow(row);
      const cause = isRepeat
        ? `Row ${row + 1} repeats the row above.`
        : `The words fit without row ${row + 1}.`;
      return edit && { title: `Remove row ${row + 1}`, cause, span: draft.rowSpan(row), edits: [edit] };
    },
  };
}

export function* repeatedRows(draft: Draft): Generator<Guess> {
  const { rows } = draft;
  for (const [row, cells] of rows.entries())
    if (cells === rows[row - 1] && cells !== rows[row + 1]) yield withoutRow(draft, row);
}

export function* extraRows(draft: Draft): Generator<Guess> {
  const { rows } = draft;
  yield* repeatedRows(draft);
  for (const [row, cells] of rows.entries())
    if (cells !== rows[row - 1] && cells !== rows[row + 1]) yield withoutRow(draft, row);
}

export function* lostRows(draft: Draft): Generator<Guess> {
  const { rows, width } = draft;
  for (let row = rows.length; row >= 0; row--) {
    const where = row === 0 ? 'above row 1' : `below row ${row}`;
    yield {
      rows: rows.toSpliced(row, 0, BLANK.repeat(width)),
      rarity: RARITY.wholeLine,
      freedom: { cells: width, letters: 0 },
      propose: (filled, isKnown) => ({
        title: `Insert a row ${where}, ${isKnown ? 'with the letters that the words need' : 'of filler'}`,
        cause: isKnown ? `A row seems to be lost ${where}.` : undefined,
        edits: [draft.insertRow(row, filled[row])],
      }),
    };
  }
}

export function* swappedRows(draft: Draft): Generator<Guess> {
  const { rows, width } = draft;
  for (let row = 0; row + 1 < rows.length; row++) {
    const both = `${row + 1} and ${row + 2}`;
    yield {
      rows: rows.toSpliced(row, 2, rows[row + 1], rows[row]),
      rarity: RARITY.swappedInGrid,
      freedom: { cells: 2 * width, letters: 0 },
      propose: () => ({
        title: `Swap rows ${both}`,
        cause: `Rows ${both} seem to be swapped.`,
        span: { start: draft.rowSpan(row).start, end: draft.rowSpan(row + 1).end },
        edits: draft.swapRows(row),
      }),
    };
  }
}
