/**
 * The third step of reading a plain puzzle: scores each proposed range of lines, and picks the best as the grid. A
 * score is a weighted sum of evidence about each row and about the whole. The size line is read here too, since a
 * size that agrees is evidence.
 */
import { EMPTY_CELL, type GridSize } from '../../../core/grid';
import { weigh, type EvidenceAmounts } from '../../evidence';
import type { LineRange } from '../../grid/grid-test';
import type { Line } from '../../text/lines';
import {
  alignShapes,
  classify,
  cutRows,
  haveOneCase,
  isRowLike,
  isPronounceable,
  isWrittenAlike,
  meanRandomness,
  runsOf,
  type ClassifiedLine,
} from './classify';
import { isUncrossed, proposeGrids, surpriseOf, type Page, type GridProposal } from './propose';

/**
 * The weights are roughly in bits: each point makes a candidate twice as likely. Beside each is the name of an
 * example in `test/unit/support/file-kinds.ts` that needs it.
 */
export const GRID_WEIGHTS = {
  // For each line of the grid.
  evenRow: 2, // "a packed row above spaced ones"
  randomLetters: 4, // "a first row that stands apart"
  separatedLetters: 8, // "words on both sides"
  nearlyEvenRow: -1.5, // "too many rows claimed"
  unevenRow: -6, // "a title in capitals"
  otherCase: -4.5, // "a first row that stands apart"
  otherSpacing: -3.5, // "a title or a packed row"
  otherMargin: -6, // "a missing word that touches numbered rows"
  text: -8.5, // "numbers above and below the columns"
  label: -16, // "a label as long as a row"
  key: -50, // "a key grid above the puzzle"
  gap: -3.5, // "a title or a row that stands apart"
  gapWithNoList: -4, // "two equal rectangles"
  inSecondGrid: -20, // "a second grid"
  // For each edge.
  touchesLikeLine: -3, // "a far longer first row"
  startsWithTitle: -5, // "a title nearly as long as a row"
  startsWithSpacedTitle: -14, // "a title spaced like the grid"
  // For the whole.
  doublingOfCells: 1, // "a missing word or a short row"
  sizeAgrees: 5, // "NO_WRAP above the grid"
  endsAtWordsMark: 10, // "a short last row above @words"
  capitals: 1, // "a first row that stands apart"
  belowEvenLines: -2.5, // "two equal rectangles"
  loneLine: -3.5, // "a row of digits"
  // For each listed word in the grid, times how unlikely that is by chance, from 0 to 1.
  foundWord: 8, // "words that are also rows"
};

/** A line this near to the grid's width may be a row with a typo in it. */
const NEAR_WIDTH = 2;

/** If the two best scores are closer than this, the user gets a warning. */
const CLOSE_SCORES = 1.5;

const YEAR = /^(?:19|20)\d\d$/;

export interface GridCandidate extends LineRange {
  readonly page: Page;
  /** A line that is written as the grid's rows are. */
  readonly typicalRow: ClassifiedLine;
  readonly score: number;
}

export interface ChosenGrid {
  readonly best: GridCandidate;
  /** The second best, if it scored nearly as well. */
  readonly runnerUp?: LineRange;
}

/** `pinnedList` holds the lines below `@words`, if the puzzle has it. Returns undefined if there is no grid. */
export function chooseGrid(
  text: string,
  lines: readonly Line[],
  pinnedList?: readonly Line[],
): ChosenGrid | undefined {
  const written = classify(text, lines);
  const candidates = [written, cutRows(text, written), alignShapes(text, written)].flatMap((items) => {
    const page = items && proposeGrids(items, pinnedList);
    return page?.proposals.flatMap((proposal) => scoreProposal(page, proposal)) ?? [];
  });
  // If an indented list touches a packed grid, lining the two up as a shape ends every row in empty cells. That is no
  // shape.
  const isPadded = ({ page, from, to }: GridCandidate): boolean =>
    page.items.slice(from, to).every(({ isShaped, packed }) => isShaped && packed.endsWith(EMPTY_CELL));
  const best = candidates.sort((a, b) => b.score - a.score).find((other) => !isPadded(other));
  if (!best || isAmongWords(best)) return undefined;
  const { from, to, page } = best;
  const next = candidates.find((other) => other.page === page && (other.from !== from || other.to !== to));
  return { best, runnerUp: next && best.score - next.score < CLOSE_SCORES ? next : undefined };
}

/** Scores every range of a proposal. They overlap, so each row is scored once, into prefix sums. */
function scoreProposal(page: Page, { typicalRow, ranges }: GridProposal): GridCandidate[] {
  const top = Math.min(...ranges.map(({ from }) => from));
  const bottom = Math.max(...ranges.map(({ to }) => to));
  const sums = [0];
  for (let at = top; at < bottom; at++)
    sums.push(sums[at - top] + weigh(GRID_WEIGHTS, rowEvidence(page.items, at, typicalRow)));
  return ranges.map(({ from, to }) => {
    const score =
      sums[to - top] - sums[from - top] + weigh(GRID_WEIGHTS, gridEvidence(page, { from, to }, typicalRow));
    return { from, to, page, typicalRow, score };
  });
}

