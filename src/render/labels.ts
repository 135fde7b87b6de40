import type { GridSize } from '../core/grid';
import { edgeCrossings, type Placement } from '../core/placement';
import type { Mark } from './crowding';
import { boxAt, centreOf, overlap, type Box, type Point, type Size } from './geometry';
import { CELL, TEXT_SIZES, type Axis, type Spacing } from './spacing';
import { group, svg, type SvgNode } from './svg';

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
export class LabelPlacer {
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

// The two kinds of label: a word's number on a pill, and its count of wraps as bare text.

/** In ems. There is no font to measure with, so these are of the widest in common use, DejaVu Sans Bold. */
const EMS = { digit: 0.7, other: 0.85, height: 1.15, padding: 0.24 };

export function labelSize(text: string, textSize: number): Size {
  const digits = text.replace(/\D/g, '').length;
  const width = digits * EMS.digit + (text.length - digits) * EMS.other + EMS.padding;
  return { width: Math.max(EMS.height, width) * textSize, height: EMS.height * textSize };
}

/** Centred by `dy`, which every SVG viewer supports. */
function lettering(text: string, { x, y }: Point, textSize: number, fill: string): SvgNode {
  const font = { 'text-anchor': 'middle', 'font-size': textSize, 'font-weight': 700 };
  return svg('text', { x, y, dy: '0.36em', ...font, fill }, text);
}

/** A short text on a pill of `currentColor`. */
function tag(kind: string, text: string, centre: Point, textSize = TEXT_SIZES.usual): SvgNode {
  const pill = boxAt(centre, labelSize(text, textSize));
  return group({ class: `tag ${kind}` }, [
    svg('rect', { ...pill, rx: pill.height / 2, fill: 'currentColor' }),
    lettering(text, centre, textSize, '#fff'),
  ]);
}

function wrapCountLabel(text: string, centre: Point, textSize: number): SvgNode {
  return group({ class: 'wrap-count' }, [lettering(text, centre, textSize, 'currentColor')]);
}

/** How often a word wraps, such as `×4`. The chevrons in the margin already show a single wrap. */
export function wrapCountText(grid: GridSize, placement: Placement): string | undefined {
  const count = edgeCrossings(grid, placement);
  return count > 1 ? `×${count}` : undefined;
}
