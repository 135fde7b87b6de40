import { gridTest } from '../grid-test';
import { isRectangle, type Block } from './blocks';
import { heightOf, shapesIn, type Item } from './finding';

export interface Choice {
  readonly block: Block;
  /** Another that is about as likely to be the grid. */
  readonly rival?: Block;
}

const RIVALS_TRIED = 4;
const LINES_TRIED = 12;

/** Whether the lines of one block are words in the other. */
export function isListFor(items: readonly Item[], list: Block, grid: Block): boolean {
  const lines = shapesIn(items, { from: list.from, to: Math.min(list.to, list.from + LINES_TRIED) });
  return gridTest(shapesIn(items, grid.rectangle))(lines.map(({ cells }) => cells));
}

/** The larger rectangle is the grid, unless its lines turn out to be words in a smaller one. */
export function chooseBlock(items: readonly Item[], blocks: readonly Block[]): Choice | undefined {
  const first = blocks.at(0);
  if (!first) return undefined;
  if (first.width === 1 && first.cells > 1 && isRectangle(first)) return { block: first };

  const isPlausible = (block: Block): boolean => isRectangle(block) && heightOf(block) > 1;
  const firstPlausible = blocks.find(isPlausible);
  const candidates = blocks.filter(
    (block) => !block.isMarkedAsList || block.from <= (firstPlausible ?? first).from || heightOf(first) === 1,
  );
  // A ragged block, or a line alone, is seldom the grid when there is a true rectangle.
  const weight = (block: Block): number =>
    block.cells * (isPlausible(block) ? 1 : 0.5) * (block.isMarkedAsList ? 0.5 : 1);
  const [largest, ...others] = candidates.toSorted((a, b) => weight(b) - weight(a));
  const rivals = others.slice(0, RIVALS_TRIED);

  const holder = rivals.find(
    (other) => isListFor(items, largest, other) && !isListFor(items, other, largest),
  );
  if (holder) return { block: holder };
  const rival = rivals.find(
    (other) =>
      isPlausible(other) &&
      (weight(other) >= weight(largest) * 0.75 || other.from < largest.from) &&
      other.letterCase === largest.letterCase &&
      (!isListFor(items, other, largest) || isListFor(items, largest, other)),
  );
  if (!rival) {
    // With nothing else to go by, capitals above small letters are a grid above its words.
    const isAbove =
      first.letterCase === 'upper' && largest.letterCase !== 'upper' && largest.letterCase !== undefined;
    const isGrid =
      isAbove && (isPlausible(first) || !isPlausible(largest)) && !isListFor(items, first, largest);
    return { block: isGrid ? first : largest };
  }
  const isFirst = rival.from < largest.from && weight(rival) >= weight(largest) * 0.75;
  return isFirst ? { block: rival, rival: largest } : { block: largest, rival };
}
