/** Decides which line of a plain puzzle plays which part. */
import { gridTest, type GridTest } from '../../grid/grid-test';
import { commonWidth } from '../../grid/read-rows';
import { afterColumnNumbers, readSizeLine, type SizeLine } from '../../grid/size-line';
import { outlineList, type ListOutline } from '../../list/outline-list';
import { orSentences, withAmbiguousSentences } from '../../list/sentence-list';
import type { Line } from '../../text/lines';
import type { Span } from '../../text/span';
import { withEdgeRow } from './edge-rows';
import { findGrid } from './find-grid';
import { itemsOf, type FoundGrid, type Item } from './finding';
import { outlineHeading, type Heading } from './heading';
import { cutIntoRows, trimMargins } from './margins';
import type { PlainOutline } from './plain-outline';

/** Gives nothing if the lines hold no grid. `wordsMark` is the puzzle's `@words`. */
export function outlinePlain(
  text: string,
  lines: readonly Line[],
  wordsMark?: Span,
): PlainOutline | undefined {
  const marked = wordsMark ? lines.filter(({ start }) => start > wordsMark.start) : [];
  const items = itemsOf(text, lines.slice(0, lines.length - marked.length));
  const found = findGrid(text, items, wordsMark !== undefined);
  if (!found) return undefined;
  const outline = outlineAround(text, items, found, wordsMark && marked);
  const revised = withEdgeRow(outline);
  return revised ? outlineAround(text, items, revised, wordsMark && marked) : outline;
}

/** `marked` are the lines below `@words`, if the puzzle has it. */
function outlineAround(
  text: string,
  items: readonly Item[],
  found: FoundGrid,
  marked: readonly Line[] | undefined,
): PlainOutline {
  const gridItems = items.slice(found.from, found.to);
  const above = items.slice(0, found.from).map(({ line }) => line);
  const lastNumber = Number(gridItems.at(-1)?.shape?.numberBefore?.text);
  // A spreadsheet numbers its empty rows too.
  const end =
    found.ambiguity?.kind === 'second-grid' && found.ambiguity.at >= found.to
      ? found.ambiguity.at
      : items.length;
  const unread = items.slice(end).map(({ line }) => line);
  const below = items
    .slice(found.to, end)
    .map(({ line }) => line)
    .filter((line, index) => !lastNumber || readSizeLine(line)?.rows !== lastNumber + index + 1);
  const width = commonWidth(gridItems.map(({ shape }) => shape ?? { width: 0 }));
  const header = takeColumnNumbers(above, gridItems.length, width);
  const footer = below.length > 1 || below[0]?.text.length > 3 ? below.at(0) : undefined;
  if (footer && header.numbers > 1 && afterColumnNumbers(footer, width)) below.shift();
  const size = takeSize(above);
  const trimmed = trimMargins(gridItems, header.numbers);
  const rows = cutIntoRows(text, trimmed.rows, size);

  const linesBelow = [...header.beside, ...trimmed.beside, ...below, ...(marked ?? [])];
  const { title, list } = outlineText(text, above, linesBelow, gridTest(rows), marked !== undefined);
  const ambiguity = found.ambiguity ?? (trimmed.mayHaveHeader ? { kind: 'header' } : undefined);
  return {
    items,
    found: {
      from: found.from,
      to: found.to,
      ambiguity:
        marked && ambiguity?.kind !== 'second-grid' && ambiguity?.kind !== 'first-row'
          ? undefined
          : ambiguity,
    },
    title,
    size,
    rows,
    list: { ...list, asides: [...list.asides, ...unread] },
  };
}

/** The title and the list. A sentence is the list only when there is no other, on either side of the grid. */
function outlineText(
  text: string,
  above: readonly Line[],
  below: readonly Line[],
  isInGrid: GridTest,
  hasWordsMark: boolean,
): Heading {
  const listBelow = outlineList(text, below, isInGrid);
  const wordsBelow = orSentences(text, listBelow, isInGrid);
  const hasWordsBelow = wordsBelow.entries.length > 0;
  const { title, list: listAbove } = outlineHeading(text, above, isInGrid, hasWordsBelow || hasWordsMark);
  const wordsAbove = hasWordsBelow ? listAbove : orSentences(text, listAbove, isInGrid);
  const list = joinLists(wordsAbove, listAbove.entries.length > 0 ? listBelow : wordsBelow);
  return { title, list: withAmbiguousSentences(list, isInGrid) };
}

function joinLists(above: ListOutline, below: ListOutline): ListOutline {
  return {
    count: above.count ?? below.count,
    entries: above.entries.length > 0 ? [...above.entries, ...below.entries] : below.entries,
    asides: [...above.asides, ...below.asides],
    ambiguities: [...above.ambiguities, ...below.ambiguities],
    isLabelled: above.isLabelled || below.isLabelled,
  };
}

/** Removes the lines that number the columns: one, or two for tens and units. */
function takeColumnNumbers(above: Line[], rows: number, width: number): { numbers: number; beside: Line[] } {
  const line = above.at(-1);
  const size = line && readSizeLine(line);
  const isSize =
    size !== undefined &&
    (size.rows === rows || (size.columns !== undefined && !/^[01]\D+[12]$/.test(size.line.text)));
  const rest = line && !isSize ? afterColumnNumbers(line, width - 1) : undefined;
  if (!line || !rest || (size && size.columns === undefined && line.text.length < width))
    return { numbers: 0, beside: [] };
  above.pop();
  if (
    width > 9 &&
    /^[01\s][\d\s]*$/.test(above.at(-1)?.text ?? '') &&
    !readSizeLine(above[above.length - 1])?.columns &&
    Number(above.at(-1)?.text) !== rows
  )
    above.pop();
  const numbers = line.text.slice(0, rest.start - line.start).match(/\d+/g)?.length ?? 0;
  return { numbers, beside: /\p{L}/u.test(rest.text) ? [rest] : [] };
}

/** Removes the size line. One number is a size only just above the grid; elsewhere it counts words. */
function takeSize(above: Line[]): SizeLine | undefined {
  const at = above.findLastIndex((line, index) => {
    const size = readSizeLine(line);
    return size !== undefined && (size.columns !== undefined || index === above.length - 1);
  });
  const size = at < 0 ? undefined : readSizeLine(above.splice(at, 1)[0]);
  const first = size && size.columns === undefined && at > 0 ? readSizeLine(above[at - 1]) : undefined;
  if (!size || !first || first.columns !== undefined) return size;
  // Rows on one line, columns on the next.
  above.pop();
  return {
    line: { start: first.line.start, end: size.line.end, text: `${first.line.text} ${size.line.text}` },
    rows: first.rows,
    columns: size.rows,
  };
}
