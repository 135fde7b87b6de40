/** Finds a grid of packed rows: by its size line, else as the larger rectangle, else within one block. */
import { gridTest, type GridTest } from '../grid-test';
import { caseOf } from '../line-shapes';
import { outlineList } from '../list/outline-list';
import { namesList } from '../list/prose';
import { blocksOf, isRectangle, type Block } from './blocks';
import { chooseBlock, isListFor } from './choose-block';
import { heightOf, isPronounceable, shapesIn, type FoundGrid, type Item, type Stretch } from './finding';

/** A line this near to the grid's width may be a row with a slip in it. */
const NEAR_WIDTH = 2;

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
  const holdsWords = (from: number, to: number, fewest: number): boolean => {
    const lines = items.slice(from, Math.min(to, from + 50)).map(({ line }) => line);
    return outlineList(text, lines, () => false).entries.length >= fewest;
  };

  const whole = withNeighbours(
    items,
    blocks,
    block,
    (to) => listIsElsewhere || holdsWords(to, items.length, 1),
  );
  const hasListBelow = listIsElsewhere || holdsWords(whole.to, items.length, 1);
  const isSettled = isRectangle(block) && (hasListBelow || isListAbove(items, block));
  const found =
    isSettled || listIsElsewhere ? wholeBlock(items, block, whole) : withinBlock(items, block, whole);
  if (!found || found.doubt) return found;
  const isRivalApart = rival && (rival.to <= found.from || rival.from >= found.to);
  if (isRivalApart) return { ...found, doubt: { kind: 'extent', other: rival.rectangle } };
  const next = blocks.find(({ from }) => from === found.to);
  const mayGoOn = next && heightOf(next) > 1 && continuesGrid(items, block, next);
  return mayGoOn ? { ...found, doubt: { kind: 'extent', other: { from: found.from, to: next.to } } } : found;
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
  const at = blocks.indexOf(block);
  const isRows = (other: Block): boolean =>
    (heightOf(other) > 1 || !isPronounceable(items[other.from].line.text)) &&
    continuesGrid(items, block, other);
  let first = at;
  while (first > 0 && blocks[first - 1].to === blocks[first].from && isRows(blocks[first - 1])) first--;
  let last = at;
  while (blocks.at(last + 1)?.from === blocks[last].to && continuesGrid(items, block, blocks[last + 1])) {
    if (!hasListFrom(blocks[last + 1].to)) break;
    last++;
  }
  return hasListFrom(blocks[last].to) ? { from: blocks[first].from, to: blocks[last].to } : block;
}

function isLikeRow({ shape }: Item, { letterCase }: Block): boolean {
  return shape !== undefined && (!letterCase || caseOf(shape.packed) === letterCase);
}

function isNearWidth({ shape }: Item, { width }: Block): boolean {
  return shape !== undefined && Math.abs(shape.width - width) <= NEAR_WIDTH;
}

/** The words are elsewhere, so an odd line is a faulty row, unless it is a title or a label. */
function wholeBlock(items: readonly Item[], block: Block, whole: Stretch): FoundGrid {
  const isInGrid = gridTest(shapesIn(items, block.rectangle));
  const isRow = (item: Item): boolean =>
    item.shape?.width === block.width
      ? caseOf(item.shape.packed) !== 'capitalised' ||
        isLikeRow(item, block) ||
        !isPronounceable(item.shape.packed)
      : isLikeRow(item, block);
  let { from, to } = whole;
  while (to > block.rectangle.to && !isRow(items[to - 1])) to--;
  const last = items[to - 1];
  if (to > block.rectangle.to && last.shape?.width !== block.width && isLabelOrWord(last, isInGrid)) to--;
  while (from < block.rectangle.from && !isRow(items[from])) from++;
  const top = items[from];
  if (from === block.rectangle.from || isNearWidth(top, block) || !isPronounceable(top.line.text))
    return { from, to };
  return { from: from + 1, to };
}

function isLabelOrWord({ line }: Item, isInGrid: GridTest): boolean {
  return namesList(line) || (line.text.length > 2 && isInGrid([line]));
}

