/** Screens the guesses at a grid's typo by how many words each would find, which is far quicker than a trial. */
import type { Grid } from '../../../core/grid';
import { solve } from '../../../core/puzzle';
import type { ProblemCode } from '../../../format/problems/problem';
import { lastIndexFrom } from '../../../format/text/span';
import { fillBlanks } from './blanks';
import { rewritesThatBreak, rewritesThatFind, wrongCells } from './cell-guesses';
import { BLANK, Draft } from './draft';
import type { Evidence, Guess, Proposal } from './proposal';
import { extraRows, guessesForRow, lostRows, repeatedRows, swappedRows } from './row-guesses';

const BAD_ROWS_TRIED = 6;
const WORDS_FOLLOWED = 40;
const BEST_OF_A_KIND = 3;
/** The guesses of one kind stop at this many, or when they have read this many cells and letters. */
const SCREENED = { guesses: 120, letters: 400_000 };

export function* gridTypos(evidence: Evidence): Generator<Proposal> {
  const { puzzle, symptoms } = evidence;
  if (puzzle.source.rows.length === 0) return;
  const draft = new Draft(evidence);
  if (draft.width === 0) return;
  const hasSizeLine = puzzle.source.sizeLine !== undefined;
  const kinds: Iterable<Guess>[] = draft.badRows
    .slice(0, BAD_ROWS_TRIED)
    .map((row) => guessesForRow(draft, row));
  if (puzzle.grid && puzzle.hasWrongRowCount) {
    kinds.push(extraRows(draft), lostRows(draft));
  } else if (puzzle.grid) {
    const wordsWith = (...codes: ProblemCode[]): number[] =>
      symptoms
        .filter(({ code }) => codes.includes(code))
        .slice(0, WORDS_FOLLOWED)
        .map(({ span }) => lastIndexFrom(puzzle.source.words, span.start, ({ start }) => start));
    const missing = wordsWith('word-not-found').map((index) => puzzle.words[index]);
    // Only contest rules promise one placement, and only two extra ones at once say that a typo made them.
    const ambiguous = puzzle.rules.contest ? wordsWith('word-ambiguous') : [];
    if (missing.length === 0 && ambiguous.length < 2) {
      if (!hasSizeLine) yield* bestOf(evidence, draft, repeatedRows(draft));
      return;
    }
    const copies = ambiguous.flatMap((index) => puzzle.matches[index].placements.slice(0, 3));
    const rewrites =
      missing.length > 0 ? rewritesThatFind(puzzle, missing) : rewritesThatBreak(puzzle.grid, copies);
    // A lone missing word has a fix of its own for one wrong letter.
    const useful = [...rewrites].filter(
      ([, units]) => units.length > 1 || missing.length + ambiguous.length > 1,
    );
    kinds.push(wrongCells(draft, useful), swappedRows(draft));
    if (!hasSizeLine) kinds.push(extraRows(draft));
    if (!hasSizeLine && missing.length > 1) kinds.push(lostRows(draft));
  }
  const best = kinds.flatMap((guesses) => bestOf(evidence, draft, guesses));
  // Once one finds every word, the others are not worth a trial. Several bad rows need one each.
  const isSettled = draft.badRows.length < 2 && best.some(({ faults }) => faults === 0);
  yield* isSettled ? best.filter(({ faults }) => faults === 0) : best;
}

function bestOf(
  { puzzle }: Evidence,
  draft: Draft,
  guesses: Iterable<Guess>,
): (Proposal & { faults: number })[] {
  const { rules } = puzzle;
  const words = puzzle.words.filter((_, index) => !puzzle.source.words[index].invalid);
  const countsIn = (grid: Grid): number[] => solve({ grid, rules, words }, 0).map(({ count }) => count);
  const faultsIn = (grid: Grid): number => countsIn(grid).filter((count) => count !== 1).length;
  const faultsNow = puzzle.grid && !puzzle.hasWrongRowCount ? faultsIn(puzzle.grid) : Infinity;
  const size = draft.rows.length * draft.width + words.reduce((sum, { length }) => sum + length, 0);

  const screened: { guess: Guess; grid: Grid; faults: number; madeUp: number }[] = [];
  let spent = 0;
  let tried = 0;
  for (const guess of guesses) {
    if (tried++ === SCREENED.guesses || spent > SCREENED.letters) break;
    spent += size;
    let grid = draft.gridOf(guess.rows);
    let madeUp = 0;
    const blanks = blanksIn(grid.cells);
    if (blanks > 0) {
      const counts = countsIn(grid);
      const missing = words.filter((_, index) => counts[index] === 0).slice(0, WORDS_FOLLOWED);
      spent +=
        size + blanks * missing.reduce((sum, { length }) => sum + Math.min(length, 2 * draft.width), 0);
      const cells = blanks > 2 * draft.width ? grid.cells : fillBlanks({ grid, rules, words: missing });
      madeUp = blanks - blanksIn(cells);
      grid = { ...grid, cells: cells.replaceAll(BLANK, fillerFor(cells)) };
    }
    const faults = faultsIn(grid);
    if (faults < faultsNow) screened.push({ guess, grid, faults, madeUp });
  }

  // Of two that find as many words, the one whose letters the words chose is better supported.
  return screened
    .sort((a, b) => a.faults - b.faults || a.guess.rarity - b.guess.rarity || b.madeUp - a.madeUp)
    .slice(0, BEST_OF_A_KIND)
    .flatMap(({ guess: { propose, rarity, freedom }, grid, faults, madeUp }) => {
      const rows = Array.from({ length: grid.rows }, (_, row) =>
        grid.cells.slice(row * grid.columns, (row + 1) * grid.columns),
      );
      const proposal = propose(rows, madeUp > 0);
      return proposal
        ? [{ ...proposal, rarity, grid, faults, freedom: { ...freedom, letters: freedom.letters + madeUp } }]
        : [];
    });
}

function blanksIn(cells: string): number {
  return cells.length - cells.replaceAll(BLANK, '').length;
}

/** X seldom makes a second copy of a word. A grid in another script takes one of its own letters. */
function fillerFor(cells: string): string {
  return /[A-Z]/.test(cells) ? 'X' : (/\p{L}/u.exec(cells)?.[0] ?? 'X');
}
