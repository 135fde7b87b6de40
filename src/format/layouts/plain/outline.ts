/** Gives each line of a plain puzzle its part, once the grid is chosen. */
import { gridTest, holdsMost, type GridTest } from '../../grid/grid-test';
import { commonWidth } from '../../grid/read-rows';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import { NO_LIST, outlineList, type ListOutline } from '../../list/outline-list';
import { withSpareWords } from '../../list/spare-words';
import type { Line } from '../../text/lines';
import { choose, type Choice } from './choose';
import { frameOf, type Frame } from './margins';
import { reachOfGrid } from './propose';
import { readHeader, type SizeLine } from './numbers';
import { findTitle, titleText } from './title';

export interface PlainOutline extends Choice, Pick<Frame, 'rows' | 'mayHaveHeader'> {
  readonly size?: SizeLine;
  readonly title?: Line;
  /** What a `WRAP` or `NO_WRAP` line says. */
  readonly wraps?: boolean;
  readonly list: ListOutline;
  /** The start of what looks like another puzzle. Nothing is read from there on. */
  readonly secondGrid?: Line;
}

/** This many lines of one word each are a list, even if the grid has none of them. */
const SURELY_A_LIST = 3;

/** Gives nothing if the lines hold no grid. `isListed` is given if `@words` or counts show where the list is. */
export function outlinePlain(
  text: string,
  lines: readonly Line[],
  isListed?: (line: Line) => boolean,
): PlainOutline | undefined {
  const head = isListed ? lines.filter((line) => !isListed(line)) : lines.slice(0, reachOfGrid(lines));
  const tail = isListed ? lines.filter(isListed) : lines.slice(head.length);
  const choice = choose(text, head, isListed && tail);
  if (!choice) return undefined;
  const { reading, runnerUp } = choice;
  const { page } = reading;
  const { from, to, rows, beside, mayHaveHeader } = frameOf(page.items, reading);
  const counts = { rows: rows.length, columns: commonWidth(rows) };
  const { used } = readHeader(page, from, counts);
  const end = page.grids.find((grid) => grid.from >= to)?.from ?? Infinity;
  const [above, below, unread]: Line[][] = [[], [...beside], []];
  for (const [at, { kind, line }] of page.items.entries()) {
    if ((at < from || at >= to) && !used.includes(line))
      (kind === 'key' || at >= end ? unread : at < from ? above : below).push(line);
  }

  const isInGrid = gridTest(rows);
  const after = below.concat(isListed || end === Infinity ? tail : []);
  const wrapLine = findWrapLine(above, after, isInGrid, page.isMarked);
  const isText = (line: Line): boolean => line !== wrapLine;
  const { title, list } = outlineText(
    text,
    above.filter(isText),
    after.filter(isText),
    isInGrid,
    page.isMarked,
  );
  const words = list.entries.length;
  const { size, spare } = readHeader(page, from, { ...counts, words });
  // On a line of its own beside `rows columns`, a number counts the words even if it is wrong.
  const isCount =
    !list.count &&
    (Number(spare?.text) === words || (words > 0 && used.length === 2 && size?.line.text.includes(' ')));
  const asides = list.asides.concat(unread, spare && !isCount ? spare : []);
  return {
    reading,
    runnerUp,
    rows,
    mayHaveHeader,
    size,
    title,
    wraps: readWrapLine(wrapLine),
    secondGrid: page.items.at(end)?.line,
    list: { ...list, count: isCount ? spare : list.count, asides },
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

function outlineText(
  text: string,
  linesAbove: readonly Line[],
  linesBelow: readonly Line[],
  isInGrid: GridTest,
  isMarked: boolean,
): Pick<PlainOutline, 'title' | 'list'> {
  const below = outlineList(text, linesBelow, isInGrid, isMarked);
  const alone = withSpareWords(below, isInGrid);
  if (linesAbove.length === 0) return { list: alone };
  const hasListBelow = isMarked || alone.entries.length > 0;
  const title = findTitle(text, linesAbove, isInGrid, hasListBelow);
  const rest = linesAbove.filter((line) => line !== title);
  const read = outlineList(text, rest, isInGrid);
  // With a list below the grid, other text above it is a subtitle, unless it is clearly more of the list.
  const words = read.entries.filter((entry) => !/\s/.test(entry.text)).length;
  const isList =
    !hasListBelow ||
    holdsMost(isInGrid, read.entries) ||
    (read.isLabelled && read.entries.length > 1) ||
    Math.min(words, rest.length - read.asides.length) >= SURELY_A_LIST ||
    (words > 0 && read.entries.every((entry) => /^\p{Ll}\S*$/u.test(entry.text)));
  const above = isList ? read : { ...NO_LIST, asides: rest };
  const list = {
    count: above.count ?? below.count,
    entries: above.entries.concat(below.entries),
    asides: above.asides.concat(below.asides),
    ambiguities: above.ambiguities.concat(below.ambiguities),
    keyed: above.keyed.concat(below.keyed),
    isLabelled: above.isLabelled || below.isLabelled,
  };
  return { title: title && titleText(title), list: withSpareWords(list, isInGrid) };
}
