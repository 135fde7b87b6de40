/** The second step: a bounded number of readings, each a choice of lines for the grid. */
import { alignedRows, withMarkedCells } from '../../grid/empty-cells';
import { gridTest, holdsMost } from '../../grid/grid-test';
import { commonWidth, type Row } from '../../grid/read-rows';
import { forcedShape, rowShape } from '../../grid/row-shape';
import { numbersOn } from '../../grid/size-line';
import { entriesOfOnlyLine } from '../../list/entries';
import { afterLabel } from '../../list/prose';
import { partOf } from '../../text/line-shapes';
import {
  haveOneCase,
  isHugeGrid,
  isRowLike,
  isWrittenAlike,
  numberingOf,
  runsOf,
  type Item,
  type Range,
} from './classify';
import { cutIntoRows, trimMargins, type Margins } from './margins';
import { columnNumbers, readHeader, type ColumnNumbers, type Header } from './numbers';
import { isKeyFor } from './other-grids';

export interface Reading extends Range, Margins {
  /** How the lines became rows. */
  readonly form: 'rows' | 'aligned' | 'cut';
  /** A line that is written as the grid's rows are. */
  readonly model: Item;
  readonly columnNumbers: ColumnNumbers;
  readonly header: Header;
}

/** Each reading costs a pass over its lines, so a file of very many gets few. */
const BOUNDS = { usual: { seeds: 6, edges: 3 }, huge: { seeds: 2, edges: 1 }, hugeFrom: 10_000 };
/** A typo spoils one line, or two if it breaks a row in half. */
const MOST_ODD_LINES = 2;
const FAR_SMALLER = 8;
const LINES_ABOVE_GRID = 10;
const LONGEST_CUT_LINE = 10_000;
const INNERMOST_BRACKETS = /[[{][^[\]{}]+[\]}]/g;

export function propose(text: string, items: readonly Item[]): Reading[] {
  const bounds = items.length < BOUNDS.hugeFrom ? BOUNDS.usual : BOUNDS.huge;
  const readings = new Map<string, Reading>();
  const add = (from: number, to: number, model: Item): void => {
    const key = `${from} ${to} ${model.kind} ${model.letterCase} ${model.width} ${numberingOf(model)}`;
    if (from < to && !readings.has(key)) readings.set(key, readingOf(text, items, { from, to }, model));
  };
  const claims = items
    .filter(({ kind }) => kind === 'numbers')
    .slice(0, 3)
    .flatMap(({ line }) => numbersOn(line) ?? [])
    .map((number) => Number(number.text));

  const seeds = largest(items, runsOf(items, isSameRow), bounds.seeds);
  const huge = seeds.filter((seed) => isHugeGrid(items, seed));
  for (const seed of huge.length > 0 ? huge : seeds) {
    const model = items[seed.from];
    // A title may be as long as a row.
    const belowTitle =
      model.randomness === 0 && !model.isSeparated && seed.to - seed.from > 2 ? [seed.from + 1] : [];
    const tops = [...fewOf(edgesFrom(items, seed, -1), bounds.edges), ...belowTitle];
    const bottoms = fewOf(edgesFrom(items, seed, 1), bounds.edges);
    const [highest, lowest] = [Math.min(...tops), Math.max(...bottoms)];
    for (const from of tops) for (const to of bottoms) add(from, to, model);
    for (const rows of claims) {
      for (const from of tops) if (from + rows <= lowest) add(from, from + rows, model);
      for (const to of bottoms) if (to - rows >= highest) add(to - rows, to, model);
    }
    for (const whole of [seed, { from: seed.from, to: bottoms[Math.min(1, bottoms.length - 1)] }]) {
      const { from, to } = withoutWordRows(items, whole);
      add(from, to, model);
    }
  }
  if (huge.length > 0) return [...readings.values()];
  // The rows of a shape have many widths.
  for (const { from, to } of largest(items, runsOf(items, haveOneCase), bounds.edges)) {
    const model = items.slice(from, to).reduce((widest, item) => (item.width > widest.width ? item : widest));
    const isUnlike = (item: Item): boolean => item.kind !== model.kind && item.width > 1;
    const first = isUnlike(items[from]) ? from + 1 : from;
    const list = items.slice(first, to).findIndex(isUnlike);
    add(first, list < 0 ? to : first + list, model);
  }
  return [...readings.values(), ...cutReadings(text, items)];
}

function isSameRow(a: Item, b: Item): boolean {
  return a.width === b.width && isWrittenAlike(a, b);
}

/** The first run is kept too: a small grid may stand above a long list. */
function largest(items: readonly Item[], runs: readonly Range[], most: number): Range[] {
  const size = ({ from, to }: Range): number =>
    (to - from) * items[from].width * (items[from].isSeparated ? 4 : 1);
  // A block of separated letters is no list, so a far smaller run can't be the grid in its place.
  const blocks = runs.filter(({ from, to }) => to - from > 2 && items[from].isSeparated);
  const least = blocks.reduce((most, run) => Math.max(most, size(run)), 0) / FAR_SMALLER;
  const others = runs
    .slice(1)
    .filter((run) => size(run) >= least || items[run.from].isSeparated)
    .sort((a, b) => size(b) - size(a));
  return [...runs.slice(0, 1), ...others.slice(0, most - 1)];
}

function fewOf(edges: readonly number[], most: number): readonly number[] {
  return edges.length > 2 * most + 1 ? [...edges.slice(0, most), ...edges.slice(-most - 1)] : edges;
}

