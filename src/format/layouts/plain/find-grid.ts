/** Settles which lines are the grid: by a size line, by separated letters, or by the rectangles of packed rows. */
import { gridTest } from '../../grid/grid-test';
import { caseOf } from '../../text/line-shapes';
import { blocksOf } from './blocks';
import { findPacked } from './find-packed';
import { findSeparated } from './find-separated';
import { heightOf, isPronounceable, shapesIn, type FoundGrid, type Item, type Stretch } from './finding';
import { afterColumnNumbers, readSizeLine } from '../../grid/size-line';

/** A size line comes first, or under a few lines of heading. */
const LINES_ABOVE_SIZE = 6;

/** `listIsElsewhere` says that `@words` has set the list apart, so none of it is among these items. */
export function findGrid(
  text: string,
  items: readonly Item[],
  listIsElsewhere: boolean,
): FoundGrid | undefined {
  const separated = findSeparated(items);
  if (separated && heightOf(separated) > 1) return separated;
  const sized = separated || listIsElsewhere ? undefined : findSized(items);
  if (sized) return sized;
  const others = separated
    ? items.map((item) => (item.shape?.isSeparated ? { ...item, shape: undefined } : item))
    : items;
  const packed = findPacked(text, others, listIsElsewhere);
  if (!separated || !packed) return separated ?? packed;

  // One separated line is the grid, unless it is a spaced-out title or row of a packed one that has its own words.
  const isInside = packed.from < separated.from && separated.to < packed.to;
  const hasOwnWords = listIsElsewhere || packed.to < items.length;
  const rows = shapesIn(items, packed).map(({ cells }) => cells);
  const isPacked = heightOf(packed) > 2 && hasOwnWords && !gridTest(shapesIn(items, separated))(rows);
  return isInside || isPacked ? packed : separated;
}

/** The rows that a size line claims, if the lines below it bear that out. */
function findSized(items: readonly Item[]): Stretch | undefined {
  const at = items.slice(0, LINES_ABOVE_SIZE).findIndex(({ line }) => readSizeLine(line));
  const size = at < 0 ? undefined : readSizeLine(items[at].line);
  if (!size) return undefined;
  const header = items.at(at + 1);
  const hasHeader = header && !header.shape && afterColumnNumbers(header.line, size.columns ?? size.rows);
  const from = hasHeader ? at + 2 : at + 1;
  const claimed = { from, to: from + size.rows };
  const rows = shapesIn(items, claimed);
  if (rows.length === 0 || rows.length < size.rows) return undefined;
  const width = size.columns ?? (rows.some((row) => row.width === size.rows) ? size.rows : rows[0].width);
  const even = rows.filter((row) => row.width === width);
  if (rows.length - even.length > Math.max(1, rows.length / 5) || even.length === 0) return undefined;
  // A lone number may as well count the words of a list that comes first.
  if (
    size.columns === undefined &&
    width !== size.rows &&
    blocksOf(items.slice(claimed.to)).some(({ cells }) => cells > rows.length * width)
  )
    return undefined;

  const last = rows[rows.length - 1];
  const isInGrid = gridTest(even.filter((row) => row !== last));
  const startsList = rows.length > 1 && items[claimed.to - 1].isApart && !items[claimed.from + 1].isApart;
  const changesCase = caseOf(last.packed) !== caseOf(rows[0].packed) && caseOf(rows[0].packed) !== 'mixed';
  if (last.width !== width && (startsList || changesCase || isInGrid([last.cells]))) return undefined;
  return { from: claimed.from, to: endOfUnclaimedRows(items, claimed, width) };
}

/** More rows than were claimed show as lines like the others, which are no words of the grid, before the list starts. */
function endOfUnclaimedRows(items: readonly Item[], claimed: Stretch, width: number): number {
  const letterCase = caseOf(items[claimed.from].line.text);
  let to = claimed.to;
  while (
    to < items.length &&
    !items[to].isApart &&
    items[to].shape?.width === width &&
    caseOf(items[to].line.text) === letterCase
  )
    to++;
  const extra = items.slice(claimed.to, to).map(({ line }) => line);
  const isInGrid = gridTest(shapesIn(items, claimed));
  if (extra.length === 0 || extra.some((line) => isInGrid([line]))) return claimed.to;
  const next = items.at(to);
  const listStarts = next && (next.isApart || !next.shape || caseOf(next.line.text) !== letterCase);
  return listStarts ||
    extra.every(({ text }) => !isPronounceable(text) && text.length > 4 && /^[A-Za-z]+$/.test(text))
    ? to
    : claimed.to;
}
