/**
 * The first step of reading a plain puzzle: judges what each line could be from its look alone. `cutRows` and
 * `alignShapes` offer two other views of the same lines, and the spelling tests at the end tell words from random
 * letters.
 */
import { letterSpans } from '../../grid/cell-spans';
import { gridTest, type LineRange } from '../../grid/grid-test';
import { alignedRows, CELL_MARK, forcedShape, rowShape, type RowShape } from '../../grid/row-shape';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import { entriesOfOnlyLine, isOneWord } from '../../list/entries';
import { afterLabel, isBareLabel, namesList } from '../../list/prose';
import { areApart, caseOf, isBorder, partOf, type LetterCase, type Line } from '../../text/lines';

const ONLY_MARKS = new RegExp(`^(${CELL_MARK})(?:[\\s,;]*\\1)*$`);

const LINES_ABOVE_GRID = 10;
const LONGEST_CUT_LINE = 10_000;
const LETTERED_ROW = /^(?:(\p{L})[\s|:.)]+)?(\p{L}{4,})(?:[\s|]+(\p{L}))?$/u;
const INNERMOST_BRACKETS = /[[{][^[\]{}]+[\]}]/g;

/**
 * For each letter from A to Z, the letters that usually follow it. These 280 pairs make up 98% of those in
 * everyday English words.
 */
const FOLLOWERS =
  `BCDFGIKLMNPRSTUVWYZ ABEILORSU ACEHIKLORSTUY ADEGILORSUY ABCDEFGILMNOPQRSTVWXY AEFILORTUY AEGHILNORSU
  AEIORSTUY ABCDEFGLMNOPRSTV AEOU EILNS ADEILOSTUY ABEIMOPSU ACDEFGIKLNOSTUV ABCDEFGIKLMNOPRSTUVWY AEHILOPRSTU U
  ABCDEFGIKLMNOPRSTUVY ACEHIKLMNOPQSTUWY ACEHILORSTUWY ABCDEFGILMNPRST AEIO AEHINORS EIPT EIS E`.split(/\s+/);

/** The shares of unusual pairs at which `randomness` is 0 and 1. Evenly random letters average 0.59. */
const UNUSUAL_SHARE = { ofWord: 0.15, ofRandom: 0.45 };
const LETTERS_READ = 24;
const UNKNOWN_RANDOMNESS = 0.5;

const STARTS_AS_WORD =
  /^(?:[AEIOU](?![AEIOU]{2})|[^AEIOU][AEIOUY]|[BCFGPS]L|[BCDFGPTW]R|[CPSTW]H|S[CKMNPQTW]|[DT]W|KN)/;
const ENDS_AS_WORD =
  /(?:[^AIU][AEOY]|[IU][AE]|AY|[AEIOUY][^AEIOUJQV]|[^AEIOU]S|[CFHLNPRS]T|[LNR][DK]|[CGST]H|[CS]K|R[LMN]|L[FLM]|M[BP]|NG|FF)$/;

/** Matches four vowels, or three consonants that include no H or S and end in no L or R. */
const UNPRONOUNCEABLE = /[^AEIOUYHS]{2}[^AEIOUYHSLR]|[AEIOU]{4}/;

/** A line that is not just a border, with the shape that it would have as a row. */
export interface ClassifiedLine extends RowShape {
  /**
   * `separated` (`C A T`) and `packed` (`CAT`) look like rows. `text` and `numbers` can be rows only through a
   * typo. A `label`, or a line of an answer `key`, is never one.
   */
  kind: 'separated' | 'packed' | 'numbers' | 'label' | 'text' | 'key';
  readonly letterCase: LetterCase;
  /** It is 0 for a line that is spelt like a word, and 1 for random letters. */
  readonly randomness: number;
  /** The line's numbers, if it holds nothing else. */
  readonly numbers: readonly Line[] | undefined;
  /** A blank line or a border is above it. */
  isApart: boolean;
  /** The number of its paragraph. It goes up by one at each line that `isApart`. */
  paragraph: number;
  /** Set if the lines above or below hide this line as a grid hides a word. */
  heldBy: 'above' | 'below' | undefined;
}

