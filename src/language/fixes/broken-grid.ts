/** A grid as it was typed, even or not, and the text edits that change its cells and rows. */
import { STEPS } from '../../core/direction';
import { cellOfIndex, gridFromLetters, letterOfUnit, type Grid } from '../../core/grid';
import { characters, isLetter } from '../../core/letters';
import { loopLength, obeysWrap } from '../../core/loops';
import { patternMaker, type Pattern } from '../../core/pattern';
import { cellAlong, cellIndexesOf, wrapIndex, type Placement } from '../../core/placement';
import { solve, type Puzzle } from '../../core/puzzle';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import { deleteLine, insert, lineAround, lineEndOf, replace, type Edit } from '../../format/text/edit';
import type { Span } from '../../format/text/span';
import { symptomsIn, type TypoContext } from './candidate';

/** The grid that a candidate would give. */
interface RowChange {
  readonly grid: Grid;
  /** `letters` counts the blanks that the words have filled in. */
  readonly freedom: { readonly cells: number; readonly letters: number };
  /** The first new row, with its blanks filled in. */
  readonly filled: string;
  /** No word crosses some blank, so its letter is made up. */
  readonly hasFiller: boolean;
}

const WORDS_FITTED = 40;

export class BrokenGrid {
  /** One unit a cell, as in `Grid.cells`. A stray character is a `BLANK`. */
  readonly rows: readonly string[];
  /** The rows that have a problem of their own. */
  readonly badRows: readonly number[];
  readonly width: number;
  /** How many cells and letters its searches have read so far. */
  work = 0;
  private readonly words: readonly string[];
  private readonly letters: Grid;
  private readonly text: string;
  private readonly spans: readonly Span[];
  private readonly cellsOf: (row: number) => readonly Span[];
  private readonly goodRow: number;

  constructor(private readonly evidence: TypoContext) {
    const { text, puzzle, symptoms } = evidence;
    const { grid, source } = puzzle;
    this.text = text;
    this.words = puzzle.words.filter((_, index) => !source.words[index].invalid);
    this.spans = source.rows;
    const indexes = [...source.rows.keys()];
    const isBad = indexes.map((row) => !grid && symptomsIn(symptoms, source.rows[row]).length > 0);
    this.badRows = indexes.filter((row) => isBad[row]);
    this.goodRow = Math.max(0, isBad.indexOf(false));

    if (grid) {
      const spanOf = cellSpanFinder(text, source);
      this.cellsOf = (row) => Array.from({ length: grid.columns }, (_, column) => spanOf({ row, column }));
      this.letters = grid;
    } else {
      const cells = source.rows.map((row) => typedCells(evidence, row));
      this.cellsOf = (row) => cells[row];
      const typed = cells.flat().map(({ start, end }) => text.slice(start, end));
      this.letters = gridFromLetters(
        typed.map((cell) =>
          isLetter(cell) && (!puzzle.rules.contest || /^[A-Za-z]$/.test(cell)) ? cell : BLANK,
        ),
        1,
      );
    }
    let next = 0;
    this.rows = indexes.map((row) =>
      this.letters.cells.slice(next, (next += grid?.columns ?? this.cellsOf(row).length)),
    );
    this.width = this.rows[this.goodRow].length;
  }

  /** Puts rows in place of `removed` rows. One that is still uneven is cut or padded, so that the others can be judged. */
  withRows(row: number, removed: number, ...added: string[]): RowChange {
    const { width, letters, words } = this;
    const rows = this.rows.toSpliced(row, removed, ...added);
    const typed = rows.map((cells) => cells.slice(0, width).padEnd(width, '.')).join('');
    const grid = { rows: rows.length, columns: width, cells: typed, clusters: letters.clusters };
    const blanks = blanksIn(typed);
    let cells = typed;
    if (blanks > 0 && blanks <= 2 * width) {
      const counts = this.countsIn(grid);
      const missing = words.filter((_, index) => counts[index] === 0).slice(0, WORDS_FITTED);
      this.work += blanks * missing.reduce((sum, { length }) => sum + Math.min(length, 2 * width), 0);
      cells = fillBlanks({ grid, rules: this.evidence.puzzle.rules, words: missing });
    }
    // X seldom makes a second copy of a word. A grid in another script takes one of its own letters.
    const filler = /[A-Z]/.test(cells) ? 'X' : (/\p{L}/u.exec(cells)?.[0] ?? 'X');
    const filled = cells.slice(row * width, (row + 1) * width);
    return {
      grid: { ...grid, cells: cells.replaceAll(BLANK, filler) },
      freedom: { cells: width, letters: blanks - blanksIn(cells) },
      filled: filled.replaceAll(BLANK, filler),
      hasFiller: filled.includes(BLANK),
    };
  }

