import { gridTest } from '../../grid/grid-test';
import { isRectangle, type Block } from './blocks';
import { heightOf, isPronounceable, shapesIn, type Item } from './finding';
import type { RowShape } from '../../grid/row-shape';

export interface Choice {
  readonly block: Block;
  /** Another that is about as likely to be the grid. */
  readonly rival?: Block;
}

const RIVALS_TRIED = 4;
const LINES_TRIED = 12;
const ABOUT_AS_LARGE = 0.75;

function firstLines(items: readonly Item[], { from, to }: Block): RowShape[] {
  return shapesIn(items, { from, to: Math.min(to, from + LINES_TRIED) });
}

/** Whether the lines of one block are words in the other. */
export function isListFor(items: readonly Item[], list: Block, grid: Block): boolean {
  return gridTest(shapesIn(items, grid.rectangle))(firstLines(items, list).map(({ cells }) => cells));
}

function isPlausible(block: Block): boolean {
  return isRectangle(block) && heightOf(block) > 1;
}

/** A ragged block, a line alone or a labelled list is seldom the grid when there is a true rectangle. */
function weight(block: Block): number {
  return block.cells * (isPlausible(block) ? 1 : 0.5) * (block.isMarkedAsList ? 0.5 : 1);
}

/** The larger rectangle is the grid, unless its lines turn out to be words. */
export function chooseBlock(items: readonly Item[], blocks: readonly Block[]): Choice | undefined {
  const first = blocks.at(0);
  if (!first) return undefined;
  if (first.width === 1 && first.cells > 1 && isRectangle(first)) return { block: first };

  const firstPlausible =
    blocks.find((block) => isPlausible(block) && !block.isMarkedAsList)?.from ?? Infinity;
  const [largest, ...others] = blocks
    .filter((block) => !block.isMarkedAsList || block.from < firstPlausible)
    .sort((a, b) => weight(b) - weight(a));
  const rivals = others.slice(0, RIVALS_TRIED);
  const holder = rivals.find(
    (other) => isListFor(items, largest, other) && !isListFor(items, other, largest),
  );
  if (holder) return { block: holder };
  if (isCapitalsAboveWords(items, first, largest)) return { block: first };

  const isAboutAsLarge = (other: Block): boolean => weight(other) >= weight(largest) * ABOUT_AS_LARGE;
  const rival = rivals.find(
    (other) =>
      isPlausible(other) &&
      (isAboutAsLarge(other) || other.from < largest.from) &&
      other.letterCase === largest.letterCase &&
      (!isListFor(items, other, largest) || isListFor(items, largest, other)),
  );
  const isRivalFirst = rival && rival.from < largest.from && isAboutAsLarge(rival);
  return isRivalFirst ? { block: rival, rival: largest } : { block: largest, rival };
}

/** Capitals above small letters that read as words are a grid above its list, however long the list. */
function isCapitalsAboveWords(items: readonly Item[], first: Block, largest: Block): boolean {
  if (first.letterCase !== 'upper' || (largest.letterCase ?? 'upper') === 'upper') return false;
  if (isListFor(items, first, largest) && !isListFor(items, largest, first)) return false;
  const areWords = firstLines(items, largest).every(({ packed }) => isPronounceable(packed));
  return isPlausible(first)
    ? areWords || !isPlausible(largest) || largest.to === items.length
    : areWords && largest.to === items.length;
}
