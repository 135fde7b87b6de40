/** The first step of reading a plain puzzle: what each line could be, by its own look. Some lines have a second view. */
import { letterSpans } from '../../grid/cell-spans';
import { gridTest, type LineRange } from '../../grid/grid-test';
import { alignedRows, CELL_MARK, forcedShape, rowShape, type RowShape } from '../../grid/row-shape';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import { entriesOfOnlyLine } from '../../list/entries';
import { afterLabel, isBareLabel, namesList } from '../../list/prose';
import { areApart, caseOf, isBorder, partOf, type LetterCase, type Line } from '../../text/lines';

/** A line that is more than a border, and how it would read as a row. */
export interface Item extends RowShape {
  /** `text` is a row only by a typo. A `label` never is, nor a line of an answer `key`. */
  kind: 'separated' | 'packed' | 'numbers' | 'label' | 'text' | 'key';
  readonly letterCase: LetterCase;
  /** From 0, if it is spelt like a word, to 1. */
  readonly randomness: number;
  /** If it holds nothing else. */
  readonly numbers: readonly Line[] | undefined;
  /** A blank line or a border is above it. */
  isApart: boolean;
  /** How many lines down to this one are apart. */
  paragraph: number;
  /** Where other lines hold it, as a grid holds a word. */
  heldBy: 'above' | 'below' | undefined;
}

const ONLY_MARKS = new RegExp(`^(${CELL_MARK})(?:[\\s,;]*\\1)*$`);

export function classify(text: string, lines: readonly Line[]): Item[] {
  const all = lines.map((line, index) => itemOf(line, lines.at(index + 1)));
  if (lines.some(({ text }) => ONLY_MARKS.test(text))) adoptEmptyRows(lines, all);
  const items = all.filter((item) => item !== undefined);
  for (const [index, item] of items.entries()) {
    item.isApart = index === 0 || areApart(text, items[index - 1].line, item.line);
    item.paragraph = (items[index - 1]?.paragraph ?? 0) + Number(item.isApart);
  }
  return items;
}

function itemOf(line: Line, next: Line | undefined): Item | undefined {
  const shape = rowShape(line);
  if (shape?.isSeparated) return asItem(shape, 'separated');
  if (!shape && isBorder(line)) return undefined;
  if (!shape && numbersOn(line)) return asItem(forcedShape(line), 'numbers');
  const isWrapLine = readWrapLine(line) !== undefined && next !== undefined && numbersOn(next) !== undefined;
  const isLabel = isWrapLine || (!shape && (namesList(line) || isBareLabel(line)));
  return asItem(shape ?? forcedShape(line), isLabel ? 'label' : shape ? 'packed' : 'text');
}

/** Field by field: a spread makes reading a long list ten times slower. */
function asItem(shape: RowShape, kind: Item['kind']): Item {
  const { line, cells, packed, width, isSeparated, numberBefore, numberAfter, beside } = shape;
  // prettier-ignore
  return { line, cells, packed, width, isSeparated, numberBefore, numberAfter, beside, kind,
    letterCase: caseOf(packed), numbers: kind === 'numbers' ? numbersOn(line) : undefined,
    randomness: randomness(packed), isApart: false, paragraph: 0, heldBy: undefined };
}

/** A line of marks draws a border, unless it is as wide as the row next to it and the grid's empty cells have that mark. */
function adoptEmptyRows(lines: readonly Line[], items: (Item | undefined)[]): void {
  const marks = new Map([['.', true]]);
  const isCellMark = (mark: string): boolean => {
    const usesMark = (item?: Item): boolean => isRowLike(item) && item.packed.includes(mark);
    if (!marks.has(mark)) marks.set(mark, items.filter(usesMark).length > 1);
    return marks.get(mark) === true;
  };
  const adopt = (index: number, row: Item | undefined): void => {
    const mark = ONLY_MARKS.exec(lines[index].text)?.[1];
    if (!mark || !isRowLike(row)) return;
    const shape = { ...forcedShape(lines[index]), isSeparated: row.isSeparated };
    if (shape.width === row.width && isCellMark(mark))
      items[index] = { ...asItem(shape, row.kind), letterCase: row.letterCase };
  };
  for (let index = 1; index < lines.length; index++) adopt(index, items[index - 1]);
  for (let index = lines.length - 2; index >= 0; index--) adopt(index, items[index + 1]);
}

