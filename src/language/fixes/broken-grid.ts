/**
 * A grid as it was typed, even if its rows are uneven or hold other characters than letters. `row-typos.ts` asks it
 * what the grid would be after a change, and for the text edits that make that change in the file's own style.
 */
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

/** Stands for a cell whose letter is not known. It is in no word. */
export const BLANK = '?';

/** At most this many missing words are fitted over the blanks. */
const WORDS_FITTED = 40;

/** The grid that a change of rows would give. */
interface RowChange {
  readonly grid: Grid;
  /** See `Candidate.changeSize`. Here `letters` counts the blanks that the words have filled in. */
  readonly changeSize: { readonly cells: number; readonly letters: number };
  /** The first new row, with its blanks filled in. */
  readonly filled: string;
  /** That row has a blank that no word crosses, so its letter is made up. */
  readonly hasFiller: boolean;
}

export class BrokenGrid {
  /** Each row has one UTF-16 unit for each cell, as `Grid.cells` has. A character that is no letter is a `BLANK`. */
  readonly rows: readonly string[];
  /** The rows that have a problem of their own. */
  readonly badRows: readonly number[];
  readonly rowSpans: readonly Span[];
  readonly cellSpansOf: (row: number) => readonly Span[];
  readonly width: number;
  /** How many cells and letters the searches have read so far, so that the caller can keep to a budget. */
  work = 0;
  private readonly words: readonly string[];
  private readonly letters: Grid;
  private readonly goodRow: number;

  constructor(private readonly context: TypoContext) {
    const { text, puzzle, symptoms } = context;
    const { grid, source } = puzzle;
    this.words = puzzle.words.filter((_, index) => !source.words[index].invalid);
    this.rowSpans = source.rows;
    const indexes = [...source.rows.keys()];
    const isBad = indexes.map((row) => !grid && symptomsIn(symptoms, source.rows[row]).length > 0);
    this.badRows = indexes.filter((row) => isBad[row]);
    this.goodRow = Math.max(0, isBad.indexOf(false));

    if (grid) {
      const spanOf = cellSpanFinder(text, source);
      this.cellSpansOf = (row) =>
        Array.from({ length: grid.columns }, (_, column) => spanOf({ row, column }));
      this.letters = grid;
    } else {
      const cells = source.rows.map((row) => typedCells(context, row));
      this.cellSpansOf = (row) => cells[row];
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
      this.letters.cells.slice(next, (next += grid?.columns ?? this.cellSpansOf(row).length)),
    );
    this.width = this.rows[this.goodRow].length;
  }

