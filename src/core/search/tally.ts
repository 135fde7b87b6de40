/** Counts the endings that are read in one direction, and lists the first cells of each. */
export class Tally {
  /** Until `finish`, a count leaves out the cells where a longer key was read. */
  readonly counts: Int32Array;
  private readonly listed: Int32Array;
  private readonly lists = new Map<number, number[]>();

  constructor(
    private readonly shorterEnding: readonly number[],
    private readonly limit: number,
  ) {
    this.counts = new Int32Array(shorterEnding.length);
    this.listed = new Int32Array(shorterEnding.length);
  }

  /** Takes cells in reading order. Where thousands of nested keys end, it costs one step and one for each listed. */
  add(longest: number, cell: number): void {
    const { listed, limit, lists, shorterEnding } = this;
    this.counts[longest]++;
    // A shorter key is read wherever this one is, so its list is full by the time this one's is.
    for (let ending = longest; ending !== 0 && listed[ending] < limit; ending = shorterEnding[ending]) {
      if (listed[ending]++ === 0) lists.set(ending, [cell]);
      else lists.get(ending)?.push(cell);
    }
  }

  finish(): void {
    const { counts, shorterEnding } = this;
    for (let ending = counts.length - 1; ending > 0; ending--) {
      if (shorterEnding[ending] !== 0) counts[shorterEnding[ending]] += counts[ending];
    }
  }

  cellsOf(ending: number): readonly number[] {
    return this.lists.get(ending) ?? [];
  }
}
