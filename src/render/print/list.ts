/**
 * The list under a printed grid: words to tick, clues, blank lines or the key's answers, and its flow into columns
 * and pages.
 */
import { STEPS } from '../../core/direction';
import { wordLength } from '../../core/letters';
import { edgeCrossings } from '../../core/placement';
import { describeWraps, shortened } from '../../core/wording';
import { inPrintCase, type Printable, type PrintOptions } from '../printable';
import { group } from '../svg';
import { tagged, gap, heightOf, moved, overlaid, stacked, type Column, type PrintBlock } from './block';

const MOST_COLUMNS = 5;
/** The gap between columns, in ems. */
const GUTTER = 1.5;

/** The widths of an entry's parts, and the heights of its rows, in ems. */
const SPACE = { tickBox: 1.4, blank: 9, clueBlank: 8, shortestClue: 11, row: 1.6, writingRow: 2.1 } as const;

/** Longer entries are truncated, since one alone could be taller than a page. */
const MOST_CHARACTERS = 600;

/** With more words than this, no blank lines are printed. The instructions still say how many to find. */
const MOST_BLANKS = 100;

/** Up to this many clues get columns that are wide enough for one line each. More clues may take two lines. */
const FEW_CLUES = 8;

/** A list that has not been laid out yet, so that it can be tried at several font sizes. */
export interface EntryList {
  /** The width that a column needs, at a font size. */
  readonly narrowest: (page: Column, size: number) => number;
  /** Typesets each entry for a column of a given width. */
  readonly set: (column: Column, size: number) => PrintBlock[];
}

/** The list for the solver's sheet, in the style that the options ask for. */
export function sheetList({ words, clues }: Printable, options: PrintOptions): EntryList {
  const { list = 'words' } = options;
  if (list === 'none') return blankList(words.length > MOST_BLANKS ? 0 : words.length);
  const texts = words.map((word, index) => {
    const clue = list === 'words' ? undefined : clues?.[index];
    if (!clue) return inPrintCase(word, options);
    return list === 'both' ? `${inPrintCase(word, options)} – ${clue}` : `${clue}\u00a0${lengthsOf(word)}`;
  });
  return (list === 'clues' && clues ? clueList : tickList)(
    texts.map((text) => shortened(text, MOST_CHARACTERS)),
  );
}

/** The list for an answer key: each word with its number, in the colour of its drawing, and its direction. */
export function keyList(
  { grid, words, matches }: Printable,
  options: PrintOptions,
  colours: readonly string[],
): EntryList {
  const room = numberRoom(words.length);
  const texts = words.map((word, index) => {
    const first = matches[index].placements.at(0);
    const spelling = shortened(inPrintCase(word, options), MOST_CHARACTERS);
    if (!first) return `${spelling} (not found)`;
    // This spells out the `×4` in the picture's margin.
    const wraps = edgeCrossings(grid, first) > 1 ? ` ${describeWraps(grid, first)}` : '';
    return `${spelling} ${STEPS[first.direction].arrow}${wraps}`;
  });
  return {
    narrowest: (page, size) => widest(texts, page, size) + room * size,
    set: (column, size) =>
      texts.map((text, index) => {
        const number = group({ fill: colours[index] }, numberIn(column, index, room * size, size).shapes);
        const entry = overlaid(
          { shapes: [number], height: size * 1.45 },
          column.part(room * size).paragraph(text, { size }),
        );
        return tagged('entry', `${index + 1} ${text}`, entry);
      }),
  };
}

function tickList(texts: readonly string[]): EntryList {
  return {
    narrowest: (page, size) => widest(texts, page, size) + size * SPACE.tickBox,
    set: (column, size) =>
      texts.map((text) => {
        const box = { shapes: [column.part(0, size * 0.85).box(size * 0.2, size * 0.85)], height: 0 };
        const word = column.part(size * SPACE.tickBox).paragraph(text, { size });
        return tagged('entry', text, padded(size, SPACE.row, box, word));
      }),
  };
}

function blankList(count: number): EntryList {
  const room = numberRoom(count);
  return {
    narrowest: (_, size) => (room + SPACE.blank) * size,
    set: (column, size) =>
      Array.from({ length: count }, (_, index) => {
        const rule = { shapes: [column.part(room * size).rule(size * 1.2)], height: 0 };
        return padded(size, SPACE.writingRow, numberIn(column, index, room * size, size), rule);
      }),
  };
}