export function classify(text: string, lines: readonly Line[]): ClassifiedLine[] {
  const all = lines.map((line, index) => classifyLine(line, lines.at(index + 1)));
  if (lines.some(({ text }) => ONLY_MARKS.test(text))) adoptEmptyRows(lines, all);
  const items = all.filter((item) => item !== undefined);
  for (const [index, item] of items.entries()) {
    item.isApart = index === 0 || areApart(text, items[index - 1].line, item.line);
    item.paragraph = (items[index - 1]?.paragraph ?? 0) + Number(item.isApart);
  }
  return items;
}

function classifyLine(line: Line, next: Line | undefined): ClassifiedLine | undefined {
  const shape = rowShape(line);
  if (shape?.isSeparated) return withKind(shape, 'separated');
  if (!shape && isBorder(line)) return undefined;
  if (!shape && numbersOn(line)) return withKind(forcedShape(line), 'numbers');
  const isWrapLine = readWrapLine(line) !== undefined && next !== undefined && numbersOn(next) !== undefined;
  // Without a kind of its own, a label such as `WORD LIST` would pass for a row with a typo, if it is as wide as the
  // grid.
  const isLabel = isWrapLine || (!shape && (namesList(line) || isBareLabel(line)));
  return withKind(shape ?? forcedShape(line), isLabel ? 'label' : shape ? 'packed' : 'text');
}

/** Copies field by field, because a spread makes reading a long list ten times slower. */
function withKind(shape: RowShape, kind: ClassifiedLine['kind']): ClassifiedLine {
  const { line, cells, packed, width, isSeparated, numberBefore, numberAfter, beside } = shape;
  // prettier-ignore
  return { line, cells, packed, width, isSeparated, numberBefore, numberAfter, beside, kind,
    letterCase: caseOf(packed), numbers: kind === 'numbers' ? numbersOn(line) : undefined,
    randomness: randomness(packed), isApart: false, paragraph: 0, heldBy: undefined };
}

/**
 * A line such as `.....` is usually a border. It becomes an empty row if it is as wide as the row next to it, and
 * the grid's empty cells have that mark.
 */
function adoptEmptyRows(lines: readonly Line[], items: (ClassifiedLine | undefined)[]): void {
  const marks = new Map([['.', true]]);
  const isCellMark = (mark: string): boolean => {
    const usesMark = (item?: ClassifiedLine): boolean => isRowLike(item) && item.packed.includes(mark);
    if (!marks.has(mark)) marks.set(mark, items.filter(usesMark).length > 1);
    return marks.get(mark) === true;
  };
  const adopt = (index: number, row: ClassifiedLine | undefined): void => {
    const mark = ONLY_MARKS.exec(lines[index].text)?.[1];
    if (!mark || !isRowLike(row)) return;
    const shape = { ...forcedShape(lines[index]), isSeparated: row.isSeparated };
    if (shape.width === row.width && isCellMark(mark))
      items[index] = { ...withKind(shape, row.kind), letterCase: row.letterCase };
  };
  for (let index = 1; index < lines.length; index++) adopt(index, items[index - 1]);
  for (let index = lines.length - 2; index >= 0; index--) adopt(index, items[index + 1]);
}

export function isRowLike(
  item: ClassifiedLine | undefined,
): item is ClassifiedLine & { kind: 'separated' | 'packed' } {
  return item?.kind === 'separated' || item?.kind === 'packed';
}

/** Whether two lines are written as rows of one grid are, whatever their widths. */
export function isWrittenAlike(a: ClassifiedLine, b: ClassifiedLine): boolean {
  return a.kind === b.kind && (a.isSeparated || haveOneCase(a, b));
}

export function isSameRow(a: ClassifiedLine, b: ClassifiedLine): boolean {
  return a.width === b.width && isWrittenAlike(a, b);
}

/** A line of mixed case matches any case, since an answer key may show its answers in capitals. */
export function haveOneCase(a: ClassifiedLine, b: ClassifiedLine): boolean {
  return a.letterCase === b.letterCase || a.letterCase === 'mixed' || b.letterCase === 'mixed';
}

export function meanRandomness(items: readonly ClassifiedLine[]): number {
  return items.reduce((sum, item) => sum + item.randomness, 0) / items.length;
}

/**
 * Splits the lines into runs in which each is `alike` the one before. A blank line ends a run, except where the lines
 * are double-spaced.
 */
