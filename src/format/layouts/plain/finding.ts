/** What the two ways of finding a grid, by separated letters and by rectangles, work from and give. */
import { rowShape, type RowShape } from '../../grid/row-shape';
import { areApart, isBorder } from '../../text/line-shapes';
import type { Line } from '../../text/lines';

/** A line of a plain puzzle that is more than a border. */
export interface Item {
  readonly line: Line;
  readonly shape: RowShape | undefined;
  /** A blank line or a border is above it. */
  readonly isApart: boolean;
}

/** Items from `from` up to, but not including, `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** A second reading that is about as likely as the one taken. */
export type Ambiguity =
  /** The grid could be this stretch instead. */
  | { readonly kind: 'extent'; readonly other: Stretch }
  /** The line above the grid could be a row. */
  | { readonly kind: 'title' }
  /** The line above the grid is as long as a row, but is set apart or lacks the rows' separators. */
  | { readonly kind: 'first-row' }
  /** The two lines above the grid could be its first row, broken in two. */
  | { readonly kind: 'broken-row' }
  /** The first row could be the letters of the columns. */
  | { readonly kind: 'header' }
  /** This item could start another puzzle. */
  | { readonly kind: 'second-grid'; readonly at: number };

export interface FoundGrid extends Stretch {
  readonly ambiguity?: Ambiguity;
}

export function itemsOf(text: string, lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  let above: Line | undefined;
  for (const line of lines) {
    const shape = rowShape(line);
    if (!shape && isBorder(line)) continue;
    items.push({ line, shape, isApart: above === undefined || areApart(text, above, line) });
    above = line;
  }
  return items;
}

export function heightOf({ from, to }: Stretch): number {
  return to - from;
}

export function shapesIn(items: readonly Item[], { from, to }: Stretch): RowShape[] {
  return items
    .slice(from, to)
    .map(({ shape }) => shape)
    .filter((shape) => shape !== undefined);
}

/** A rough test that parts a title from a row of random letters. */
export function isPronounceable(text: string): boolean {
  return /^[A-Za-z]+$/.test(text) && /[aeiouy]/i.test(text) && !/[^aeiouy]{4}|q[^aeiouy]/i.test(text);
}
