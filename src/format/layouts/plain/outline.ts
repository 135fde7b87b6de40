/** Gives each line of a plain puzzle its part, once the grid is chosen. */
import { gridTest, type GridTest } from '../../grid/grid-test';
import { commonWidth } from '../../grid/read-rows';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import { outlineList, withSpareWords, type ListOutline } from '../../list/outline-list';
import { isKeyHeading } from '../../list/prose';
import type { Line } from '../../text/lines';
import { choose, type Choice } from './choose';
import { classify, type Item } from './classify';
import { outlineHeading } from './heading';
import { afterColumnNumbers, withCountInSize, type SizeLine } from './numbers';
import { otherGrid } from './other-grids';

export interface PlainOutline extends Choice {
  /** The lines that the readings count in. */
  readonly items: readonly Item[];
  readonly isMarked: boolean;
  readonly size?: SizeLine;
  readonly title?: Line;
  /** What a `WRAP` or `NO_WRAP` line says. */
  readonly wraps?: boolean;
  readonly list: ListOutline;
  /** The start of what looks like another puzzle. Nothing is read from there on. */
  readonly secondGrid?: Line;
}

/** Gives nothing if the lines hold no grid. `listFrom` is the offset of the puzzle's `@words`. */
export function outlinePlain(
  text: string,
  lines: readonly Line[],
  listFrom?: number,
): PlainOutline | undefined {
  const marked = listFrom === undefined ? undefined : lines.filter(({ start }) => start > listFrom);
  const items = classify(text, lines.slice(0, lines.length - (marked?.length ?? 0)));
  const choice = choose(text, { items, marked });
  if (!choice) return undefined;
  const { from, to, rows, header, columnNumbers, beside } = choice.reading;
  const isInGrid = gridTest(rows);

  const unread = new Set<Line>();
  const skip = (start: number, end?: number): void => {
    for (const { line } of items.slice(start, end)) if (!header.used.includes(line)) unread.add(line);
  };
  let secondGrid: Line | undefined;
  for (const run of choice.runs.filter((other) => other.from >= to || other.to <= from)) {
    const kind = otherGrid(items.slice(run.from, run.to), rows, isInGrid);
    const heading = items
      .slice(0, run.from)
      .findLastIndex(({ line }, at) => at >= Math.max(to, run.from - 2) && isKeyHeading(line));
    if (kind && heading >= 0) skip(heading, run.to);
    else if (kind === 'key') skip(run.from, run.to);
    else if (kind && run.from >= to && !secondGrid) {
      secondGrid = items[run.from].line;
      skip(run.from);
    }
  }
  const linesOf = (part: readonly Item[]): Line[] =>
    part.map(({ line }) => line).filter((line) => !unread.has(line) && !header.used.includes(line));
  const above = linesOf(items.slice(0, from - columnNumbers.lines));
  const below = withoutMargins(linesOf(items.slice(to)), items[to - 1], choice).concat(marked ?? []);
  const wrapLine = findWrapLine(above, below, isInGrid, marked !== undefined);
  const isText = (line: Line): boolean => line !== wrapLine;

  const after = [...columnNumbers.beside, ...beside].concat(below.filter(isText));
  const { title, list } = outlineText(text, above.filter(isText), after, isInGrid, marked !== undefined);
  const { size, spare } = withCountInSize(header, rows, list.entries.length);
  const isCount =
    spare &&
    !list.count &&
    (Number(spare.text) === list.entries.length ||
      (list.entries.length > 0 && header.used.length === 2 && header.size?.line.text.includes(' ')));
  return {
    ...choice,
    size,
    items,
    isMarked: marked !== undefined,
    title,
    wraps: readWrapLine(wrapLine),
    secondGrid,
    list: {
      ...list,
      count: isCount ? spare : list.count,
      asides: list.asides.concat([...unread], spare && !isCount ? [spare] : []),
    },
  };
}

/** `WRAP` may be a word or a title too, so it must stand where neither would. */
function findWrapLine(
  above: readonly Line[],
  below: readonly Line[],
  isInGrid: GridTest,
  isMarked: boolean,
): Line | undefined {
  const numberOn = (line?: Line): number => Number(line && numbersOn(line)?.[0].text);
  const [first, last] = [below.at(0), below.at(-1)];
  const isNoWord = (line?: Line): boolean =>
    line !== undefined && /^[^a-z]+$/.test(line.text) && !isInGrid(line.text);
  if (readWrapLine(first) !== undefined && (numberOn(below.at(1)) >= 0 || (!isMarked && isNoWord(first))))
    return first;
  if (readWrapLine(last) !== undefined && numberOn(first) === below.length - 2) return last;
  return above.find((line) => readWrapLine(line) !== undefined && numberOn(first) >= 0 && isNoWord(line));
}

/** A spreadsheet numbers its empty rows too, and the numbers of the columns may be repeated under the grid. */
function withoutMargins(lines: readonly Line[], lastRow: Item, { reading }: Choice): readonly Line[] {
  const lastNumber = Number(lastRow.numberBefore?.text);
  const below = lastNumber
    ? lines.filter((line, at) => Number(numbersOn(line)?.[0].text) !== lastNumber + at + 1)
    : lines;
  const mayBeFooter = reading.columnNumbers.count > 1 && (below.length > 1 || below[0]?.text.length > 3);
  return mayBeFooter && afterColumnNumbers(below[0], commonWidth(reading.rows)) ? below.slice(1) : below;
}

function outlineText(
  text: string,
  linesAbove: readonly Line[],
  linesBelow: readonly Line[],
  isInGrid: GridTest,
  isMarked: boolean,
): Pick<PlainOutline, 'title' | 'list'> {
  const below = outlineList(text, linesBelow, isInGrid);
  const hasListBelow = isMarked || withSpareWords(below, isInGrid).entries.length > 0;
  const { title, list: above } = outlineHeading(text, linesAbove, isInGrid, hasListBelow);
  const list = {
    count: above.count ?? below.count,
    entries: above.entries.concat(below.entries),
    asides: above.asides.concat(below.asides),
    ambiguities: above.ambiguities.concat(below.ambiguities),
    keyed: above.keyed.concat(below.keyed),
    isLabelled: above.isLabelled || below.isLabelled,
  };
  return { title, list: withSpareWords(list, isInGrid) };
}
