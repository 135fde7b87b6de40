/** Takes a second look at the lines next to a grid, once the list is known: a row must not pass for a title or a word. */
import { gainsWord, gridTest } from '../../grid/grid-test';
import type { RowShape } from '../../grid/row-shape';
import { namesList } from '../../list/prose';
import { caseOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { heightOf, isPronounceable, type FoundGrid, type Item } from './finding';
import type { PlainOutline } from './plain-outline';

/** The grid with one more row, or with an ambiguity about one. Gives nothing if it stands as it was found. */
export function withEdgeRow(outline: PlainOutline): FoundGrid | undefined {
  const { found, rows } = outline;
  if (rows.length < 2 || rows.length !== heightOf(found) || found.ambiguity?.kind === 'second-grid')
    return undefined;
  if (outline.size?.rows === rows.length) return undefined;
  return withRowAbove(outline) ?? withRowBelow(outline);
}

function withRowAbove(outline: PlainOutline): FoundGrid | undefined {
  const { items, found, rows, list } = outline;
  const { from, to, ambiguity } = found;
  const { shape: top, isApart } = items[from];
  if (from === 0 || !top || ambiguity?.kind === 'broken-row') return undefined;
  const item = items[from - 1];
  const shape = shapeLike(item, top);
  if (!shape) return undefined;
  const isAsWide = shape.width === top.width;
  const isListed = isEntry(outline, item.line);
  if ((!isAsWide && (isApart || isListed)) || gridTest(rows)([shape.cells])) return undefined;

  const taller = { from: from - 1, to };
  if (gainsWord(rows, [shape, ...rows], otherWords(list.entries, item.line))) return taller;
  if (!isAsWide) return undefined;
  const isAlike = shape.isSeparated === top.isSeparated;
  const followsWord = from > 1 && shapeLike(items[from - 2], top) !== undefined;
  const mayBeWord = followsWord && isPronounceable(shape.packed);
  // Where every row stands apart, a blank line parts nothing.
  if (isAlike && items[from + 1].isApart && !mayBeWord) return taller;
  // A listed word that is missing gets its own warning.
  if (ambiguity || isListed || (isApart && !isAlike)) return undefined;
  return { from, to, ambiguity: { kind: 'first-row' } };
}

function withRowBelow(outline: PlainOutline): FoundGrid | undefined {
  const { items, found, rows, list } = outline;
  const { from, to, ambiguity } = found;
  const item = items.at(to);
  const bottom = items[to - 1].shape;
  const shape = item && bottom && shapeLike(item, bottom);
  const next = items.at(to + 1);
  // Only a line that stands apart from the list is in question.
  if (!shape || shape.width !== bottom.width || next?.isApart === false) return undefined;
  const words = otherWords(list.entries, item.line);
  if (words.length === 0 || gridTest(rows)([shape.cells])) return undefined;

  const taller = { from, to: to + 1 };
  if (gainsWord(rows, [...rows, shape], words)) return taller;
  const isSpacedLikeList = next?.shape !== undefined && items.at(to + 2)?.isApart !== false;
  const isLikeList = isSpacedLikeList && caseOf(next.line.text) === caseOf(shape.packed);
  if (ambiguity || isLikeList || shape.isSeparated !== bottom.isSeparated) return undefined;
  return { from, to, ambiguity: { kind: 'extent', other: taller } };
}

/** The line as a row, if it is written as this row is. */
function shapeLike({ line, shape }: Item, row: RowShape): RowShape | undefined {
  if (!shape || shape.beside || !shape.numberBefore !== !row.numberBefore) return undefined;
  return caseOf(shape.packed) === caseOf(row.packed) && !namesList(line) ? shape : undefined;
}

function isOn(line: Line, entry: Line): boolean {
  return entry.start >= line.start && entry.start < line.end;
}

function isEntry({ list }: PlainOutline, line: Line): boolean {
  return list.entries.some((entry) => isOn(line, entry));
}

/** Without the line itself, however often it is listed. */
function otherWords(entries: readonly Line[], line: Line): readonly Line[] {
  const own = entries.find((entry) => isOn(line, entry));
  return own ? entries.filter(({ text }) => text !== own.text) : entries;
}