/** Numbered clues, each with a line to write its answer on. */
function clueList(texts: readonly string[]): EntryList {
  const linesEach = texts.length > FEW_CLUES ? 2 : 1;
  const room = numberRoom(texts.length);
  return {
    narrowest: (page, size) =>
      Math.max(SPACE.shortestClue * size, widest(texts, page, size) / linesEach) +
      (room + SPACE.clueBlank) * size,
    set: (column, size) => {
      const blank = Math.max(SPACE.clueBlank * size, column.width * 0.3);
      const textColumn = column.part(room * size, column.width - (room + 0.5) * size - blank);
      return texts.map((text, index) => {
        const clue = textColumn.paragraph(text, { size });
        const rule = {
          shapes: [column.part(column.width - blank).rule(clue.height - size * 0.15)],
          height: 0,
        };
        const entry = padded(
          size,
          SPACE.row,
          numberIn(column, index, room * size, size),
          clue,
          rule,
          gap(clue.height + size * 0.2),
        );
        return tagged('entry', `${index + 1} ${text}`, entry);
      });
    },
  };
}

/** The letters in each part of the answer, as a crossword gives them: `(2, 3)`. */
function lengthsOf(word: string): string {
  return `(${word.split(/\s+/).map(wordLength).filter(Boolean).join(',\u00a0')})`;
}

function widest(texts: readonly string[], page: Column, size: number): number {
  return texts.reduce((most, text) => Math.max(most, page.widthOf(text, { size })), 0);
}

function padded(size: number, row: number, ...blocks: PrintBlock[]): PrintBlock {
  const { shapes, height } = overlaid(...blocks);
  return { shapes, height: Math.max(size * row, height + size * 0.25) };
}

/** The width, in ems, for the numbers of a list this long. */
function numberRoom(count: number): number {
  return String(count).length * 0.7 + 0.55;
}

function numberIn(column: Column, index: number, room: number, size: number): PrintBlock {
  return column.part(0, room - size * 0.5).line(String(index + 1), { size, isBold: true }, 'end');
}

/** A list that is typeset at one font size. `take` removes a page of it at a time, filling each column in turn. */
export class ColumnedList {
  private readonly entries: readonly PrintBlock[];
  private readonly offsets: readonly number[];
  private next = 0;

  constructor(list: EntryList, page: Column, size: number) {
    const gutter = GUTTER * size;
    const fitting = Math.floor((page.width + gutter) / (list.narrowest(page, size) + gutter));
    const columns = Math.max(1, Math.min(MOST_COLUMNS, fitting));
    const pitch = (page.width + gutter) / columns;
    this.entries = list.set(page.part(0, pitch - gutter), size);
    this.offsets = Array.from(
      { length: columns },
      (_, index) => page.leftOf(index * pitch, 0) - page.leftOf(0, 0),
    );
  }

  get isDone(): boolean {
    return this.next === this.entries.length;
  }

  /** The least height that holds all that is left, or `Infinity` if that is more than `most`. */
  heightWithin(most: number): number {
    if (!this.fitsIn(most)) return Infinity;
    return this.leastHeight(most, (height) => this.fitsIn(height));
  }

  /** The least height that needs no more pages than `most` does, so that the last is about as full as the others. */
  evenHeight(most: number): number {
    const pages = this.countPages(most);
    return pages === Infinity ? most : this.leastHeight(most, (height) => this.countPages(height) <= pages);
  }

  /** Removes as many entries as fit in this height. If that is all of them, the columns are balanced. */
  take(most: number): PrintBlock {
    const columns = this.columnsIn(Math.min(most, this.heightWithin(most)));
    this.next += columns.flat().length;
    const blocks = columns.map(stacked);
    return {
      shapes: blocks.flatMap(({ shapes }, index) =>
        shapes.length > 0 ? moved(shapes, this.offsets[index], 0) : [],
      ),
      height: Math.max(...blocks.map(({ height }) => height)),
    };
  }

  /** Finds, by binary search, the least height that is enough. */
  private leastHeight(most: number, isEnough: (height: number) => boolean): number {
    let [low, high] = [0, heightOf(this.entries.slice(this.next))];
    while (high - low > 1) {
      const middle = (low + high) / 2;
      if (isEnough(middle)) high = middle;
      else low = middle;
    }
    return Math.min(high, most);
  }

  private fitsIn(height: number): boolean {
    return this.next + this.columnsIn(height).flat().length === this.entries.length;
  }

  /** How many pages the remaining entries need, or `Infinity` if one is taller than a page. */
  private countPages(height: number): number {
    let pages = 0;
    for (let from = this.next; from < this.entries.length; pages++) {
      const taken = this.columnsIn(height, from).flat().length;
      if (taken === 0) return Infinity;
      from += taken;
    }
    return pages;
  }

  private columnsIn(height: number, from = this.next): PrintBlock[][] {
    let end = from;
    return this.offsets.map(() => {
      const start = end;
      for (
        let used = 0;
        end < this.entries.length && used + this.entries[end].height <= height + 0.001;
        end++
      ) {
        used += this.entries[end].height;
      }
      return this.entries.slice(start, end);
    });
  }
}