/** Walks up or down from a run of rows, and gives each place where the grid could end. */
function edgesFrom(items: readonly Item[], seed: Range, step: 1 | -1): number[] {
  const model = items[seed.from];
  const edges = [step > 0 ? seed.to : seed.from];
  let odd = 0;
  let wasApart = false;
  for (let at = step > 0 ? seed.to : seed.from - 1; at >= 0 && at < items.length; at += step) {
    const item = items[at];
    const isApart = items[step > 0 ? at : at + 1].isApart;
    const fits = item.kind === model.kind && (item.width === model.width || (model.isSeparated && !isApart));
    // A line is a row by its place only if it touches a row on each side, or no row touches another.
    if (odd > 0 && (isApart || wasApart) && seed.to - seed.from > 1) break;
    wasApart = isApart;
    odd = fits ? 0 : odd + 1;
    if (item.kind === 'label' || odd > MOST_ODD_LINES) break;
    if (isApart && edges.length === 1 && meetsKey(items, seed, step)) break;
    const next = at + step >= 0 ? items.at(at + step) : undefined;
    const runsOn =
      fits && !isApart && next && !items[Math.max(at, at + step)].isApart && isSameRow(item, next);
    const isProse =
      !isRowLike(item) &&
      (isApart || (Math.abs(item.width - model.width) > 2 && item.width !== 2 * model.width));
    if (!runsOn && !isProse) edges.push(step > 0 ? at + 1 : at);
  }
  return edges;
}

/** Whether a run of rows and as many lines next to it are a grid and its answer key, either way round. */
function meetsKey(items: readonly Item[], { from, to }: Range, step: 1 | -1): boolean {
  const own = items.slice(from, to);
  const other =
    step > 0 ? items.slice(to, to + own.length) : items.slice(Math.max(0, from - own.length), from);
  return (
    other.length > 2 && !isHugeGrid(items, { from, to }) && (isKeyFor(own, other) || isKeyFor(other, own))
  );
}

/** Words as long as a row look like more rows. That they are in the other rows is seldom chance. */
function withoutWordRows(items: readonly Item[], whole: Range): Range {
  let { from, to } = whole;
  const { width, isSeparated } = items[from];
  if (isSeparated || width < 4 || width > 30 || to - from > 60) return whole;
  if (new Set(items.slice(from, to).flatMap(({ packed }) => Array.from(packed))).size < 8) return whole;
  const isWord = (at: number, others: readonly Item[]): boolean =>
    others.length > 1 && items[at].randomness < 1 && holdsMost(gridTest(others), [items[at].cells]);
  while (isWord(to - 1, items.slice(from, to - 1))) to--;
  while (isWord(from, items.slice(from + 1, to))) from++;
  return { from, to };
}

function readingOf(text: string, items: readonly Item[], range: Range, model: Item): Reading {
  const lines = items.slice(range.from, range.to);
  const numbered = columnNumbers(items, range.from, lines.length, commonWidth(lines));
  const margins = trimMargins(lines, numbered.count);
  const aligned = alignedRows(text, lines);
  const rows: readonly Row[] =
    aligned ?? (lines.length > 1 || model.isSeparated ? withMarkedCells(margins.rows) : margins.rows);
  const header = readHeader(items, range.from - numbered.lines, rows.length, commonWidth(rows));
  return {
    ...range,
    ...margins,
    rows,
    form: aligned ? 'aligned' : 'rows',
    model,
    columnNumbers: numbered,
    header,
  };
}

/** A line may hold several rows: under a size line, as even runs of letters with gaps between them, or as lists in code. */
function cutReadings(text: string, items: readonly Item[]): Reading[] {
  const belowSize = items.findIndex(
    (item, at) => at > 0 && items[at - 1].kind === 'numbers' && item.kind !== 'numbers',
  );
  const claimed = readHeader(items, belowSize, 0, 0).size;
  if (claimed) return cutReading(text, items, belowSize, claimed.rows, claimed.columns ?? claimed.rows);
  return items.slice(0, LINES_ABOVE_GRID).flatMap((item, at) => {
    const rows = item.width < LONGEST_CUT_LINE ? rowsOn(item) : [];
    const areEven = rows.every(
      ({ packed }) => packed.length === rows[0].packed.length && /^\p{L}{4,}$/u.test(packed),
    );
    return rows.length > 2 && areEven ? [asCutReading(items, { from: at, to: at + 1 }, rows)] : [];
  });
}

function rowsOn({ kind, line }: Item): Row[] {
  if (kind === 'text') return entriesOfOnlyLine(afterLabel(line)).map(forcedShape);
  return Array.from(line.text.matchAll(INNERMOST_BRACKETS)).flatMap(
    ({ 0: list, index }) => rowShape(partOf(line, index, index + list.length)) ?? [],
  );
}

function cutReading(
  text: string,
  items: readonly Item[],
  from: number,
  height: number,
  width: number,
): Reading[] {
  const rows: Row[] = [];
  let to = from;
  for (; rows.length < height && to < items.length; to++) {
    const cut = cutIntoRows(text, items[to], width);
    if (cut.length === 0) return [];
    for (const row of cut) rows.push(row);
  }
  return rows.length === height && height > to - from ? [asCutReading(items, { from, to }, rows)] : [];
}

function asCutReading(items: readonly Item[], { from, to }: Range, rows: readonly Row[]): Reading {
  const header = readHeader(items, from, rows.length, rows[0].width);
  const columnNumbers = { lines: 0, count: 0, beside: [] };
  return {
    from,
    to,
    rows,
    beside: [],
    mayHaveHeader: false,
    form: 'cut',
    model: items[from],
    columnNumbers,
    header,
  };
}