  /** The grid with `added` in place of `removed` rows. Other uneven rows are cut or padded, so it can be searched. */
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
      cells = fillBlanks({ grid, rules: this.context.puzzle.rules, words: missing });
    }
    // X seldom makes a second copy of a word. A grid in another script takes one of its own letters.
    const filler = /[A-Z]/.test(cells) ? 'X' : (/\p{L}/u.exec(cells)?.[0] ?? 'X');
    const filled = cells.slice(row * width, (row + 1) * width);
    return {
      grid: { ...grid, cells: cells.replaceAll(BLANK, filler) },
      changeSize: { cells: width, letters: blanks - blanksIn(cells) },
      filled: filled.replaceAll(BLANK, filler),
      hasFiller: filled.includes(BLANK),
    };
  }

  /** Counts the words that are not in this grid exactly once. */
  countMisplacedWords(grid: Grid): number {
    return this.countsIn(grid).filter((count) => count !== 1).length;
  }

  /** The letter for a cell's unit, in the case that the grid is typed in. */
  asTyped(unit: string): string {
    const letter = letterOfUnit(this.letters, unit);
    return /\p{Lu}/u.test(this.slice(this.rowSpans[this.goodRow])) ? letter : letter.toLowerCase();
  }

  setCell(row: number, column: number, unit: string): Edit {
    return replace(this.cellSpansOf(row)[column], this.asTyped(unit));
  }

  /** Whether the cell was typed over the space between two others, as the X is in `A BXC D`. */
  fillsGap(row: number, column: number): boolean {
    const cells = this.cellSpansOf(row);
    const { start, end } = cells[column];
    return cells[column - 1]?.end === start && cells[column + 1]?.start === end && this.cellGap() !== '';
  }

  /** Removes the cell and the narrower of the gaps beside it. If it was typed over a gap, the gap comes back. */
  removeCell(row: number, column: number): Edit {
    const cells = this.cellSpansOf(row);
    const { start, end } = cells[column];
    if (this.fillsGap(row, column)) return replace({ start, end }, this.cellGap());
    const before = column > 0 ? start - cells[column - 1].end : Infinity;
    const after = column + 1 < cells.length ? cells[column + 1].start - end : Infinity;
    if (before === Infinity && after === Infinity) return replace({ start, end }, '');
    return replace(before <= after ? { start: start - before, end } : { start, end: end + after }, '');
  }

  insertCell(row: number, column: number, unit: string): Edit {
    const cells = this.cellSpansOf(row);
    const [gap, letter] = [this.cellGap(), this.asTyped(unit)];
    if (column === 0) return insert(cells[0].start, letter + gap);
    if (column === cells.length) return insert(cells[column - 1].end, gap + letter);
    return replace({ start: cells[column - 1].end, end: cells[column].start }, gap + letter + gap);
  }

  /** Ends the row after one cell, and starts the next at another. */
  splitRow(row: number, last: number, first: number): Edit {
    const cells = this.cellSpansOf(row);
    return replace({ start: cells[last].end, end: cells[first].start }, this.rowGap(row));
  }

  joinRows(row: number): Edit[] | undefined {
    const removal = this.removeRow(row + 1);
    const [upper, lower] = [this.rowSpans[row], this.rowSpans[row + 1]];
    return removal && [insert(upper.end, this.cellGap() + this.slice(lower)), removal];
  }

  swapRows(row: number): Edit[] {
    const [upper, lower] = [this.rowSpans[row], this.rowSpans[row + 1]];
    return [replace(upper, this.slice(lower)), replace(lower, this.slice(upper))];
  }

  /** Gives `undefined` for the only row, and for one whose line also holds listed words. */
  removeRow(row: number): Edit | undefined {
    const { rowSpans } = this;
    const { text, file, puzzle } = this.context;
    const { start, end } = rowSpans[row];
    if (rowSpans.length < 2) return undefined;
    if (file.layout.rowSeparator) {
      return replace(row > 0 ? { start: rowSpans[row - 1].end, end } : { start, end: rowSpans[1].start }, '');
    }
    const line = lineAround(text, start);
    const hasWords = puzzle.source.words.some((word) => line.start <= word.start && word.start < line.end);
    return hasWords ? undefined : deleteLine(text, start);
  }

  insertRow(row: number, units: string): Edit {
    const written = units
      .split('')
      .map((unit) => this.asTyped(unit))
      .join(this.cellGap());
    if (row < this.rowSpans.length) return insert(this.rowSpans[row].start, written + this.rowGap(row));
    return insert(this.rowSpans[row - 1].end, this.rowGap(row - 1) + written);
  }

  slice({ start, end }: Span): string {
    return this.context.text.slice(start, end);
  }

  private countsIn(grid: Grid): number[] {
    const { words, context } = this;
    this.work += words.reduce((sum, { length }) => sum + length, grid.cells.length);
    return solve({ grid, rules: context.puzzle.rules, words }, 0).map(({ count }) => count);
  }

  private cellGap(): string {
    const cells = this.cellSpansOf(this.goodRow);
    return cells.length < 2 ? '' : this.slice({ start: cells[0].end, end: cells[1].start });
  }

  /** The text between two rows: the layout's separator, or else a line end with this row's borders round it. */
  private rowGap(row: number): string {
    const { text, file } = this.context;
    const { start, end } = this.rowSpans[row];
    const line = lineAround(text, start);
    const margins = text.slice(end, line.end) + lineEndOf(text) + text.slice(line.start, start);
    return file.layout.rowSeparator ?? (/[\p{L}\d]/u.test(margins) ? lineEndOf(text) : margins);
  }
}

/** The spans of a row's cells: its letters, and the characters that were reported as not being letters. */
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

/**
 * Works out lost letters from the missing words that would cross them: with TRAIN missing, `TR?IN` gets an A. The word
 * with the most letters already in place chooses first. Returns the grid's cells.
 */
function fillBlanks({ grid, rules, words }: Puzzle): string {
  const { rows, columns } = grid;
  const cells = grid.cells.split('');
  const blanks = [...cells.keys()].filter((at) => cells[at] === BLANK).map((at) => cellOfIndex(grid, at));

  /** Of the placements through a blank, the one with the most letters that are in the grid already. */
  const bestFit = (pattern: Pattern): { pattern: Pattern; known: number; placement?: Placement } => {
    let best: ReturnType<typeof bestFit> = { pattern, known: -1 };
    for (const direction of rules.directions) {
      const { down, right } = STEPS[direction];
      // A word that wraps onto its own cells must repeat itself, so only its first lap needs comparing.
      const lap = Math.min(pattern.length, loopLength(grid, direction));
      if (!pattern.startsWith(pattern.slice(lap))) continue;
      for (const blank of blanks) {
        // This is the hottest loop of the typo search, and `cellAlong` would make it three times slower.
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
  fits.sort((a, b) => b.known - a.known || b.pattern.length - a.pattern.length);
  for (const { pattern, known } of fits) {
    // An earlier word may have taken its blanks.
    const placement = known >= 0 && bestFit(pattern).placement;
    if (placement) cellIndexesOf(grid, placement).forEach((at, offset) => (cells[at] = pattern[offset]));
  }
  return cells.join('');
}