  /** How many of the words have no single placement in a grid. */
  faultsIn(grid: Grid): number {
    return this.countsIn(grid).filter((count) => count !== 1).length;
  }

  rowSpan(row: number): Span {
    return this.spans[row];
  }

  cellSpan(row: number, column: number): Span {
    return this.cellsOf(row)[column];
  }

  /** A unit of a row, as the grid's other letters are written. */
  typed(unit: string): string {
    const letter = letterOfUnit(this.letters, unit);
    return /\p{Lu}/u.test(this.slice(this.spans[this.goodRow])) ? letter : letter.toLowerCase();
  }

  setCell(row: number, column: number, unit: string): Edit {
    return replace(this.cellSpan(row, column), this.typed(unit));
  }

  /** Whether the cell touches both its neighbours, in a grid whose cells are kept apart. */
  fillsGap(row: number, column: number): boolean {
    const cells = this.cellsOf(row);
    const { start, end } = cells[column];
    return cells[column - 1]?.end === start && cells[column + 1]?.start === end && this.cellGap() !== '';
  }

  /** Takes the narrower of the gaps beside the cell with it, or puts back the one that it was typed over. */
  removeCell(row: number, column: number): Edit {
    const cells = this.cellsOf(row);
    const { start, end } = cells[column];
    if (this.fillsGap(row, column)) return replace({ start, end }, this.cellGap());
    const before = column > 0 ? start - cells[column - 1].end : Infinity;
    const after = column + 1 < cells.length ? cells[column + 1].start - end : Infinity;
    if (before === Infinity && after === Infinity) return replace({ start, end }, '');
    return replace(before <= after ? { start: start - before, end } : { start, end: end + after }, '');
  }

  insertCell(row: number, column: number, unit: string): Edit {
    const cells = this.cellsOf(row);
    const [gap, letter] = [this.cellGap(), this.typed(unit)];
    if (column === 0) return insert(cells[0].start, letter + gap);
    if (column === cells.length) return insert(cells[column - 1].end, gap + letter);
    return replace({ start: cells[column - 1].end, end: cells[column].start }, gap + letter + gap);
  }

  /** Ends the row after one cell, and starts the next at another. */
  splitRow(row: number, last: number, first: number): Edit {
    return replace(
      { start: this.cellSpan(row, last).end, end: this.cellSpan(row, first).start },
      this.rowGap(row),
    );
  }

  joinRows(row: number): Edit[] | undefined {
    const removal = this.removeRow(row + 1);
    return (
      removal && [insert(this.spans[row].end, this.cellGap() + this.slice(this.spans[row + 1])), removal]
    );
  }

  swapRows(row: number): Edit[] {
    const [upper, lower] = [this.spans[row], this.spans[row + 1]];
    return [replace(upper, this.slice(lower)), replace(lower, this.slice(upper))];
  }

  /** Gives `undefined` if words would be lost with its line. */
  removeRow(row: number): Edit | undefined {
    const { text, spans, evidence } = this;
    const { start, end } = spans[row];
    if (spans.length < 2) return undefined;
    if (evidence.file.layout.rowSeparator) {
      return replace(row > 0 ? { start: spans[row - 1].end, end } : { start, end: spans[1].start }, '');
    }
    const line = lineAround(text, start);
    const hasWords = evidence.puzzle.source.words.some(
      (word) => line.start <= word.start && word.start < line.end,
    );
    return hasWords ? undefined : deleteLine(text, start);
  }