export function runsOf(
  items: readonly ClassifiedLine[],
  alike: (a: ClassifiedLine, b: ClassifiedLine) => boolean,
): LineRange[] {
  const isGap = (at: number, from: number): boolean =>
    items[at].isApart && (items.at(at + 1)?.isApart === false || (at - 1 > from && !items[at - 1].isApart));
  const runs: LineRange[] = [];
  for (let from = 0, to = 1; from < items.length; from = to++) {
    while (to < items.length && !isGap(to, from) && alike(items[to - 1], items[to])) to++;
    runs.push({ from, to });
  }
  return runs;
}

type Cuts = Map<ClassifiedLine, Line[]>;

/**
 * Classifies the lines again, after cutting up those that may hold several rows. Returns undefined if none does.
 */
export function cutRows(text: string, items: readonly ClassifiedLine[]): ClassifiedLine[] | undefined {
  const cuts = cutsBySize(text, items) ?? cutsAtRowLetters(items) ?? cutsByLook(text, items);
  const lines = items.flatMap((item) => cuts.get(item) ?? item.line);
  return cuts.size > 0 ? classify(text, lines) : undefined;
}

/**
 * Cuts lines to the width that a size line gives, so that `abcdef` under `2 3` is two rows. A number below a grid
 * counts its words, so a size may have no more than a title above it.
 */
function cutsBySize(text: string, items: readonly ClassifiedLine[]): Cuts | undefined {
  const from = items.findIndex((item, at) => at > 0 && items[at - 1].numbers && !item.numbers);
  const head = items.slice(0, Math.max(0, from));
  if (head.filter(isRowLike).length > 1) return undefined;
  const numbers = head.slice(-2).flatMap((item) => item.numbers ?? []);
  const [height = 0, width = height] = numbers.slice(-2).map((number) => Number(number.text));
  const cuts: Cuts = new Map();
  let rows = 0;
  for (let at = from; rows < height && items.at(at) && items[at].width % width === 0; at++) {
    const cut = cutEvery(text, items[at], width);
    if (cut.length === 0) return undefined;
    cuts.set(items[at], cut);
    rows += cut.length;
  }
  return rows === height && cuts.size < height ? cuts : undefined;
}

/** Cuts off the letters that label packed rows, on either side, since `A FERNQ` and `MOSSZ B` look like phrases. */
function cutsAtRowLetters(items: readonly ClassifiedLine[]): Cuts | undefined {
  const cuts: Cuts = new Map();
  // A row's letter is set off by a space or a mark, so a line of nothing but letters has none.
  for (const item of items.filter(({ line }) => !isOneWord(line))) {
    const letter = String.fromCharCode(65 + cuts.size);
    const { line, width } = item;
    const [, left, row = '', right] = LETTERED_ROW.exec(line.text) ?? [];
    const labels = [left, right].filter(Boolean);
    if (labels.length === 0 || labels.some((label) => label.toUpperCase() !== letter)) continue;
    // Stop if the widths differ, or if one word repeats, as in `vitamin A` and `vitamin B`. That is a list, not a
    // grid.
    const first = [...cuts.keys()].at(0);
    if (first && (width !== first.width || (!left && first.line.text.startsWith(row)))) break;
    const start = line.text.indexOf(row, left ? 1 : 0);
    cuts.set(item, [partOf(line, start, start + row.length)]);
  }
  return cuts.size > 3 ? cuts : undefined;
}

/** Cuts a long line near the top, if that gives three or more rows of one width. */
function cutsByLook(text: string, items: readonly ClassifiedLine[]): Cuts {
  const cuts: Cuts = new Map();
  for (const [at, item] of items.slice(0, LINES_ABOVE_GRID).entries()) {
    const cut = item.width < LONGEST_CUT_LINE ? rowsOn(text, item, items.at(at + 1)) : [];
    const packed = cut.map((row) => forcedShape(row).packed);
    if (cut.length > 2 && packed.every((row) => row.length === packed[0].length && /^\p{L}{4,}$/u.test(row)))
      cuts.set(item, cut);
  }
  return cuts;
}

/**
 * The rows that one line may hold: runs of letters, as in `g = ['MOTH', 'ZAXI']`; lists inside a list; or a square of
 * letters with no breaks, if that holds more of the next line's words than a single row does.
 */
