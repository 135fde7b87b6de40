/** Where a grid of packed rows starts and ends, once its block is known. */
import { gridTest, type GridTest } from '../../grid/grid-test';
import { forcedShape, type RowShape } from '../../grid/row-shape';
import { namesList } from '../../list/prose';
import { caseOf } from '../../text/line-shapes';
import type { Block } from './blocks';
import { heightOf, isPronounceable, shapesIn, type Ambiguity, type Item, type Stretch } from './finding';

/** A line this near to the grid's width may be a row with a typo in it. */
const NEAR_WIDTH = 2;

function asRow({ line, shape }: Item): RowShape {
  return shape ?? forcedShape(line);
}

function hasCaseOf({ letterCase }: Block, item: Item): boolean {
  return !letterCase || caseOf(asRow(item).packed) === letterCase;
}

function isNearWidth({ width }: Block, item: Item, slack = NEAR_WIDTH): boolean {
  return Math.abs(asRow(item).width - width) <= slack;
}

function isLabelOrWord(item: Item, isInGrid: GridTest): boolean {
  return namesList(item.line) || (asRow(item).width > 2 && isInGrid([asRow(item).cells]));
}

/** The words are elsewhere, so an odd line is an invalid row, unless it is a title or a label. */
export function wholeBlock(items: readonly Item[], block: Block, whole: Stretch): Stretch {
  const isRow = (item: Item): boolean => {
    const { packed, width } = asRow(item);
    const isName = caseOf(packed) === 'capitalised' && isPronounceable(packed);
    return hasCaseOf(block, item) || (width === block.width && !isName);
  };
  let { from, to } = whole;
  while (to > block.rectangle.to && !isRow(items[to - 1])) to--;
  const isOdd = to > block.rectangle.to && asRow(items[to - 1]).width !== block.width;
  if (isOdd && isLabelOrWord(items[to - 1], gridTest(shapesIn(items, block.rectangle)))) to--;
  while (from < block.rectangle.from && !isRow(items[from])) from++;
  const top = items[from];
  const isTitle =
    from < block.rectangle.from && !isNearWidth(block, top) && isPronounceable(asRow(top).packed);
  return { from: isTitle ? from + 1 : from, to };
}

/** The words may touch the grid, so it is the lines of one width. Gives nothing if all the lines are words. */
export function withinBlock(items: readonly Item[], block: Block, whole: Stretch): Stretch | undefined {
  const core = longestEvenRun(items, block);
  const isInGrid = gridTest(shapesIn(items, core));
  let from = edgeOf(items, block, core.from - 1, block.rectangle.from - 1, isInGrid) + 1;
  let to = edgeOf(items, block, core.to, block.rectangle.to, isInGrid);
  if (isOnlyWords(items, block, { from, to })) return undefined;

  const isInvalidRow = (item: Item): boolean =>
    heightOf(core) > 1 &&
    hasCaseOf(block, item) &&
    isNearWidth(block, item) &&
    !item.shape?.numberBefore === !items[core.from].shape?.numberBefore &&
    !isLabelOrWord(item, isInGrid);
  if (from === block.from + 1 && isInvalidRow(items[block.from])) from--;
  // Below the grid it could as well be a word that is missing, unless the list is in another case or it is no word.
  if (to < block.to && isInvalidRow(items[to])) {
    const isUnlikeList =
      to + 1 < block.to ? !hasCaseOf(block, items[to + 1]) : !isPronounceable(items[to].line.text);
    if (isUnlikeList) to++;
  }
  return { from: from === block.from ? whole.from : from, to: to === block.to ? whole.to : to };
}

function isOnlyWords(items: readonly Item[], block: Block, grid: Stretch): boolean {
  const others = [...items.slice(grid.to, block.to), ...items.slice(block.from, grid.from)];
  if (others.length === 0) return false;
  const isAmongWords = grid.from > block.from && grid.to < block.to;
  const isSlight = heightOf(grid) <= others.length + 1 && (isAmongWords || block.letterCase !== 'upper');
  if (!isSlight || !shapesIn(items, grid).every(({ packed }) => isPronounceable(packed))) return false;
  return !gridTest(shapesIn(items, grid))(others.map((item) => asRow(item).cells));
}

