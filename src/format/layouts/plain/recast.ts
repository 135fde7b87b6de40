/** Other ways to see a puzzle's lines, for grids that are not written one full row to a line. */
import { letterSpans } from '../../grid/cell-spans';
import { alignedRows } from '../../grid/empty-cells';
import { gridTest } from '../../grid/grid-test';
import { forcedShape } from '../../grid/row-shape';
import { entriesOfOnlyLine } from '../../list/entries';
import { afterLabel } from '../../list/prose';
import { partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { classify, haveOneCase, runsOf, type Item } from './classify';

const LINES_ABOVE_GRID = 10;
const LONGEST_CUT_LINE = 10_000;
const INNERMOST_BRACKETS = /[[{][^[\]{}]+[\]}]/g;

/** With each line that may hold several rows cut into them. */
export function cutRows(text: string, items: readonly Item[]): Item[] | undefined {
  const sizeAt = items.findIndex((item, at) => item.kind === 'numbers' && items[at + 1]?.kind !== 'numbers');
  const numbers = items.slice(Math.max(0, sizeAt - 1), sizeAt + 1).flatMap((item) => item.numbers ?? []);
  const [height = 0, width = height] = numbers.slice(-2).map((number) => Number(number.text));
  const cuts = new Map<Item, Line[]>();
  let rows = 0;
  for (let at = sizeAt + 1; rows < height && at < items.length; at++) {
    const cut = items[at].width % width === 0 ? cutEvery(text, items[at], width) : [];
    rows = cut.length > 0 ? rows + cut.length : Infinity;
    cuts.set(items[at], cut);
  }
  if (rows !== height || cuts.size === height) cuts.clear();
  for (const [at, item] of cuts.size > 0 ? [] : items.slice(0, LINES_ABOVE_GRID).entries()) {
    const cut = item.width >= 12 && item.width < LONGEST_CUT_LINE ? rowsOn(text, item, items.at(at + 1)) : [];
    const packed = cut.map((row) => forcedShape(row).packed);
    if (cut.length > 2 && packed.every((row) => row.length === packed[0].length && /^\p{L}{4,}$/u.test(row)))
      cuts.set(item, cut);
  }
  return cuts.size > 0
    ? classify(
        text,
        items.flatMap((item) => cuts.get(item) ?? [item.line]),
      )
    : undefined;
}

/** Without a size to go by: runs of letters, lists in code, or a square that holds more of the next line's words than one row does. */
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
      if (lines.length < 3 || lines.filter(hasGap).length < 2) continue;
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
