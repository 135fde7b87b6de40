/**
 * The second step of reading a plain puzzle: proposes a bounded number of line ranges that could be the grid.
 *
 * The largest runs of even lines are the seeds, and each is extended to the edges of the runs around it. One
 * search serves every proposal: all the lines are stacked into one grid, and each word remembers which lines hold
 * it. Answer keys and second puzzles look like the grid too, so they are marked first.
 */
import { BEYOND_CHANCE, gridTest, type LineRange } from '../../grid/grid-test';
import { commonWidth, type Row } from '../../grid/read-rows';
import { entriesOf } from '../../list/entries';
import { isKeyHeading } from '../../list/prose';
import { caseOf, partOf, type Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import {
  haveOneCase,
  isRowLike,
  isSameRow,
  isWrittenAlike,
  meanRandomness,
  runsOf,
  type ClassifiedLine,
} from './classify';

/** Each seed costs a pass over the lines around it. */
const MOST_SEEDS = 6;
/** How many changes of width, or of style, may lie between a seed and the edge of its grid. A typo makes two. */
const EDGES = { ofWidth: 5, ofStyle: 4 };
/** A packed run that is this many times smaller than the largest is no seed. */
const FAR_SMALLER = 8;
const MOST_NUMBER_LINES = 6;
/** A block with this many rows and columns can only be the grid, so the search for words is skipped. */
const HUGE_SIDE = 150;
/** A border or the column numbers may follow a grid's last row. */
const LINES_AFTER_HUGE_GRID = 10;
const MOST_SEARCHED = { lines: 400, columns: 150, wordsOnLine: 40 };

const MOST_COMPARED = { blocks: 12, lines: 100, columns: 200 };
const NO_LETTER = /[^\p{L}\p{M}]/gu;

/** The lines of one puzzle, and what is known about them before any candidate is scored. */
export interface Page {
  readonly items: readonly ClassifiedLine[];
  /** The puzzle has `@words`, so its list is not among the items. */
  readonly hasWordsMark: boolean;
  readonly words: readonly LocatedWord[];
  /** The blocks that are surely grids. */
  readonly grids: readonly LineRange[];
  /** The indexes of the first few lines that hold only numbers. */
  readonly numbered: readonly number[];
  readonly proposals: readonly GridProposal[];
}

/** The ranges around one seed. `typicalRow` is its first line, with which their rows are compared. */
export interface GridProposal {
  readonly typicalRow: ClassifiedLine;
  readonly ranges: readonly LineRange[];
}

interface LocatedWord {
  readonly word: string;
  /** The index of each item that lists it, or -1 for other text. */
  readonly listedAt: readonly number[];
  /** The lines that each placement takes. */
  readonly places: readonly LineRange[];
  /** It is 0 if any such grid would hold the word by chance, and 1 if that is very unlikely. */
  readonly surprise: number;
}

interface Block {
  readonly range: LineRange;
  readonly lines: readonly ClassifiedLine[];
  readonly isGrid: boolean;
  /** It has empty cells, as a shape or an answer key does. */
  readonly isShaped: boolean;
  /** Most of its lines are hidden in other lines, so it is probably the list. */
  readonly areWords: boolean;
}

/** `pinnedList` holds the lines below `@words`. Returns undefined if no line looks like a row. */
export function proposeGrids(
  items: readonly ClassifiedLine[],
  pinnedList: readonly Line[] | undefined,
): Page | undefined {
  const evenRuns = runsOf(items, isSameRow);
  const likeliest = largestRuns(items, evenRuns, 1).at(0);
  if (!likeliest) return undefined;
  const likelyRows = items.slice(likeliest.from, likeliest.to);
  // The order matters: `findWords` sets `heldBy`, the next call reads it and marks the keys, and the rest reads
  // both.
  const isHuge = Math.min(likelyRows.length, likelyRows[0].width) >= HUGE_SIDE;
  const words = isHuge ? [] : findWords(items, pinnedList ?? [], likelyRows);
  // A huge grid is not searched, so three of its words that happen to have one length would pass for a grid or a key.
  const end = isHuge ? items.findLastIndex(({ width }) => width >= HUGE_SIDE) + 1 : items.length;
  const grids = evenRuns.length > 1 ? markKeysAndFindGrids(items.slice(0, end), words) : [];

  // Words that are as long as a row look like more rows, except that the grid holds them.
  const runs = runsOf(items, (a, b) => isSameRow(a, b) && a.heldBy === b.heldBy);
  const blocks = runsOf(items, isWrittenAlike);
  const seeds = largestRuns(items, runs, MOST_SEEDS);
  // A small grid may stand above a long list.
  const first = runs.find(({ from }) => isRowLike(items[from]));
  if (first && !seeds.includes(first)) seeds.push(first);
  const numbered = [...items.keys()].filter((at) => items[at].numbers).slice(0, MOST_NUMBER_LINES);
  const heights = numbered.flatMap((at) => items[at].numbers ?? []).map(({ text }) => Number(text));
  const proposals = seeds.map((seed) => {
    const near = runsAround(runs, seed, EDGES.ofWidth).concat(runsAround(blocks, seed, EDGES.ofStyle));
    const ranges = rangesAround(seed, near, heights).filter(({ to }) => to <= items.length);
    return { typicalRow: items[seed.from], ranges };
  });
  return { items, hasWordsMark: pinnedList !== undefined, words, grids, numbered, proposals };
}

/** How many of the lines need to be classified. Those far below the last row of a huge grid can only be its list. */
export function endOfHugeGrid(lines: readonly Line[]): number {
  const isRow = ({ text }: Line): boolean =>
    text.length >= HUGE_SIDE && !/[\s,;|]/.test(text.slice(0, HUGE_SIDE));
  return lines.filter(isRow).length < HUGE_SIDE
    ? lines.length
    : lines.findLastIndex(isRow) + LINES_AFTER_HUGE_GRID;
}

/**
 * Ranges from the top of any nearby run to the bottom of any, and ranges of each height that a size line claims.
 */
function rangesAround(seed: LineRange, near: readonly LineRange[], heights: readonly number[]): LineRange[] {
  // A title may be as long as a row.
  const tops = new Set(near.map(({ from }) => Math.min(from, seed.from))).add(seed.from + 1);
  const bottoms = new Set(near.map(({ to }) => Math.max(to, seed.to)));
  const ranges: LineRange[] = [];
  for (const from of tops) for (const to of bottoms) ranges.push({ from, to });
  for (const height of heights) {
    for (const from of tops) ranges.push({ from, to: from + height });
    for (const to of bottoms) ranges.push({ from: to - height, to });
  }
  return ranges.filter(({ from, to }) => from >= 0 && Math.max(from, seed.from) < Math.min(to, seed.to));
}

/** The runs of rows with the most cells. */
function largestRuns(
  items: readonly ClassifiedLine[],
  runs: readonly LineRange[],
  most: number,
): LineRange[] {
  const size = ({ from, to }: LineRange): number => (to - from) * items[from].width;
  const rows = runs.filter(({ from }) => isRowLike(items[from]));
  const least = rows.reduce((greatest, run) => Math.max(greatest, size(run)), 0) / FAR_SMALLER;
  return rows
    .filter((run) => size(run) >= least || items[run.from].isSeparated)
    .sort((a, b) => size(b) - size(a))
    .slice(0, most);
}

function runsAround(runs: readonly LineRange[], seed: LineRange, reach: number): readonly LineRange[] {
  const at = lastIndexFrom(runs, seed.from, ({ from }) => from);
  return runs.slice(Math.max(0, at - reach + 1), at + reach);
}

/**
 * Finds the lines that hide each word, and sets `heldBy` on the lines that list it. Chance is measured against
 * `likelyRows`, so that a word is worth the same to every candidate.
 */
function findWords(
  items: readonly ClassifiedLine[],
  pinnedList: readonly Line[],
  likelyRows: readonly ClassifiedLine[],
): LocatedWord[] {
  const top = items.slice(0, MOST_SEARCHED.lines);
  const listed = new Map<string, number[]>();
  const list = (words: readonly string[], at: number): void => {
    for (const word of words) if (!listed.get(word)?.push(at)) listed.set(word, [at]);
  };
  for (const [at, item] of top.entries()) {
    list(isRowLike(item) ? [item.packed.slice(0, MOST_SEARCHED.columns + 1)] : wordsOn(item.line), at);
    for (const line of item.beside ?? []) list(wordsOn(line), -1);
  }
  for (const line of pinnedList.slice(0, MOST_SEARCHED.lines)) list(wordsOn(line), -1);

  const rows = top.map((item) => (isRowLike(item) ? item : { packed: '', width: 0 }));
  const page = gridTest(
    rows,
    Math.min(Math.max(1, ...rows.map(({ width }) => width)), MOST_SEARCHED.columns),
  );
  const likelyGrid = gridTest(likelyRows);
  const found: LocatedWord[] = [];
  for (const [word, listedAt] of listed) {
    const surprise = Math.min(1, likelyGrid.surprise(word) / BEYOND_CHANCE);
    const places = surprise > 0 ? page.placesOf(word) : [];
    for (const at of listedAt) {
      const place = places.find((other) => !isWithin(at, other));
      if (place && at >= 0) items[at].heldBy = place.from < at ? 'above' : 'below';
      if (place && found.at(-1)?.places !== places) found.push({ word, listedAt, places, surprise });
    }
  }
  return found;
}

function isWithin(at: number, { from, to }: LineRange): boolean {
  return from <= at && at < to;
}

function liesIn(part: LineRange, whole: LineRange): boolean {
  return whole.from <= part.from && part.to <= whole.to;
}

/** The words that a line may list. `fern moss` may be one phrase or two words, so it gives all three. */
function wordsOn(line: Line): string[] {
  const head = partOf(
    line,
    /^\(?\w{1,4}[.)]\s/.exec(line.text)?.[0].length ?? 0,
    MOST_SEARCHED.wordsOnLine * 12,
  );
  return entriesOf(head)
    .flatMap(({ text }) => {
      const parts = text.split(/\s+/);
      const areWords = parts.length > 1 && parts.every((part) => caseOf(part) === caseOf(parts[0]));
      return areWords ? [text, ...parts] : text;
    })
    .slice(0, MOST_SEARCHED.wordsOnLine);
}

/** The words that these lines hold, and that other lines list. */
export function wordsHeld(words: readonly LocatedWord[], range: LineRange): LocatedWord[] {
  return words.filter(
    ({ listedAt, places }) =>
      places.some((place) => liesIn(place, range)) && listedAt.some((at) => !isWithin(at, range)),
  );
}

/** How strongly the listed words that these lines hold suggest that they are the grid. */
export function surpriseOf(words: readonly LocatedWord[], range: LineRange): number {
  return wordsHeld(words, range).reduce((sum, { surprise }) => sum + surprise, 0);
}

/** Whether the range holds listed words, but none of them passes through line `at`. */
export function isUncrossed(words: readonly LocatedWord[], range: LineRange, at: number): boolean {
  const places = wordsHeld(words, range).flatMap((word) => word.places);
  return places.length > 0 && !places.some((place) => isWithin(at, place) && liesIn(place, range));
}

/**
 * Sets the `kind` of the lines of each answer key to `key`, and returns the other blocks that are surely grids.
 */
function markKeysAndFindGrids(items: readonly ClassifiedLine[], words: readonly LocatedWord[]): LineRange[] {
  const runs = runsOf(items, (a, b) => isSameRow(a, b) || (a.isSeparated && b.isSeparated));
  // The lines of a key don't look alike if it has gaps for its empty cells, or shows its answers in capitals.
  const paragraphs = runsOf(items, (a, b) => haveOneCase(a, b) || a.width === b.width);
  const blocks = [runs, paragraphs].flatMap((ranges) =>
    ranges
      .filter(({ from, to }) => to - from > 1)
      .slice(0, MOST_COMPARED.blocks)
      .map((range) => blockOf(items, range, words)),
  );
  const grids: LineRange[] = [];
  for (const { range, lines, isGrid, isShaped, areWords } of blocks) {
    // A block with empty cells, such as `MOTH.` above `BEE..`, may be a key even if it is no grid. But words that
    // touch their bullets, such as `*moth`, only look like one.
    const areBulleted = lines.every(({ packed }) => /^\P{L}{1,2}\p{L}+$/u.test(packed));
    if (!isGrid && (!isShaped || areBulleted)) continue;
    const isKeyOf = (other: Block): boolean =>
      (other.isGrid || !isGrid) &&
      (other.range.to <= range.from || (other.range.from >= range.to && isShaped && !other.isShaped)) &&
      (!areWords || other.lines.length === lines.length) &&
      isKeyFor(other.lines, lines);
    const heading = [range.from - 1, range.from - 2].find((at) => at > 0 && isKeyHeading(items[at].line));
    const keyed = blocks.find(isKeyOf);
    if (keyed ?? (heading && !areWords && grids.some(({ to }) => to <= heading))) {
      // A blank line in a key is a row that has no answers.
      const end = keyed && keyed.range.to <= range.from ? range.from + keyed.lines.length : 0;
      let { to } = range;
      while (to < end && items.at(to)?.isSeparated) to++;
      markKey(items, { from: heading ?? range.from, to });
    } else if (isGrid && !isShaped && !areWords && runs.includes(range)) grids.push(range);
  }
  return grids.filter(({ from }) => isRowLike(items[from]));
}

/**
 * Marks the lines as a key, and with them those below that repeat earlier ones, since a key's page may print the list
 * again.
 */
function markKey(items: readonly ClassifiedLine[], { from, to }: LineRange): void {
  const above = new Set(items.slice(0, Math.min(from, MOST_COMPARED.lines)).map(({ line }) => line.text));
  for (const [at, item] of items.slice(from, to + MOST_COMPARED.lines).entries())
    if (from + at < to || (!item.isSeparated && above.has(item.line.text))) item.kind = 'key';
}

function blockOf(items: readonly ClassifiedLine[], range: LineRange, words: readonly LocatedWord[]): Block {
  const lines = items.slice(range.from, Math.min(range.to, range.from + MOST_COMPARED.lines));
  const share = (has: (item: ClassifiedLine) => boolean): number => lines.filter(has).length / lines.length;
  const isEven =
    lines.length > 2 &&
    isRowLike(lines[0]) &&
    lines[0].width > 3 &&
    share(({ width }) => width === lines[0].width) === 1;
  const hasMarks = share((item) => isRowLike(item) && item.packed.search(NO_LETTER) >= 0) > 0.7;
  const areSeparated = share(({ isSeparated }) => isSeparated) > 0.2;
  return {
    range,
    lines,
    isGrid: areSeparated || (isEven && (meanRandomness(lines) > 0.55 || surpriseOf(words, range) > 1)),
    isShaped: hasMarks || (areSeparated && share(({ width }) => width === commonWidth(lines)) <= 0.5),
    areWords: share(({ heldBy }) => heldBy !== undefined) > 0.5,
  };
}

/**
 * Whether `key` is an answer key for `rows`. A key shows some letters of each row, in order, and may leave out
 * rows that have none.
 */
export function isKeyFor(rows: readonly Row[], key: readonly Row[]): boolean {
  if (rows[0].width > MOST_COMPARED.columns) return false;
  const shown = new Set<string>();
  let next = 0;
  const isShown = ({ cells }: Row): boolean => {
    const letters = Array.from(cells.text.toUpperCase().replace(NO_LETTER, ''));
    for (const letter of letters) shown.add(letter);
    while (next < rows.length) {
      const row = rows[next++].packed.toUpperCase();
      let at = 0;
      if (letters.every((letter) => (at = row.indexOf(letter, at) + 1) > 0)) return true;
    }
    return false;
  };
  // Rows of few letters agree by chance.
  return key.slice(0, MOST_COMPARED.lines).every(isShown) && shown.size > 5;
}
