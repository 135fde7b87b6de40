/** Finds a grid of packed rows that has no size line: as the larger rectangle, else within one block. */
import { gridTest } from '../../grid/grid-test';
import { outlineList } from '../../list/outline-list';
import { blocksOf, isRectangle, type Block } from './blocks';
import { chooseBlock, isListFor } from './choose-block';
import {
  heightOf,
  isPronounceable,
  shapesIn,
  type Ambiguity,
  type FoundGrid,
  type Item,
  type Stretch,
} from './finding';
import { ambiguityAtEdges, wholeBlock, withinBlock } from './packed-edges';

const LINES_TRIED = 50;

/** `listIsElsewhere` says that `@words` has set the list apart, so none of it is among these items. */
export function findPacked(
  text: string,
  items: readonly Item[],
  listIsElsewhere: boolean,
): FoundGrid | undefined {
  const blocks = blocksOf(items);
  const choice = chooseBlock(items, blocks);
  if (!choice) return undefined;
  const { block, rival } = choice;
  const hasListFrom = (index: number): boolean => {
    const lines = items.slice(index, index + LINES_TRIED).map(({ line }) => line);
    return listIsElsewhere || outlineList(text, lines, () => false).entries.length > 0;
  };

  const whole = withNeighbours(items, blocks, block, hasListFrom);
  const isSettled =
    listIsElsewhere || (isRectangle(block) && (hasListFrom(whole.to) || isListAbove(items, block)));
  const grid = isSettled ? wholeBlock(items, block, whole) : withinBlock(items, block, whole);
  if (!grid) return undefined;

  const next = blocks.find(({ from }) => from === grid.to);
  const goesOn = next && heightOf(next) > 1 && continuesGrid(items, block, next);
  const isRivalApart = rival && (rival.to <= grid.from || rival.from >= grid.to);
  const other = isRivalApart ? rival.rectangle : goesOn ? { from: grid.from, to: next.to } : undefined;
  const ambiguity: Ambiguity | undefined = other
    ? { kind: 'extent', other }
    : ambiguityAtEdges(items, block, grid, isSettled);
  return { from: grid.from, to: grid.to, ambiguity };
}

function isListAbove(items: readonly Item[], block: Block): boolean {
  const above = items.slice(0, block.from).map(({ line }) => line);
  return above.length > 1 && gridTest(shapesIn(items, block.rectangle))(above);
}

function continuesGrid(items: readonly Item[], block: Block, other: Block): boolean {
  const isAlike = other.width === block.width && other.letterCase === block.letterCase;
  return isAlike && isRectangle(other) && !other.isMarkedAsList && !isListFor(items, other, block);
}

/** A blank line inside a grid leaves blocks of one width, with the words still to come. */
function withNeighbours(
  items: readonly Item[],
  blocks: readonly Block[],
  block: Block,
  hasListFrom: (index: number) => boolean,
): Stretch {
  const isRows = (other: Block): boolean => continuesGrid(items, block, other);
  const isLoneWord = (other: Block): boolean =>
    heightOf(other) === 1 && isPronounceable(items[other.from].line.text);
  let first = blocks.indexOf(block);
  let last = first;
  while (first > 0 && blocks[first - 1].to === blocks[first].from) {
    if (isLoneWord(blocks[first - 1]) || !isRows(blocks[first - 1])) break;
    first--;
  }
  while (blocks.at(last + 1)?.from === blocks[last].to) {
    const next = blocks[last + 1];
    const mayStartList =
      isLoneWord(next) || (heightOf(next) === 1 && items.at(next.to + 1)?.isApart !== false);
    if (mayStartList || !isRows(next) || !hasListFrom(next.to)) break;
    last++;
  }
  return hasListFrom(blocks[last].to) ? { from: blocks[first].from, to: blocks[last].to } : block;
}