/** The words may touch the grid, so it is the lines of one width, and what the grid holds settles the edges. */
function withinBlock(items: readonly Item[], block: Block, whole: Stretch): FoundGrid | undefined {
  const { rectangle, width } = block;
  const core = longestEvenRun(items, block);
  const isInGrid = gridTest(shapesIn(items, core));
  const from = edgeOf(items, block, core.from - 1, rectangle.from - 1, isInGrid) + 1;
  const to = edgeOf(items, block, core.to, rectangle.to, isInGrid);
  const found = { from: from === block.from ? whole.from : from, to: to === block.to ? whole.to : to };

  const isDoubtful = (index: number): boolean => {
    const item = items[index];
    if (index < block.from || index >= block.to) return false;
    const mayBeRow = item.shape?.width === width || (isLikeRow(item, block) && isNearWidth(item, block));
    return mayBeRow && !gridTest(shapesIn(items, found))([item.line]) && !namesList(item.line);
  };
  const touchesWords = to < block.to || from > block.from;
  if (
    touchesWords &&
    heightOf(found) === 1 &&
    block.letterCase !== 'upper' &&
    !holdsNeighbours(items, block, found)
  )
    return undefined;
  if (isDoubtful(to)) return { ...found, doubt: { kind: 'extent', other: { ...found, to: to + 1 } } };
  if (isDoubtful(from - 1)) return { ...found, doubt: { kind: 'title' } };
  const isAmongWords = from > block.from + 1 && to < block.to;
  if (
    isAmongWords ||
    (touchesWords && heightOf(found) < 4 && isAllWords(items, block) && !holdsNeighbours(items, block, found))
  ) {
    return holdsNeighbours(items, block, found) ? found : undefined;
  }
  const other = withoutWordRows(items, found, width);
  return heightOf(other) < heightOf(found) ? { ...found, doubt: { kind: 'extent', other } } : found;
}

function isAllWords(items: readonly Item[], block: Block): boolean {
  return (
    block.letterCase !== 'upper' && shapesIn(items, block).every(({ packed }) => isPronounceable(packed))
  );
}

function holdsNeighbours(items: readonly Item[], block: Block, grid: Stretch): boolean {
  const others = [...items.slice(grid.to, block.to), ...items.slice(block.from, grid.from)];
  return gridTest(shapesIn(items, grid))(others.map(({ line }) => line));
}

/** The first run of rows of the block's width that is about as long as any. */
function longestEvenRun(items: readonly Item[], block: Block): Stretch {
  let longest: Stretch = { from: 0, to: 0 };
  let { from } = block.rectangle;
  for (let index = from; index <= block.rectangle.to; index++) {
    if (index < block.rectangle.to && items[index].shape?.width === block.width) continue;
    if (index - from > heightOf(longest)) longest = { from, to: index };
    from = index + 1;
  }
  return longest;
}

/**
 * Goes outward from `start` towards `limit`, and gives the first index that is not the grid's. An odd line
 * with rows beyond it is a faulty row, unless it is a word of the grid or the lines beyond are mostly odd too.
 */
function edgeOf(
  items: readonly Item[],
  block: Block,
  start: number,
  limit: number,
  isInGrid: GridTest,
): number {
  const step = Math.sign(limit - start);
  const beyond = step > 0 ? items.slice(start, limit) : items.slice(limit + 1, start + 1);
  const odd = beyond.filter(({ shape }) => shape?.width !== block.width);
  if (step === 0 || odd.length > Math.max(1, beyond.length / 2)) return start;
  const isWord = !isLikeRow(items[start], block) && items[start].shape !== undefined;
  return isWord || (items[start].line.text.length > 2 && isInGrid([items[start].line])) ? start : limit;
}

/** Words as long as a row look like more rows. That they are in the rows above is seldom chance. */
function withoutWordRows(items: readonly Item[], grid: Stretch, width: number): Stretch {
  const shapes = shapesIn(items, grid);
  if (width < 4 || width > 30 || shapes.length > 60) return grid;
  const hasFewLetters = new Set(shapes.map(({ packed }) => packed).join('')).size < 8;
  let height = shapes.length;
  while (!hasFewLetters && height > 2 && gridTest(shapes.slice(0, height - 1))([shapes[height - 1].cells]))
    height--;
  return { from: grid.from, to: grid.to - (shapes.length - height) };
}
