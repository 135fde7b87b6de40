/** The third step: how well each reading explains the lines. */
import { weigh, type Evidence } from '../../evidence';
import {
  areNumberedAlike,
  haveOneCase,
  isWrittenAlike,
  meanRandomness,
  type Item,
  type Range,
} from './classify';
import { surpriseOf } from './found-words';
import { readHeader } from './numbers';
import type { Page, Proposal } from './propose';
import { isSayable } from './spelling';

/** Roughly in bits: each point makes a reading twice as likely. */
const WEIGHTS = {
  // For each line of the grid.
  evenRow: 2,
  randomLetters: 4,
  separatedLetters: 8,
  nearlyEvenRow: -1.5,
  unevenRow: -6,
  otherCase: -4.5,
  otherSpacing: -3.5,
  otherMargin: -6,
  text: -8.5,
  spaceForLetter: -4,
  label: -16,
  key: -50,
  gap: -3.5,
  gapWithNoList: -4,
  pastClaimedSize: -2,
  inSecondGrid: -20,
  // For each edge.
  touchesLikeLine: -3,
  leavesLoneLine: -4,
  startsWithTitle: -5,
  // For the whole.
  doublingOfCells: 1,
  sizeAgrees: 5,
  endsAtWordsMark: 10,
  capitals: 1,
  belowText: -0.5,
  belowEvenLines: -2.5,
  looksLikeList: -4,
  loneLine: -3.5,
  recastLines: -2,
  // For each listed word in the grid, times how unlikely that is by chance, from 0 to 1.
  foundWord: 8,
};

/** A line this near to the grid's width may be a row with a typo in it. */
const NEAR_WIDTH = 2;

export interface Reading extends Range {
  readonly page: Page;
  /** A line that is written as the grid's rows are. */
  readonly model: Item;
  readonly score: number;
}

export function score(page: Page, { model, ranges }: Proposal, isRecast: boolean): Reading[] {
  const top = Math.min(...ranges.map(({ from }) => from));
  const bottom = Math.max(...ranges.map(({ to }) => to));
  const sums = [0];
  for (let at = top; at < bottom; at++)
    sums.push(sums[at - top] + weigh(WEIGHTS, asRow(page.items, at, model)));
  return ranges.map(({ from, to }) => {
    const whole =
      weigh(WEIGHTS, asGrid(page, { from, to }, model)) + weigh(WEIGHTS, { recastLines: isRecast });
    return { from, to, page, model, score: sums[to - top] - sums[from - top] + whole };
  });
}

function asRow(items: readonly Item[], at: number, model: Item): Evidence<typeof WEIGHTS> {
  const item = items[at];
  const neighbours = [at > 0 ? items[at - 1] : undefined, items.at(at + 1)];
  const isAloneWithText = item.beside !== undefined && !neighbours.some((other) => other?.beside);
  // A line break too many, or too few, is one typo.
  const isHalfRow = neighbours.some((other) => other?.width === model.width - item.width);
  const isTwoRows = item.width === 2 * model.width && item.line.text.indexOf(' ') === model.width;
  const off = isHalfRow || isTwoRows ? 1 : Math.abs(item.width - model.width);
  const spaceForLetter = hasSpaceForLetter(item, model);
  const randomness = spaceForLetter ? randomnessOfParts(item) : item.randomness;
  const isText = item.kind === 'text' && !spaceForLetter;
  const isSeparated = item.isSeparated && model.isSeparated;
  return {
    evenRow: off === 0,
    randomLetters: item.width > 2 && randomness / (isText || item.width === 3 ? 2 : 1),
    separatedLetters: isSeparated,
    nearlyEvenRow: off > 0 && off <= NEAR_WIDTH,
    unevenRow: off > NEAR_WIDTH,
    otherCase: !isSeparated && (isText ? item.letterCase !== model.letterCase : !haveOneCase(item, model)),
    otherSpacing: item.isSeparated !== model.isSeparated && item.width > 1,
    otherMargin: !isSeparated && (!areNumberedAlike(item, model) || isAloneWithText),
    text: (isText && !isTwoRows) || item.kind === 'numbers',
    spaceForLetter,
    label: item.kind === 'label',
    key: item.kind === 'key',
  };
}