function rowsOn(text: string, item: ClassifiedLine, next: ClassifiedLine | undefined): Line[] {
  const { kind, line, width } = item;
  if (kind === 'text') return entriesOfOnlyLine(afterLabel(line));
  const lists = Array.from(line.text.matchAll(INNERMOST_BRACKETS), ({ 0: list, index }) =>
    partOf(line, index, index + list.length),
  );
  const side = Math.sqrt(width);
  if (lists.length > 0 || !next || next.width === width || !Number.isInteger(side)) return lists;
  const square = cutEvery(text, item, side);
  const words = entriesOfOnlyLine(afterLabel(next.line)).map((word) => word.text);
  const found = (rows: readonly Line[]): number =>
    words.filter(gridTest(rows.map(forcedShape)).withoutWrapping).length;
  return found(square) > found([line]) ? square : [];
}

function cutEvery(text: string, { cells, packed }: ClassifiedLine, columns: number): Line[] {
  const letters = /^[\p{L}\p{M}]+$/u.test(packed) ? letterSpans(text, cells) : [];
  return Array.from({ length: letters.length / columns }, (_, row) => {
    const [{ start }, { end }] = [letters[row * columns], letters[(row + 1) * columns - 1]];
    return { start, end, text: text.slice(start, end) };
  });
}

/**
 * Turns each block of uneven lines whose letters line up into the rows of a shape, such as a diamond that is drawn
 * with spaces. Returns undefined if there is none.
 */
export function alignShapes(text: string, items: readonly ClassifiedLine[]): ClassifiedLine[] | undefined {
  const hasGap = ({ line, packed }: ClassifiedLine): boolean =>
    line.text !== packed || text[line.start - 1] === ' ';
  if (!items.some(hasGap)) return undefined;
  let aligned: ClassifiedLine[] | undefined;
  for (const isSeparated of [true, false]) {
    // A row of one letter is both packed and separated.
    const fits = (item: ClassifiedLine): boolean =>
      item.kind !== 'label' && (item.isSeparated === isSeparated || (item.width === 1 && !item.beside));
    const blocks = runsOf(items, (a, b) => !b.isApart && fits(a) && fits(b) && haveOneCase(a, b));
    for (const { from, to } of blocks) {
      const lines = items.slice(from, to);
      // A title or a few phrases that touch a rectangular grid must not turn it into a shape.
      if (lines.length < 3 || lines.filter(hasGap).length < lines.length * 0.4) continue;
      // In a packed row with a wide hole, such as `MO  TH`, the letters after the hole look like text beside the row.
      const shapes = lines.map((item) => (item.beside && !isSeparated ? forcedShape(item.line) : item));
      for (const [at, row] of alignedRows(text, shapes)?.entries() ?? []) {
        aligned ??= items.map((item) => ({ ...item }));
        const kind = isSeparated ? 'separated' : 'packed';
        Object.assign(aligned[from + at], row, { kind, isSeparated, beside: undefined });
      }
    }
  }
  return aligned;
}

/**
 * Whether Latin letters start, continue and end as a word does. Few random rows pass both this and `randomness`.
 */
export function isPronounceable(text: string): boolean {
  const letters = text.slice(0, LETTERS_READ).normalize('NFD').toUpperCase().replace(/\p{M}/gu, '');
  return STARTS_AS_WORD.test(letters) && !UNPRONOUNCEABLE.test(letters) && ENDS_AS_WORD.test(letters);
}

/**
 * Scores letters from 0, if they are spelt like a word, to 1, by their share of unusual pairs. Other scripts than
 * Latin get 0.5.
 */
function randomness(text: string): number {
  const letters = text.slice(0, LETTERS_READ).normalize('NFD').toUpperCase().replace(/\P{L}/gu, '');
  if (!/^[A-Z]{2,}$/.test(letters)) return UNKNOWN_RANDOMNESS;
  let unusual = 0;
  for (let at = 1; at < letters.length; at++) {
    if (!FOLLOWERS[letters.charCodeAt(at - 1) - 65].includes(letters[at])) unusual++;
  }
  const share = unusual / (letters.length - 1);
  return Math.min(
    1,
    Math.max(0, (share - UNUSUAL_SHARE.ofWord) / (UNUSUAL_SHARE.ofRandom - UNUSUAL_SHARE.ofWord)),
  );
}

/**
 * Whether a row could be a word. Up to five letters say little, so they need to pass only one test, as OZONE and
 * PSALM do.
 */
export function mayBeWord(row: string): boolean {
  return row.length <= 5
    ? isPronounceable(row) || randomness(row) === 0
    : isPronounceable(row) && randomness(row) < 0.7;
}