export function isRowLike(item: Item | undefined): item is Item & { kind: 'separated' | 'packed' } {
  return item?.kind === 'separated' || item?.kind === 'packed';
}

/** Whether two lines are written as rows of one grid are, whatever their widths. */
export function isWrittenAlike(a: Item, b: Item): boolean {
  return a.kind === b.kind && (a.isSeparated || haveOneCase(a, b));
}

export function isSameRow(a: Item, b: Item): boolean {
  return a.width === b.width && isWrittenAlike(a, b);
}

/** A grid that mixes cases, as an answer key may, can have a row of any. */
export function haveOneCase(a: Item, b: Item): boolean {
  return a.letterCase === b.letterCase || a.letterCase === 'mixed' || b.letterCase === 'mixed';
}

export function meanRandomness(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + item.randomness, 0) / items.length;
}

/** Parts the items into runs of lines that are `alike` their neighbours. Double spacing parts nothing. */
export function runsOf(items: readonly Item[], alike: (a: Item, b: Item) => boolean): LineRange[] {
  const isGap = (at: number, from: number): boolean =>
    items[at].isApart && (items.at(at + 1)?.isApart === false || (at - 1 > from && !items[at - 1].isApart));
  const runs: LineRange[] = [];
  for (let from = 0, to = 1; from < items.length; from = to++) {
    while (to < items.length && !isGap(to, from) && alike(items[to - 1], items[to])) to++;
    runs.push({ from, to });
  }
  return runs;
}

const LINES_ABOVE_GRID = 10;
const LONGEST_CUT_LINE = 10_000;
const INNERMOST_BRACKETS = /[[{][^[\]{}]+[\]}]/g;

type Cuts = Map<Item, Line[]>;

/** With each line that may hold several rows cut into them. */
export function cutRows(text: string, items: readonly Item[]): Item[] | undefined {
  const cuts = cutsBySize(text, items) ?? cutsAtRowLetters(items) ?? cutsByLook(text, items);
  const lines = items.flatMap((item) => cuts.get(item) ?? item.line);
  return cuts.size > 0 ? classify(text, lines) : undefined;
}

/** A number below a grid counts its words, so only one that has at most a title above it is a size. */
function cutsBySize(text: string, items: readonly Item[]): Cuts | undefined {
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

/** Packed rows that are named by letters, as in `A FERNQ`, `B MOSSZ`, look like phrases until the letters are cut off. */
function cutsAtRowLetters(items: readonly Item[]): Cuts | undefined {
  const cuts: Cuts = new Map();
  for (const item of items) {
    const letter = String.fromCharCode(65 + cuts.size);
    const { line, width } = item;
    if (line.text[0].toUpperCase() !== letter || !/^.[\s|:.)]+\p{L}{4,}$/u.test(line.text)) continue;
    // The entries of a lettered list differ in length.
    if (width !== ([...cuts.keys()].at(0) ?? item).width) break;
    cuts.set(item, [partOf(line, line.text.search(/\p{L}+$/u))]);
  }
  return cuts.size > 3 ? cuts : undefined;
}

function cutsByLook(text: string, items: readonly Item[]): Cuts {
  const cuts: Cuts = new Map();
  for (const [at, item] of items.slice(0, LINES_ABOVE_GRID).entries()) {
    const cut = item.width >= 12 && item.width < LONGEST_CUT_LINE ? rowsOn(text, item, items.at(at + 1)) : [];
    const packed = cut.map((row) => forcedShape(row).packed);
    if (cut.length > 2 && packed.every((row) => row.length === packed[0].length && /^\p{L}{4,}$/u.test(row)))
      cuts.set(item, cut);
  }
  return cuts;
}

/** Runs of letters, lists in code, or a square that holds more of the next line's words than one row does. */
function rowsOn(text: string, item: Item, next: Item | undefined): Line[] {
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
  return square.length > 0 && found(square) > found([line]) ? square : [];
}

function cutEvery(text: string, { cells, packed }: Item, columns: number): Line[] {
  const letters = /^[\p{L}\p{M}]+$/u.test(packed) ? letterSpans(text, cells) : [];
  return Array.from({ length: letters.length / columns }, (_, row) => {
    const [{ start }, { end }] = [letters[row * columns], letters[(row + 1) * columns - 1]];
    return { start, end, text: text.slice(start, end) };
  });
}

