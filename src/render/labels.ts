/**
 * Places and draws a picture's labels: a word's number on a pill, and its wrap count, such as `×4`, as bare text.
 *
 * Placing is greedy, and a label never moves once it is placed. The caller offers candidate positions, best first.
 * A position is ruled out if the label would cover a letter or another label, or leave the picture. Of the rest,
 * the first that also avoids the reserved lines and arrowheads is taken, or failing that, simply the first.
 *
 * For example, CAT runs right from the middle of a row, where letters are 18 units apart. The label 7 is 15 units
 * wide, so it takes the first candidate, just before the C. The label 12 is 21 units wide and would cover a letter
 * there, so it takes the second, above the C and between the two rows.
 */
import type { GridSize } from '../core/grid';
import { edgeCrossings, type Placement } from '../core/placement';
import type { Mark } from './crowding';
import { boxAt, centreOf, overlap, type Box, type Point, type Size } from './geometry';
import { CELL, type Axis, type Spacing } from './spacing';
import { group, svg, type SvgNode } from './svg';

/** The box that a letter covers, in the middle of its cell. */
export const LETTER_SIZE = { width: 22, height: 17 };

/** Text sizes in ems. There is no font to measure here, so these come from the widest common one, DejaVu Sans Bold. */
const EMS = { digit: 0.7, other: 0.85, height: 1.15, padding: 0.24 };

export interface Label {
  /** The index of the drawing that it belongs to. */
  readonly owner: number;
  readonly box: Box;
  readonly node: SvgNode;
}

/** Keeps track of the space that is taken in one picture. */
export class LabelPlacer {
  readonly labels: Label[] = [];
  private readonly placed = new BoxIndex<Label>();
  private readonly reserved = new BoxIndex<{ readonly box: Box }>();

  constructor(
    private readonly grid: GridSize,
    private readonly spacing: Spacing,
  ) {}

  /** Records the boxes of lines and arrowheads, which labels avoid if they can. */
  reserve(...boxes: readonly Box[]): void {
    for (const box of boxes) this.reserved.add({ box });
  }

  labelsIn(boxes: readonly Box[]): Label[] {
    const found = new Set<Label>();
    for (const box of boxes) this.placed.some(box, (label) => !found.add(label));
    return [...found];
  }

  isClear(box: Box): boolean {
    return !this.placed.some(box) && !this.reserved.some(box);
  }

  /** Puts a label at the best of the candidate `centres`. Returns `false` if none of them has room. */
  place(
    { owner }: Mark,
    kind: 'label' | 'return' | 'wrap-count',
    text: string,
    centres: readonly Point[],
  ): boolean {
    const { textSize } = this.spacing;
    const size = labelSize(text, textSize);
    const fits = (centre: Point): boolean => this.isAllowed(boxAt(centre, size));
    const centre = centres.find((one) => this.isClear(boxAt(one, size)) && fits(one)) ?? centres.find(fits);
    if (!centre) return false;
    const node =
      kind === 'wrap-count' ? wrapCountLabel(text, centre, textSize) : tag(kind, text, centre, textSize);
    const label = { owner, box: boxAt(centre, size), node };
    this.labels.push(label);
    this.placed.add(label);
    return true;
  }

  private isAllowed(box: Box): boolean {
    if (this.placed.some(box)) return false;
    const { grid, spacing } = this;
    const isInside = (axis: Axis, count: number, from: number, size: number): boolean =>
      Math.max(-from, from + size - axis.startOf(count)) < spacing.margin + 0.01;
    const spanned = (axis: Axis, count: number, from: number, size: number): number[] => {
      const [first, last] = [from, from + size].map((position) => Math.floor(axis.indexAt(position)));
      return Array.from({ length: last - first + 1 }, (_, step) => first + step).filter(
        (at) => at >= 0 && at < count,
      );
    };
    const down = [spacing.rows, grid.rows, box.y, box.height] as const;
    const across = [spacing.columns, grid.columns, box.x, box.width] as const;
    // Zoomed far out, a readable label is taller than the gap between two rows, and may graze their letters.
    const letter = { ...LETTER_SIZE, height: Math.min(LETTER_SIZE.height, CELL - box.height) };
    const coversLetter = spanned(...down).some((row) =>
      spanned(...across).some((column) => overlap(box, boxAt(centreOf({ row, column }, spacing), letter))),
    );
    return isInside(...down) && isInside(...across) && !coversLetter;
  }
}

export function labelSize(text: string, textSize: number): Size {
  const digits = text.replace(/\D/g, '').length;
  const width = digits * EMS.digit + (text.length - digits) * EMS.other + EMS.padding;
  return { width: Math.max(EMS.height, width) * textSize, height: EMS.height * textSize };
}

/** How often a word wraps, such as `×4`. The chevrons in the margin already show a single wrap. */
export function wrapCountText(grid: GridSize, placement: Placement): string | undefined {
  const count = edgeCrossings(grid, placement);
  return count > 1 ? `×${count}` : undefined;
}

/** The text is centred vertically with `dy`, because not every SVG viewer supports `dominant-baseline`. */
function centredText(text: string, { x, y }: Point, textSize: number, fill: string): SvgNode {
  const font = { 'text-anchor': 'middle', 'font-size': textSize, 'font-weight': 700 };
  return svg('text', { x, y, dy: '0.36em', ...font, fill }, text);
}

/** A short text on a pill of `currentColor`. */
function tag(kind: string, text: string, centre: Point, textSize: number): SvgNode {
  const pill = boxAt(centre, labelSize(text, textSize));
  return group({ class: `tag ${kind}` }, [
    svg('rect', { ...pill, rx: pill.height / 2, fill: 'currentColor' }),
    centredText(text, centre, textSize, '#fff'),
  ]);
}

function wrapCountLabel(text: string, centre: Point, textSize: number): SvgNode {
  return group({ class: 'wrap-count' }, [centredText(text, centre, textSize, 'currentColor')]);
}

/** A spatial hash, which finds the boxes near a given box without looking at all of them. */
class BoxIndex<Item extends { readonly box: Box }> {
  private readonly buckets = new Map<number, Item[]>();

  add(item: Item): void {
    for (const key of this.keysOf(item.box)) {
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(item);
      else this.buckets.set(key, [item]);
    }
  }

  /** Whether any item overlaps the box and passes `isWanted`. An item may be tested more than once. */
  some(box: Box, isWanted: (item: Item) => boolean = () => true): boolean {
    return this.keysOf(box).some((key) =>
      this.buckets.get(key)?.some((item) => overlap(item.box, box) && isWanted(item)),
    );
  }

  /**
   * The keys of the squares that a box touches. Distant squares may share a key, which only costs a few
   * comparisons.
   */
  private keysOf({ x, y, width, height }: Box): number[] {
    const side = CELL * 3;
    const keys: number[] = [];
    for (let row = Math.floor(y / side); row * side < y + height; row++) {
      for (let column = Math.floor(x / side); column * side < x + width; column++)
        keys.push((row * 4099 + column) | 0);
    }
    return keys;
  }
}
