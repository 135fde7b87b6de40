/** The second step: a bounded number of readings, each a choice of lines for the grid. */
import type { Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import { isRowLike, isSameRow, isWrittenAlike, runsOf, type Item, type Range } from './classify';
import { findWords, type FoundWord } from './found-words';
import { sortGrids } from './other-grids';

/** The lines of one puzzle, and what is known of them before any reading is scored. */
export interface Page {
  readonly items: readonly Item[];
  /** The puzzle has `@words`, so its list is not among the items. */
  readonly isMarked: boolean;
  readonly words: readonly FoundWord[];
  /** The blocks that are surely grids. */
  readonly grids: readonly Range[];
  /** The first lines that hold only numbers. */
  readonly numbered: readonly number[];
  readonly proposals: readonly Proposal[];
}

/** Readings whose rows are written as `model` is. */
export interface Proposal {
  readonly model: Item;
  readonly ranges: readonly Range[];
}

/** Each seed costs a pass over the lines around it, so a file of very many gets few. */
const SEEDS = { usual: 6, few: 2, fewFrom: 10_000 };
/** A grid may end at so many changes of width from its seed, or of style. A typo makes two changes. */
const EDGES = { ofWidth: 5, ofStyle: 4 };
const FAR_SMALLER = 8;
const MOST_NUMBER_LINES = 6;
/** No list or title has so many lines of so many letters. */
const HUGE_SIDE = 150;
const LINES_AFTER_HUGE = 10;

/** How many lines need be classified. Those far below the last row of a huge grid can only be its list. */
export function reachOfGrid(lines: readonly Line[]): number {
  const wide = lines.filter(
    ({ text }) => text.length >= HUGE_SIDE && !/[\s,;|]/.test(text.slice(0, HUGE_SIDE)),
  );
  return wide.length < HUGE_SIDE ? lines.length : lines.lastIndexOf(wide[wide.length - 1]) + LINES_AFTER_HUGE;
}

export function propose(items: readonly Item[], marked: readonly Line[] | undefined): Page | undefined {
  const evenRuns = runsOf(items, isSameRow);
  const likeliest = largest(items, evenRuns, 1).at(0);
  if (!likeliest) return undefined;
  const likelyRows = items.slice(likeliest.from, likeliest.to);
  const { width, isSeparated } = likelyRows[0];
  const isClear = (isSeparated && evenRuns.length === 1) || Math.min(likelyRows.length, width) >= HUGE_SIDE;
  // These two mark the items that are words, and then those that are keys. What follows reads both marks.
  const words = isClear ? [] : findWords(items, marked ?? [], likelyRows);
  const grids = evenRuns.length > 1 ? sortGrids(items, words) : [];

  // Words as long as a row look like more rows, but for being in the grid.
  const runs = runsOf(items, (a, b) => isSameRow(a, b) && a.heldBy === b.heldBy);
  const blocks = runsOf(items, (a, b) => isWrittenAlike(a, b) || (a.kind !== b.kind && isLone(a, b)));
  const seeds = largest(items, runs, items.length < SEEDS.fewFrom ? SEEDS.usual : SEEDS.few);
  // A small grid may stand above a long list.
  const first = runs.find(({ from }) => isRowLike(items[from]));
  if (first && !seeds.includes(first)) seeds.push(first);
  const numbered = items
    .map((_, at) => at)
    .filter((at) => items[at].numbers)
    .slice(0, MOST_NUMBER_LINES);
  const heights = numbered.flatMap((at) => items[at].numbers ?? []).map(({ text }) => Number(text));
  const proposals = seeds.map((seed) => {
    const near = around(runs, seed, EDGES.ofWidth).concat(around(blocks, seed, EDGES.ofStyle));
    return {
      model: items[seed.from],
      ranges: rangesAround(seed, near, heights).filter(({ to }) => to <= items.length),
    };
  });
  return { items, isMarked: marked !== undefined, words, grids, numbered, proposals };
}

/** From the top of any run that is near the seed to the bottom of any, or as high as a size line claims. */
function rangesAround(seed: Range, near: readonly Range[], heights: readonly number[]): Range[] {
  // A title may be as long as a row.
  const tops = new Set(near.map(({ from }) => Math.min(from, seed.from))).add(seed.from + 1);
  const bottoms = new Set(near.map(({ to }) => Math.max(to, seed.to)));
  const ranges: Range[] = [];
  for (const from of tops) for (const to of bottoms) ranges.push({ from, to });
  for (const height of heights) {
    for (const from of tops) ranges.push({ from, to: from + height });
    for (const to of bottoms) ranges.push({ from: to - height, to });
  }
  return ranges.filter(({ from, to }) => from >= 0 && Math.max(from, seed.from) < Math.min(to, seed.to));
}

/** One letter is neither packed nor separated. */
function isLone(a: Item, b: Item): boolean {
  return isRowLike(a) && isRowLike(b) && Math.min(a.width, b.width) === 1;
}

function largest(items: readonly Item[], runs: readonly Range[], most: number): Range[] {
  const size = ({ from, to }: Range): number =>
    (to - from) * items[from].width * (items[from].isSeparated ? 4 : 1);
  const rows = runs.filter(({ from }) => isRowLike(items[from]));
  const least = rows.reduce((greatest, run) => Math.max(greatest, size(run)), 0) / FAR_SMALLER;
  return rows
    .filter((run) => size(run) >= least || items[run.from].isSeparated)
    .sort((a, b) => size(b) - size(a))
    .slice(0, most);
}

function around(runs: readonly Range[], seed: Range, reach: number): readonly Range[] {
  const at = lastIndexFrom(runs, seed.from, ({ from }) => from);
  return runs.slice(Math.max(0, at - reach + 1), at + reach);
}
