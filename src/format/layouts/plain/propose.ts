/** The second step: a bounded number of readings, each a choice of lines for the grid. */
import type { Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import { isRowLike, isWrittenAlike, runsOf, type Item, type Range } from './classify';
import { findWords, isWithin, type FoundWord } from './found-words';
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
/** No list or title has so many lines of so many letters, so no word need be searched for. */
const HUGE_SIDE = 150;

export function propose(items: readonly Item[], marked: readonly Line[] | undefined): Page | undefined {
  const likeliest = largest(items, runsOf(items, isSameRow), 1).at(0);
  if (!likeliest) return undefined;
  const likelyRows = items.slice(likeliest.from, likeliest.to);
  const isHuge = Math.min(likelyRows.length, likelyRows[0].width) >= HUGE_SIDE;
  const words = isHuge ? [] : findWords(items, marked ?? [], likelyRows);
  for (const { listedAt, places } of words) {
    for (const at of listedAt) {
      const place = places.find((other) => !isWithin(at, other));
      if (place && at >= 0) items[at].heldBy = place.from < at ? 'above' : 'below';
    }
  }
  const blocks = runsOf(items, (a, b) => isWrittenAlike(a, b) || (a.kind !== b.kind && isLone(a, b)));
  const grids = sortGrids(items, blocks);

  // Words as long as a row look like more rows, but for being in the grid.
  const runs = runsOf(items, (a, b) => isSameRow(a, b) && a.heldBy === b.heldBy);
  const first = runs.find(({ from }) => isRowLike(items[from]));
  const seeds = largest(items, runs, items.length < SEEDS.fewFrom ? SEEDS.usual : SEEDS.few);
  const numbered = items.flatMap(({ kind }, at) => (kind === 'numbers' ? [at] : [])).slice(0, 6);
  const heights = numbered.flatMap((at) => items[at].numbers ?? []).map(({ text }) => Number(text));
  // A small grid may stand above a long list.
  const proposals = [...new Set(first && [first, ...seeds])].map((seed): Proposal => {
    const near = [...around(runs, seed, EDGES.ofWidth), ...around(blocks, seed, EDGES.ofStyle)];
    // A title may be as long as a row.
    const tops = new Set([seed.from + 1, ...near.map(({ from }) => from).filter((top) => top <= seed.from)]);
    const bottoms = new Set(near.map(({ to }) => to).filter((bottom) => bottom >= seed.to));
    const ranges = [...tops].flatMap((from) => [...bottoms].map((to) => ({ from, to })));
    for (const height of heights) {
      for (const from of tops) ranges.push({ from, to: from + height });
      for (const to of bottoms) ranges.push({ from: to - height, to });
    }
    const meetsSeed = ({ from, to }: Range): boolean =>
      from >= 0 && to <= items.length && Math.max(from, seed.from) < Math.min(to, seed.to);
    return { model: items[seed.from], ranges: ranges.filter(meetsSeed) };
  });
  return { items, isMarked: marked !== undefined, words, grids, numbered, proposals };
}

function isSameRow(a: Item, b: Item): boolean {
  return a.width === b.width && isWrittenAlike(a, b);
}

/** One letter is neither packed nor separated. */
function isLone(a: Item, b: Item): boolean {
  return isRowLike(a) && isRowLike(b) && Math.min(a.width, b.width) === 1;
}

function largest(items: readonly Item[], runs: readonly Range[], most: number): Range[] {
  const size = ({ from, to }: Range): number =>
    (to - from) * items[from].width * (items[from].isSeparated ? 4 : 1);
  const sorted = runs.filter(({ from }) => isRowLike(items[from])).sort((a, b) => size(b) - size(a));
  return sorted
    .slice(0, most)
    .filter((run) => size(run) * FAR_SMALLER >= size(sorted[0]) || items[run.from].isSeparated);
}

function around(runs: readonly Range[], seed: Range, reach: number): readonly Range[] {
  const at = lastIndexFrom(runs, seed.from, ({ from }) => from);
  return runs.slice(Math.max(0, at - reach + 1), at + reach);
}
