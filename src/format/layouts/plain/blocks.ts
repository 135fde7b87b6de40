/** Packed rows look like words, so they are known by the rectangles that they make. */
import { caseOf, type LetterCase } from '../../text/line-shapes';
import { namesList } from '../../list/prose';
import { isBareLabel } from '../../list/outline-list';
import { heightOf, shapesIn, type Item, type Stretch } from './finding';
import type { RowShape } from '../../grid/row-shape';

/** Lines that could all be packed rows, with no blank line or label between them. */
export interface Block extends Stretch {
  /** From the first to the last line of the width and letter case that cover most letters. */
  readonly rectangle: Stretch;
  readonly width: number;
  /** Absent when the rows mix cases, so that case tells nothing. */
  readonly letterCase?: LetterCase;
  /** The letters in the lines that have that width. */
  readonly cells: number;
  /** A label or numbers say that it is a list. */
  readonly isMarkedAsList: boolean;
}

const LIKE_A_TITLE = /^[A-Z][a-z]+(?:-[A-Za-z]+)*$/;

export function blocksOf(items: readonly Item[]): Block[] {
  const blocks: Block[] = [];
  for (let from = 0; from < items.length; from++) {
    if (!items[from].shape) continue;
    let to = from + 1;
    while (to < items.length && continuesBlock(items, from, to)) to++;
    blocks.push(measure(items, { from, to }));
    from = to - 1;
  }
  return blocks;
}

function continuesBlock(items: readonly Item[], from: number, index: number): boolean {
  const { shape, isApart } = items[index];
  const above = items[index - 1].shape;
  const below = items.at(index + 1);
  // One line between two rows is a row too, however it looks.
  if (!shape) {
    return !isApart && below?.isApart === false && isAlike(above, below.shape) && !isLabel(items[index]);
  }
  if (!isApart) return !(items[index - 1].isApart && index - 1 > from);
  // Rows that each stand apart, as when pasted from a web page.
  const standsAlone = below?.isApart !== false && items[index - 1].isApart;
  return (
    standsAlone &&
    (isAlike(above, shape) || isAlike(above, below?.shape) || isAlike(items[from].shape, shape))
  );
}

function isAlike(a: RowShape | undefined, b: RowShape | undefined): boolean {
  return a !== undefined && a.width === b?.width && caseOf(a.packed) === caseOf(b.packed);
}

function isLabel({ line }: Item): boolean {
  return isBareLabel(line) || namesList(line);
}

function measure(items: readonly Item[], stretch: Stretch): Block {
  const shapes = shapesIn(items, stretch);
  const width = mostCovering(shapes, (shape) => shape.width);
  const wide = shapes.filter((shape) => shape.width === width);
  const cases = wide.map(({ packed }) => caseOf(packed));
  // Capitals are likelier to be the grid than the words, however many the words are.
  const capitals = cases.filter((letterCase) => letterCase === 'upper').length;
  const commonest = capitals > 2 ? 'upper' : mostCovering(wide, (_, index) => cases[index]);
  const letterCase = cases.includes('mixed') ? undefined : commonest;
  const rows = wide.filter((_, index) => !letterCase || cases[index] === letterCase);

  let { from, to } = stretch;
  while (items[from].shape !== rows[0]) from++;
  while (items[to - 1].shape !== rows[rows.length - 1]) to--;
  const isNumberedList = /[.)]/.test(rows[0].numberBefore?.text ?? '');
  const isMarkedAsList = isNumberedList || (stretch.from > 0 && isLabel(items[stretch.from - 1]));
  return {
    from: stretch.from,
    to: stretch.to,
    rectangle: { from, to },
    width,
    letterCase,
    cells: rows.length * width,
    isMarkedAsList,
  };
}

function mostCovering<Key>(shapes: readonly RowShape[], keyOf: (shape: RowShape, index: number) => Key): Key {
  const first = keyOf(shapes[0], 0);
  if (shapes.every((shape, index) => keyOf(shape, index) === first)) return first;
  const letters = new Map<Key, number>();
  for (const [index, shape] of shapes.entries()) {
    const key = keyOf(shape, index);
    letters.set(key, (letters.get(key) ?? 0) + shape.width * (LIKE_A_TITLE.test(shape.packed) ? 0.5 : 1));
  }
  return [...letters].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** Whether the whole block is a rectangle, but for the odd line that a mistake would explain. */
export function isRectangle(block: Block): boolean {
  const rows = block.cells / block.width;
  return heightOf(block) - rows <= (rows > 1 ? Math.max(1, rows / 3) : 0);
}