function rowEvidence(
  items: readonly ClassifiedLine[],
  at: number,
  typicalRow: ClassifiedLine,
): EvidenceAmounts<typeof GRID_WEIGHTS> {
  const item = items[at];
  const neighbours = [at > 0 ? items[at - 1] : undefined, items.at(at + 1)];
  // A row that is broken in two, or two rows that are joined by a space, is a single typo, however wrong the width
  // is.
  const isHalfRow = neighbours.some((other) => other?.width === typicalRow.width - item.width);
  const isTwoRows = item.width === 2 * typicalRow.width && item.line.text.indexOf(' ') === typicalRow.width;
  const off = isHalfRow || isTwoRows ? 1 : Math.abs(item.width - typicalRow.width);
  const spaceForLetter = hasSpaceForLetter(item, typicalRow);
  const randomness = spaceForLetter ? randomnessOfParts(item) : item.randomness;
  const isText = item.kind === 'text' && !spaceForLetter;
  const isSeparated = item.isSeparated && typicalRow.isSeparated;
  return {
    evenRow: off === 0,
    randomLetters: item.width > 2 && randomness / (isText || item.width === 3 ? 2 : 1),
    separatedLetters: isSeparated,
    nearlyEvenRow: off > 0 && off <= NEAR_WIDTH,
    unevenRow: off > NEAR_WIDTH,
    otherCase:
      !isSeparated && (isText ? item.letterCase !== typicalRow.letterCase : !haveOneCase(item, typicalRow)),
    otherSpacing: item.isSeparated !== typicalRow.isSeparated,
    otherMargin: !isSeparated && !item.numberBefore !== !typicalRow.numberBefore,
    text: (isText && !isTwoRows) || item.kind === 'numbers',
    label: item.kind === 'label',
    key: item.kind === 'key',
  };
}

function gridEvidence(
  page: Page,
  range: LineRange,
  typicalRow: ClassifiedLine,
): EvidenceAmounts<typeof GRID_WEIGHTS> {
  const { items, hasWordsMark, grids } = page;
  const { from, to } = range;
  const height = to - from;
  const [first, last] = [items[from], items[to - 1]];
  const [above, below] = [from > 0 ? items[from - 1] : undefined, items.at(to)];
  const { size } = readHeader(page, from, { rows: height, columns: typicalRow.width });
  const gaps = last.paragraph - first.paragraph;
  // When every row stands apart, as in text pasted from a web page, blank lines don't count against the grid.
  const isDoubleSpaced = gaps * 2 > height - 1 && (gaps > 1 || below?.isApart !== false);
  const touchesLike = (row: ClassifiedLine, other: ClassifiedLine | undefined): boolean =>
    other !== undefined &&
    looksAlike(row, other) &&
    (isDoubleSpaced ? Math.abs(other.width - row.width) <= 1 : other.paragraph === row.paragraph);
  const isSpacedTitle = first.isSeparated && items[from + 1]?.isApart && first.randomness < 0.7;
  const isBelowGrid = grids.some((grid) => grid.to <= from);
  const foundWord = surpriseOf(page.words, range);
  return {
    gap: isDoubleSpaced ? height - 1 - gaps : gaps,
    gapWithNoList: gaps > 0 && !isDoubleSpaced && !hasWordsMark && height === items.length,
    // The first grid is the puzzle, even if a later one is larger.
    inSecondGrid: isBelowGrid ? height + foundWord : rowsOfOtherGrid(page, range),
    touchesLikeLine: Number(touchesLike(first, above)) + Number(touchesLike(last, below)),
    startsWithTitle: startsWithTitle(items, range, typicalRow),
    startsWithSpacedTitle: isSpacedTitle && isUncrossed(page.words, range, from),
    doublingOfCells: Math.log2(height * typicalRow.width || 1),
    sizeAgrees: size?.rows === height && (size.columns ?? typicalRow.width) === typicalRow.width,
    endsAtWordsMark: hasWordsMark && !below,
    capitals: typicalRow.letterCase === 'upper',
    belowEvenLines: above?.kind === 'packed' && above.width === items[from - 2]?.width,
    loneLine: height === 1,
    foundWord,
  };
}

/**
 * Counts the lines of the range that lie in or below a second grid. One or two odd lines with no blank line are
 * only a typo, and don't start one.
 */
function rowsOfOtherGrid({ items, grids }: Page, { from, to }: LineRange): number {
  const other = grids.find((grid, at) => {
    const between = at > 0 && grid.from > from && grid.from < to ? grid.from - grids[at - 1].to : 0;
    return between > 2 || (between > 0 && items[grid.from].isApart);
  });
  return to - (other?.from ?? to);
}

function looksAlike(row: ClassifiedLine, other: ClassifiedLine): boolean {
  const isSpoilt = other.kind === 'text' && other.width === row.width && other.letterCase === row.letterCase;
  return isSpoilt || hasSpaceForLetter(other, row) || isWrittenAlike(row, other);
}

function hasSpaceForLetter({ kind, width, line }: ClassifiedLine, row: ClassifiedLine): boolean {
  return kind === 'text' && width === row.width - 1 && line.text.length === row.line.text.length;
}

