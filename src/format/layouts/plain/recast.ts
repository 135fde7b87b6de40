/** Other ways to see a puzzle's lines, for grids that are not written one full row to a line. */
import { letterSpans } from '../../grid/cell-spans';
import { alignedRows } from '../../grid/empty-cells';
import { gridTest } from '../../grid/grid-test';
import { forcedShape } from '../../grid/row-shape';
import { entriesOfOnlyLine } from '../../list/entries';
import { afterLabel } from '../../list/prose';
import { partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { classify, haveOneCase, isRowLike, runsOf, type Item } from './classify';

const LINES_ABOVE_GRID = 10;
const LONGEST_CUT_LINE = 10_000;
const INNERMOST_BRACKETS = /[[{][^[\]{}]+[\]}]/g;

type Cuts = Map<Item, Line[]>;

/** With each line that may hold several rows cut into them. */
export function cutRows(text: string, items: readonly Item[]): Item[] | undefined {
  const cuts = cutsBySize(text, items) ?? cutsByLook(text, items);
  if (cuts.size === 0) return undefined;
  return classify(
    text,
    items.flatMap((item) => cuts.get(item) ?? item.line),
  );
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