function longestEvenRun(items: readonly Item[], { rectangle, width }: Block): Stretch {
  let longest: Stretch = { from: 0, to: 0 };
  let { from } = rectangle;
  for (let index = from; index <= rectangle.to; index++) {
    if (index < rectangle.to && items[index].shape?.width === width) continue;
    if (index - from > heightOf(longest)) longest = { from, to: index };
    from = index + 1;
  }
  return longest;
}

/**
 * Goes outward from `start` towards `limit`, and gives the first index that is not the grid's. An odd line
 * with rows beyond it is an invalid row, unless it is a word of the grid or the lines beyond are mostly odd too.
 */
function edgeOf(
  items: readonly Item[],
  block: Block,
  start: number,
  limit: number,
  isInGrid: GridTest,
): number {
  if (start === limit) return start;
  const beyond = start < limit ? items.slice(start, limit) : items.slice(limit + 1, start + 1);
  const odd = beyond.filter(({ shape }) => shape?.width !== block.width);
  const isList = odd.length > Math.max(1, beyond.length / 2) || !hasCaseOf(block, items[start]);
  return isList || isLabelOrWord(items[start], isInGrid) ? start : limit;
}

/** A line that touches the grid, looks like a row and is no word of it; or a last row that is a word of it. */
export function ambiguityAtEdges(
  items: readonly Item[],
  block: Block,
  grid: Stretch,
  isSettled: boolean,
): Ambiguity | undefined {
  const isInGrid = gridTest(shapesIn(items, grid));
  const mayBeRow = (item: Item, beyond: Item | undefined): boolean => {
    if (item.shape?.beside || /[,;:\t]|\s\s/.test(item.line.text)) return false;
    const looksLikeRow = hasCaseOf(block, item)
      ? isNearWidth(block, item, item.shape ? NEAR_WIDTH : 1)
      : !isSettled &&
        !beyond &&
        item.shape?.width === block.width &&
        caseOf(item.line.text) !== 'capitalised';
    return looksLikeRow && /^\p{L}/u.test(item.line.text) && !isLabelOrWord(item, isInGrid);
  };
  const below = items.at(grid.to);
  if (below && !below.isApart && mayBeRow(below, items.at(grid.to + 1))) {
    return { kind: 'extent', other: { from: grid.from, to: grid.to + 1 } };
  }
  const beyondAbove = grid.from > 1 ? items[grid.from - 2] : undefined;
  if (!items[grid.from].isApart && mayBeRow(items[grid.from - 1], beyondAbove)) return { kind: 'title' };
  if (isRowInTwo(items, block, grid.from, isInGrid)) return { kind: 'broken-row' };
  // Where every line stands apart, a blank line doesn't tell where the list starts.
  const isDoubleSpaced = heightOf(grid) > 2 && items[grid.from + 1].isApart && items[grid.to - 1].isApart;
  const other = isSettled && !isDoubleSpaced ? grid : withoutWordRows(items, grid, block.width);
  return heightOf(other) < heightOf(grid) ? { kind: 'extent', other } : undefined;
}

/** Otherwise the two halves would pass for a title and a subtitle. */
function isRowInTwo(items: readonly Item[], block: Block, end: number, isInGrid: GridTest): boolean {
  if (end < 2 || items[end].isApart || items[end - 1].isApart) return false;
  const halves = items.slice(end - 2, end);
  return (
    halves.reduce((sum, { shape }) => sum + (shape?.width ?? NaN), 0) === block.width &&
    halves.every((half) => hasCaseOf(block, half) && !isLabelOrWord(half, isInGrid))
  );
}

/** Words as long as a row look like more rows. That they are in the other rows is seldom chance. */
function withoutWordRows(items: readonly Item[], grid: Stretch, width: number): Stretch {
  if (width < 4 || width > 30 || heightOf(grid) > 60) return grid;
  const shapes = shapesIn(items, grid);
  if (new Set(shapes.map(({ packed }) => packed).join('')).size < 8) return grid;
  const isWord = (index: number, others: readonly RowShape[]): boolean =>
    others.length > 1 && gridTest(others)([shapes[index].cells]);
  let from = 0;
  let to = shapes.length;
  while (isWord(to - 1, shapes.slice(0, to - 1))) to--;
  while (isWord(from, shapes.slice(from + 1, to))) from++;
  return { from: grid.from + from, to: grid.to - (shapes.length - to) };
}
