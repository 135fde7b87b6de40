/** The first step of reading a plain puzzle: what each line could be, by its own look. */
import { CELL_MARK, forcedShape, rowShape, type RowShape } from '../../grid/row-shape';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import { isBareLabel, namesList } from '../../list/prose';
import { areApart, caseOf, isBorder, type LetterCase } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { randomness } from './spelling';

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

/** Items from `from` up to, but not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const ONLY_MARKS = new RegExp(`^(${CELL_MARK})(?:[\\s,;]*\\1)*$`);

export function classify(text: string, lines: readonly Line[]): Item[] {
  const all = lines.map((line, index) => itemOf(text, line, lines.at(index + 1)));
  if (lines.some(({ text }) => ONLY_MARKS.test(text))) adoptEmptyRows(lines, all);
  const items = all.filter((item) => item !== undefined);
  for (const [index, item] of items.entries()) {
    item.isApart = index === 0 || areApart(text, items[index - 1].line, item.line);
    item.paragraph = (items[index - 1]?.paragraph ?? 0) + Number(item.isApart);
  }
  return items;
}

function itemOf(text: string, line: Line, next: Line | undefined): Item | undefined {
  const shape = rowShape(line);
  if (shape?.isSeparated) return asItem(shape, 'separated');
  if (!shape && isBorder(line)) return undefined;
  if (!shape && numbersOn(line)) return asItem(forcedShape(line), 'numbers');
  const isWrapLine = readWrapLine(line) !== undefined && next !== undefined && numbersOn(next) !== undefined;
  // A row may spell `WORDS`. A label stands right above its list.
  const mayBeRow = shape && (!next || next.text.length === line.text.length || areApart(text, line, next));
  const isLabel = isWrapLine || (!mayBeRow && namesList(line)) || (!shape && isBareLabel(line));
  return asItem(shape ?? forcedShape(line), isLabel ? 'label' : shape ? 'packed' : 'text');
}

/** Field by field, since items that are all built alike are much quicker to read. */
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
  return a.kind === b.kind && (a.isSeparated || (haveOneCase(a, b) && areNumberedAlike(a, b)));
}

export function isSameRow(a: Item, b: Item): boolean {
  return a.width === b.width && isWrittenAlike(a, b);
}

/** `1.` starts a word more often than a row. */
export function areNumberedAlike(a: Item, b: Item): boolean {
  const styleOf = ({ numberBefore }: Item): string | undefined => numberBefore?.text.replace(/\d+/, '');
  return styleOf(a) === styleOf(b) && !a.numberAfter === !b.numberAfter;
}

/** A grid that mixes cases, as an answer key may, can have a row of any. */
export function haveOneCase(a: Item, b: Item): boolean {
  return a.letterCase === b.letterCase || a.letterCase === 'mixed' || b.letterCase === 'mixed';
}

export function meanRandomness(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + item.randomness, 0) / items.length;
}

/** Parts the items into runs of lines that are `alike` their neighbours. Double spacing parts nothing. */
export function runsOf(items: readonly Item[], alike: (a: Item, b: Item) => boolean): Range[] {
  const isGap = (at: number, from: number): boolean =>
    items[at].isApart && (items.at(at + 1)?.isApart === false || (at - 1 > from && !items[at - 1].isApart));
  const runs: Range[] = [];
  for (let from = 0, to = 1; from < items.length; from = to++) {
    while (to < items.length && !isGap(to, from) && alike(items[to - 1], items[to])) to++;
    runs.push({ from, to });
  }
  return runs;
}
