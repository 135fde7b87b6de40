/** The first step of reading a plain puzzle: what each line could be, by its own look. */
import { CELL_MARK, forcedShape, rowShape, type RowShape } from '../../grid/row-shape';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import { isBareLabel, namesList } from '../../list/prose';
import { areApart, caseOf, isBorder, type LetterCase } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { randomness } from './spelling';

/** A line that is more than a border, and how it would read as a row. */
export interface Item extends RowShape {
  /** `text` is a row only by a typo, and `label` never is. */
  readonly kind: 'separated' | 'packed' | 'numbers' | 'label' | 'text';
  readonly letterCase: LetterCase;
  /** From 0, if it is spelt like a word, to 1. */
  readonly randomness: number;
  /** A blank line or a border is above it. */
  isApart: boolean;
}

/** Items from `from` up to, but not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const HUGE_SIDE = 250;
const ONLY_MARKS = new RegExp(`^(${CELL_MARK})(?:[\\s,;]*\\1)*$`);

export function classify(text: string, lines: readonly Line[]): Item[] {
  const all = lines.map((line, index) => itemOf(text, line, lines.at(index + 1)));
  adoptEmptyRows(lines, all);
  const items = all.filter((item) => item !== undefined);
  for (const [index, item] of items.entries()) {
    item.isApart = index === 0 || areApart(text, items[index - 1].line, item.line);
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

function asItem(shape: RowShape, kind: Item['kind']): Item {
  const { line, cells, packed, width, isSeparated, numberBefore, numberAfter, beside } = shape;
  return {
    line,
    cells,
    packed,
    width,
    isSeparated,
    numberBefore,
    numberAfter,
    beside,
    kind,
    letterCase: caseOf(packed),
    randomness: randomness(packed),
    isApart: false,
  };
}

/** A line of marks draws a border, unless it is as wide as the row next to it and the grid's empty cells have that mark. */
function adoptEmptyRows(lines: readonly Line[], items: (Item | undefined)[]): void {
  const marks = new Map([['.', true]]);
  const isCellMark = (mark: string): boolean => {
    const usesMark = (item?: Item): boolean =>
      item !== undefined && isRowLike(item) && item.packed.includes(mark);
    if (!marks.has(mark)) marks.set(mark, items.filter(usesMark).length > 1);
    return marks.get(mark) === true;
  };
  const adopt = (index: number, row: Item | undefined): void => {
    const mark = row && isRowLike(row) ? ONLY_MARKS.exec(lines[index].text)?.[1] : undefined;
    if (!row || !mark) return;
    const shape = { ...forcedShape(lines[index]), isSeparated: row.isSeparated };
    if (shape.width === row.width && isCellMark(mark))
      items[index] = { ...asItem(shape, row.kind), letterCase: row.letterCase };
  };
  for (let index = 1; index < lines.length; index++) adopt(index, items[index - 1]);
  for (let index = lines.length - 2; index >= 0; index--) adopt(index, items[index + 1]);
}

/** No list or title has hundreds of lines of hundreds of letters, so nothing else need be weighed against these. */
export function isHugeGrid(items: readonly Item[], { from, to }: Range): boolean {
  return to - from >= HUGE_SIDE && items[from].width >= HUGE_SIDE && isRowLike(items[from]);
}

export function isRowLike({ kind }: Item): boolean {
  return kind === 'separated' || kind === 'packed';
}

/** Whether two lines are written as rows of one grid are, whatever their widths. */
export function isWrittenAlike(a: Item, b: Item): boolean {
  return a.kind === b.kind && (a.isSeparated || (haveOneCase(a, b) && numberingOf(a) === numberingOf(b)));
}

/** Where the line is numbered, and how: `1.` starts a word more often than a row. */
export function numberingOf({ numberBefore, numberAfter }: Item): string {
  return `${numberBefore?.text.replace(/\d+/, '1') ?? ''} ${numberAfter ? '1' : ''}`;
}

/** A grid that mixes cases, as an answer key may, can have a row of any. */
export function haveOneCase(a: Item, b: Item): boolean {
  return a.letterCase === b.letterCase || a.letterCase === 'mixed' || b.letterCase === 'mixed';
}

/** The runs of touching lines that are all `alike` their neighbours. */
export function runsOf(items: readonly Item[], alike: (a: Item, b: Item) => boolean): Range[] {
  const runs: Range[] = [];
  for (let from = 0, to = 1; from < items.length; from = to++) {
    if (!isRowLike(items[from])) continue;
    while (to < items.length && !items[to].isApart && isRowLike(items[to]) && alike(items[to - 1], items[to]))
      to++;
    runs.push({ from, to });
  }
  return runs;
}
