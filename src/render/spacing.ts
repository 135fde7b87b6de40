/** Where the cells lie in a picture. Rows and columns are evenly spaced, until tracks widen some. */

/** A cell's side in picture units. The grid's top left corner is the origin. */
export const CELL = 40;

/** The margin round a grid. A wrapping grid needs a wider one, to show where words leave and re-enter. */
export const MARGINS = { wrapping: 29, plain: 10 };

/**
 * Font sizes for labels, in picture units. A picture that will be shown small uses a larger one, to stay readable.
 * The largest still fits between two rows of letters.
 */
export const TEXT_SIZES = { smallest: 11.5, usual: 13, large: 16.5, largest: 20 };

/** The positions of the rows, or of the columns. A widened line has a gutter below its letters, or to their right. */
export class Axis {
  private readonly widened: readonly number[];
  /** Prefix sums: `sums[n]` is the total width of the first n gutters. */
  private readonly sums = [0];

  constructor(readonly gutters: ReadonlyMap<number, number> = new Map()) {
    this.widened = [...gutters.keys()].sort((a, b) => a - b);
    for (const [rank, index] of this.widened.entries())
      this.sums.push(this.sums[rank] + this.gutterOf(index));
  }

  gutterOf(index: number): number {
    return this.gutters.get(index) ?? 0;
  }

  /** Where a line starts. The index after the last line gives the size of the whole grid. */
  startOf(index: number): number {
    return index * CELL + this.sums[this.countWidened((other) => other < index)];
  }

  centreOf(index: number): number {
    return this.startOf(index) + CELL / 2;
  }

  /** The inverse of `startOf`, with a fraction: 2.5 is halfway through line 2. It also works outside the grid. */
  indexAt(position: number): number {
    const passed = this.countWidened((index, rank) => (index + 1) * CELL + this.sums[rank + 1] <= position);
    const index = Math.min(
      this.widened.at(passed) ?? Infinity,
      Math.floor((position - this.sums[passed]) / CELL),
    );
    return index + (position - this.startOf(index)) / (CELL + this.gutterOf(index));
  }

  /** Counts, by binary search, the leading widened lines for which `isBefore` is true. */
  private countWidened(isBefore: (index: number, rank: number) => boolean): number {
    let [low, high] = [0, this.widened.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(this.widened[middle], middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export type AxisName = 'rows' | 'columns';

export interface Spacing extends Readonly<Record<AxisName, Axis>> {
  readonly margin: number;
  readonly textSize: number;
}

export const EVEN_SPACING: Spacing = {
  rows: new Axis(),
  columns: new Axis(),
  margin: MARGINS.wrapping,
  textSize: TEXT_SIZES.usual,
};