/** With each block of uneven lines whose letters line up as the rows of a shape. */
export function alignShapes(text: string, items: readonly Item[]): Item[] | undefined {
  const hasGap = ({ line, packed }: Item): boolean => line.text !== packed || text[line.start - 1] === ' ';
  if (!items.some(hasGap)) return undefined;
  let aligned: Item[] | undefined;
  for (const isSeparated of [true, false]) {
    // A row of one letter is written as either kind is.
    const fits = (item: Item): boolean =>
      item.kind !== 'label' && (item.isSeparated === isSeparated || (item.width === 1 && !item.beside));
    const blocks = runsOf(items, (a, b) => !b.isApart && fits(a) && fits(b) && haveOneCase(a, b));
    for (const { from, to } of blocks) {
      const lines = items.slice(from, to);
      // A title of two lines, or two phrases, don't make a shape of the rectangle that they touch.
      if (lines.length < 3 || lines.filter(hasGap).length < lines.length * 0.4) continue;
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

/** For each letter from A to Z, what usually follows it: the 280 pairs that make up 98% of those in everyday English words. */
const FOLLOWERS =
  `BCDFGIKLMNPRSTUVWYZ ABEILORSU ACEHIKLORSTUY ADEGILORSUY ABCDEFGILMNOPQRSTVWXY AEFILORTUY AEGHILNORSU
  AEIORSTUY ABCDEFGLMNOPRSTV AEOU EILNS ADEILOSTUY ABEIMOPSU ACDEFGIKLNOSTUV ABCDEFGIKLMNOPRSTUVWY AEHILOPRSTU U
  ABCDEFGIKLMNOPRSTUVY ACEHIKLMNOPQSTUWY ACEHILORSTUWY ABCDEFGILMNPRST AEIO AEHINORS EIPT EIS E`.split(/\s+/);

/** The share of unusual pairs. It is 0.59 on average in evenly random letters. */
const SHARE = { ofWord: 0.15, ofRandom: 0.45 };
const LETTERS_READ = 24;
const UNKNOWN = 0.5;

const STARTS_AS_WORD =
  /^(?:[AEIOU](?![AEIOU]{2})|[^AEIOU][AEIOUY]|[BCFGPS]L|[BCDFGPTW]R|[CPSTW]H|S[CKMNPQTW]|[DT]W|KN)/;
const ENDS_AS_WORD =
  /(?:[^AIU][AEOY]|[IU][AE]|AY|[AEIOUY][^AEIOUJQV]|[^AEIOU]S|[CFHLNPRS]T|[LNR][DK]|[CGST]H|[CS]K|R[LMN]|L[FLM]|M[BP]|NG|FF)$/;

/** Three consonants follow each other only round an H or an S, or before an L or an R. */
const UNSAYABLE = /[^AEIOUYHS]{2}[^AEIOUYHSLR]|[AEIOU]{4}/;

/** Whether Latin letters start, go on and end as words do, which few rows do as well as having usual pairs. */
export function isSayable(text: string): boolean {
  const letters = text.slice(0, LETTERS_READ).normalize('NFD').toUpperCase().replace(/\p{M}/gu, '');
  return STARTS_AS_WORD.test(letters) && !UNSAYABLE.test(letters) && ENDS_AS_WORD.test(letters);
}

/** From 0, for what is spelt like a word, to 1. Scripts other than Latin are halfway. */
function randomness(text: string): number {
  const letters = text.slice(0, LETTERS_READ).normalize('NFD').toUpperCase().replace(/\P{L}/gu, '');
  if (!/^[A-Z]{2,}$/.test(letters)) return UNKNOWN;
  let unusual = 0;
  for (let at = 1; at < letters.length; at++) {
    if (!FOLLOWERS[letters.charCodeAt(at - 1) - 65].includes(letters[at])) unusual++;
  }
  const share = unusual / (letters.length - 1);
  return Math.min(1, Math.max(0, (share - SHARE.ofWord) / (SHARE.ofRandom - SHARE.ofWord)));
}

/** Whether a row could be a word. Five letters are too few to judge by, so there one sign is enough, as for OZONE and PSALM. */
export function mayBeWord(row: string): boolean {
  return row.length <= 5 ? isSayable(row) || randomness(row) === 0 : isSayable(row) && randomness(row) < 0.7;
}