function asGrid(page: Page, range: Range, model: Item): Evidence<typeof WEIGHTS> {
  const { items, isMarked, grids } = page;
  const { from, to } = range;
  const height = to - from;
  const [first, last] = [items[from], items[to - 1]];
  const [above, below] = [from > 0 ? items[from - 1] : undefined, items.at(to)];
  const { size } = readHeader(page, from, { rows: height, columns: model.width });
  const gaps = last.paragraph - first.paragraph;
  // Where every row stands apart, as when pasted from a web page, a blank line parts nothing.
  const isDoubleSpaced = gaps * 2 > height - 1 && (gaps > 1 || below?.isApart !== false);
  const touchesLike = (row: Item, other: Item | undefined): boolean =>
    other !== undefined &&
    looksAlike(row, other) &&
    (isDoubleSpaced ? Math.abs(other.width - row.width) <= 1 : other.paragraph === row.paragraph);
  const mayBeLastRow =
    below?.isApart === false &&
    (looksAlike(last, below) || (below.width === last.width && below.kind === last.kind));
  const listStartsLater =
    items.at(to + 1)?.isApart && items[to + 1].kind !== 'text' && !items.at(to + 2)?.isApart;
  const isBelowGrid = grids.some((grid) => grid.to <= from);
  const foundWord = surpriseOf(page.words, range);
  return {
    gap: isDoubleSpaced ? height - 1 - gaps : gaps,
    gapWithNoList: gaps > 0 && !isDoubleSpaced && !isMarked && height === items.length,
    pastClaimedSize: Math.max(0, height - (size?.rows ?? height)),
    // The first grid is the puzzle, however many words a later one holds.
    inSecondGrid: isBelowGrid ? height + foundWord : rowsOfOtherGrid(page, range, model),
    touchesLikeLine: Number(touchesLike(first, above)) + Number(touchesLike(last, below)),
    leavesLoneLine: mayBeLastRow && listStartsLater,
    startsWithTitle: startsWithTitle(items, range, model),
    doublingOfCells: Math.log2(height * model.width || 1),
    sizeAgrees: size?.rows === height && (size.columns ?? model.width) === model.width,
    endsAtWordsMark: isMarked && !below,
    capitals: model.letterCase === 'upper',
    belowText: from > 0,
    belowEvenLines: above?.kind === 'packed' && above.width === items[from - 2]?.width,
    looksLikeList:
      model.letterCase === 'capitalised' ||
      /[.)]/.test(model.numberBefore?.text ?? '') ||
      (above?.kind === 'label' && /word/i.test(above.packed)),
    loneLine: height === 1,
    foundWord,
  };
}

/** How many of the lines lie in or below a grid that is not the model's. */
function rowsOfOtherGrid({ items, grids }: Page, { from, to }: Range, model: Item): number {
  const other = grids.find((grid, at) => {
    if (grid.from < from || grid.from >= to) return false;
    if (!model.isSeparated && items[grid.from].width !== model.width) return true;
    // A typo splits a grid too, but by a line or two that are neither words nor set apart.
    const between = at > 0 && grid.from > from ? grid.from - grids[at - 1].to : 0;
    const above = items[grid.from - 1];
    return between > 2 || (between > 0 && items[grid.from].isApart && above.heldBy !== undefined);
  });
  return to - (other?.from ?? to);
}

function looksAlike(row: Item, other: Item): boolean {
  const isSpoilt = other.kind === 'text' && other.width === row.width && other.letterCase === row.letterCase;
  return isSpoilt || hasSpaceForLetter(other, row) || isWrittenAlike(row, other);
}

function hasSpaceForLetter({ kind, width, line, letterCase }: Item, row: Item): boolean {
  return (
    kind === 'text' &&
    width === row.width - 1 &&
    line.text.length === row.line.text.length &&
    letterCase === row.letterCase
  );
}

/** A title of two words can be as long as a row. Two parts that no one could say are at least in question. */
function randomnessOfParts({ line, randomness }: Item): number {
  return line.text.split(' ').every(isSayable) ? 0 : Math.max(0.5, randomness);
}

/** The first line is spelt like a word, and the rows below it are not. */
function startsWithTitle(items: readonly Item[], { from, to }: Range, model: Item): boolean {
  const first = items[from];
  if (first.isSeparated || first.randomness >= 0.6 || !first.isApart || to - from < 3) return false;
  const below = items.slice(from + 1, Math.min(to, from + 6));
  if (meanRandomness(below) - first.randomness <= 0.3 || !isSayable(first.packed)) return false;
  if (first.width !== model.width)
    return first.width > 3 && Math.abs(first.width - model.width) <= NEAR_WIDTH;
  const isSetApart = below[0].isApart && !below[1].isApart;
  return from === 0 && first.randomness === 0 && first.width > 4 && (to < items.length || isSetApart);
}