/** For a line with a space in it, tells a title of two words from a row that has a space typed for a letter. */
function randomnessOfParts({ line, randomness }: ClassifiedLine): number {
  return line.text.split(' ').every(isPronounceable) ? 0 : Math.max(0.5, randomness);
}

/** Whether the first line is spelt like a word, while the rows below it are not. */
function startsWithTitle(
  items: readonly ClassifiedLine[],
  { from, to }: LineRange,
  typicalRow: ClassifiedLine,
): boolean {
  const first = items[from];
  if (first.isSeparated || !first.isApart || to - from < 3) return false;
  const below = items.slice(from + 1, Math.min(to, from + 6));
  if (meanRandomness(below) - first.randomness <= 0.3 || !isPronounceable(first.packed)) return false;
  if (first.width !== typicalRow.width) return Math.abs(first.width - typicalRow.width) <= NEAR_WIDTH;
  return from === 0 && first.randomness === 0 && first.width > 4 && to < items.length;
}

/**
 * Whether the best candidate is only a few neighbouring words of one length, as `pear`, `kiwi` and `plum` are in a
 * list that has no grid.
 */
function isAmongWords(best: GridCandidate): boolean {
  const { from, to, typicalRow, page } = best;
  if (
    page.hasWordsMark ||
    typicalRow.isSeparated ||
    page.numbered[0] < from ||
    surpriseOf(page.words, best) > 0
  )
    return false;
  const rows = page.items.slice(from, to);
  if (meanRandomness(rows) >= 0.4) return false;
  const isList = (a: ClassifiedLine, b: ClassifiedLine): boolean =>
    !b.isApart && isRowLike(a) && isRowLike(b);
  const block = runsOf(page.items, isList).find((run) => run.from <= from && to <= run.to) ?? best;
  const even = rows.filter(({ width }) => width === typicalRow.width).length;
  const others = block.to - block.from - even;
  return others > 0 && even <= others + 1 && (typicalRow.letterCase !== 'upper' || others > even);
}

export interface SizeLine {
  /** If the rows and the columns are on two lines, this spans both. */
  readonly line: Line;
  readonly rows: number;
  /** Absent when one number is given. */
  readonly columns?: number;
}

interface Header {
  readonly size?: SizeLine;
  /** A number beside the size, which may count the words. */
  readonly spare?: Line;
  /** The lines that these came from. */
  readonly used: readonly Line[];
}

/** The puzzle's actual size and number of words, to compare with the numbers above it. */
type Counts = GridSize & { readonly words?: number };

/**
 * Reads the size from the nearest lines of numbers above line `end`. A lone number counts only directly above the
 * grid.
 */
export function readHeader({ items, numbered }: Page, end: number, counts: Counts): Header {
  for (const last of numbered.toReversed()) {
    if (last >= end || (last + 1 < end && items[last + 1].numbers)) continue;
    const top = items.slice(Math.max(0, last - 2), last + 1);
    const group = top.slice(top.findLastIndex(({ numbers }) => !numbers) + 1);
    const numbers = group.flatMap((item) => item.numbers ?? []);
    const own = numbersThatGiveSize(numbers, group.length, counts);
    if (own) {
      const size = { line: joined(own), rows: counts.rows, columns: counts.columns };
      const spare = numbers.find((number) => !own.includes(number));
      return { size, spare, used: group.map(({ line }) => line) };
    }
    const pair = group.findLast((item) => item.numbers?.length === 2);
    // A year above the grid, such as `2024`, is not a size.
    const isClaim = last + 1 === end && !YEAR.test(numbers[0].text);
    const claim = pair ? [pair] : isClaim ? group.slice(-2) : [];
    const values = claim.flatMap((item) => item.numbers ?? []).map(({ text }) => Number(text));
    const used = claim.map(({ line }) => line);
    if (values.length === 1 || values.length === 2)
      return { size: { line: joined(used), rows: values[0], columns: values.at(1) }, used };
  }
  return { used: [] };
}

/** Picks, from several numbers, those that match the grid's size: two neighbours, or one for a square. */
function numbersThatGiveSize(
  numbers: readonly Line[],
  lines: number,
  { rows, columns, words }: Counts,
): Line[] | undefined {
  const values = numbers.map(({ text }) => Number(text));
  const find = (...run: number[]): Line[] | undefined => {
    const at = values.findIndex((_, from) => run.every((value, next) => values[from + next] === value));
    return at < 0 ? undefined : numbers.slice(at, at + run.length);
  };
  // Of three numbers, the one that is not part of the size counts the words.
  if (values.length === 3) return find(rows, columns) ?? find(columns, rows);
  // Two numbers on one line are rows and columns, even if they are wrong, unless they are a side and a word count.
  if (values.length !== 2 || (lines === 1 && (values[1] !== words || words === rows))) return undefined;
  return find(rows, columns) ?? (rows === columns ? find(rows) : undefined);
}

function joined(lines: readonly Line[]): Line {
  const text = lines.map((line) => line.text).join(' ');
  return { start: lines[0].start, end: lines[lines.length - 1].end, text };
}