  insertRow(row: number, units: string): Edit {
    const written = units
      .split('')
      .map((unit) => this.typed(unit))
      .join(this.cellGap());
    if (row < this.spans.length) return insert(this.spans[row].start, written + this.rowGap(row));
    return insert(this.spans[row - 1].end, this.rowGap(row - 1) + written);
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  private countsIn(grid: Grid): number[] {
    const { words, evidence } = this;
    this.work += words.reduce((sum, { length }) => sum + length, grid.cells.length);
    return solve({ grid, rules: evidence.puzzle.rules, words }, 0).map(({ count }) => count);
  }

  private cellGap(): string {
    const cells = this.cellsOf(this.goodRow);
    return cells.length < 2 ? '' : this.text.slice(cells[0].end, cells[1].start);
  }

  /** A line end with the row's own borders round it, or what the layout puts between rows. */
  private rowGap(row: number): string {
    const { text, spans, evidence } = this;
    const { start, end } = lineAround(text, spans[row].start);
    const margins = text.slice(spans[row].end, end) + lineEndOf(text) + text.slice(start, spans[row].start);
    return evidence.file.layout.rowSeparator ?? (/[\p{L}\d]/u.test(margins) ? lineEndOf(text) : margins);
  }
}

/** The row's letters, and the characters that were reported as not being one. */
function typedCells({ text, file, symptoms }: TypoContext, row: Span): Span[] {
  const strays = symptomsIn(symptoms, row).filter(({ code }) => code === 'not-a-letter');
  const cells: Span[] = [];
  let start = row.start;
  for (const character of characters(text.slice(row.start, row.end))) {
    const isStray = strays.some(({ span }) => span.start <= start && start < span.end);
    if (file.layout.isJudgeInput || isStray || isLetter(character))
      cells.push({ start, end: start + character.length });
    start += character.length;
  }
  return cells;
}

function blanksIn(cells: string): number {
  return cells.length - cells.replaceAll(BLANK, '').length;
}

// Works out lost letters of a grid from the words that would cross them.

/** Stands for a cell whose letter is not known. It is in no word. */
export const BLANK = '?';

/** The grid's cells, with each blank that a missing word needs filled in. The best supported word chooses first. */
function fillBlanks({ grid, rules, words }: Puzzle): string {
  const { rows, columns } = grid;
  const cells = grid.cells.split('');
  const blanks = [...cells.keys()].filter((at) => cells[at] === BLANK).map((at) => cellOfIndex(grid, at));

  /** Of the placements through a blank, the one with the most letters that are in the grid already. */
  const bestFit = (pattern: Pattern): { pattern: Pattern; known: number; placement?: Placement } => {
    let best: ReturnType<typeof bestFit> = { pattern, known: -1 };
    for (const direction of rules.directions) {
      const { down, right } = STEPS[direction];
      // A word that laps its loop must repeat itself, and then its first lap decides.
      const lap = Math.min(pattern.length, loopLength(grid, direction));
      if (!pattern.startsWith(pattern.slice(lap))) continue;
      for (const blank of blanks) {
        const unitAt = (steps: number): string =>
          cells[
            wrapIndex(blank.row + down * steps, rows) * columns +
              wrapIndex(blank.column + right * steps, columns)
          ];
        for (let before = 0; before < lap; before++) {
          let known = 0;
          let offset = 0;
          for (; offset < lap; offset++) {
            const unit = unitAt(offset - before);
            if (unit === pattern[offset]) known++;
            else if (unit !== BLANK) break;
          }
          if (offset < lap || known <= best.known) continue;
          const through = { ...blank, direction, length: pattern.length };
          const placement = { ...through, ...cellAlong(grid, through, -before) };
          if (obeysWrap(grid, rules, placement)) best = { pattern, known, placement };
        }
      }
    }
    return best;
  };

  const fits = words.map(patternMaker(grid, rules)).map(bestFit);
  for (const { pattern, known } of fits.sort(
    (a, b) => b.known - a.known || b.pattern.length - a.pattern.length,
  )) {
    // An earlier word may have taken its blanks.
    const placement = known >= 0 && bestFit(pattern).placement;
    if (placement) cellIndexesOf(grid, placement).forEach((at, offset) => (cells[at] = pattern[offset]));
  }
  return cells.join('');
}
