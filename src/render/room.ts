import type { GridSize } from '../core/grid';
import type { Mark } from './crowding';
import { boxAt, centreOf, overlap, type Box, type Point } from './geometry';
import { CELL, type Axis, type Spacing } from './spacing';
import type { SvgNode } from './svg';
import { labelSize, tag, wrapCountLabel } from './tags';

export interface Label {
  readonly owner: number;
  readonly box: Box;
  readonly node: SvgNode;
}

/** What a letter covers, in the middle of its cell. */
export const LETTER_SIZE = { width: 22, height: 17 };

/** Finds the boxes near a box without looking at all of them. */
class BoxIndex<Item extends { readonly box: Box }> {
  private readonly buckets = new Map<number, Item[]>();

  add(item: Item): void {
    for (const key of this.keysOf(item.box)) {
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(item);
      else this.buckets.set(key, [item]);
    }
  }

  /** Visits the items that overlap a box, perhaps twice, until `isWanted` says yes. */
  some(box: Box, isWanted: (item: Item) => boolean = () => true): boolean {
    return this.keysOf(box).some((key) =>
      this.buckets.get(key)?.some((item) => overlap(item.box, box) && isWanted(item)),
    );
  }

  /** Distant squares may share a key, which only costs a few more comparisons. */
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

/** Gives out the places for labels. None covers a letter or another label, or leaves the picture. */
export class Room {
  readonly labels: Label[] = [];
  private readonly placed = new BoxIndex<Label>();
  private readonly reserved = new BoxIndex<{ readonly box: Box }>();

  constructor(
    private readonly grid: GridSize,
    private readonly spacing: Spacing,
  ) {}

  /** Notes a line or a mark, which labels keep off if they can. */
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

  /** Puts a label at the best of some centres. Returns whether any had room. */
  claim(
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
