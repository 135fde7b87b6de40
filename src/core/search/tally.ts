/** Counts the endings that are read in one direction, and lists the first cells of each. */
export class MatchCounter {
  /** Until `finish`, a count leaves out the cells where a longer key was read. */
  readonly counts: Int32Array;
  private readonly listed: Int32Array;
  // One linked list an ending, newest first: a million small arrays would fill the heap.
  private readonly newest: Int32Array;
  private readonly cells = [0];
  private readonly older = [0];

  constructor(
    private readonly shorterEnding: readonly number[],
    private readonly limit: number,
  ) {
    this.counts = new Int32Array(shorterEnding.length);
    this.listed = new Int32Array(shorterEnding.length);
    this.newest = new Int32Array(shorterEnding.length);
  }

  /** Takes cells in reading order. Where thousands of nested keys end, it costs one step and one for each listed. */
  add(longest: number, cell: number): void {
    const { listed, limit, newest, shorterEnding } = this;
    this.counts[longest]++;
    // A shorter key is read wherever this one is, so its list is full by the time this one's is.
    for (let ending = longest; ending !== 0 && listed[ending] < limit; ending = shorterEnding[ending]) {
      listed[ending]++;
      this.older.push(newest[ending]);
      newest[ending] = this.cells.push(cell) - 1;
    }
  }

  finish(): void {
    const { counts, shorterEnding } = this;
    for (let ending = counts.length - 1; ending > 0; ending--) {
      if (shorterEnding[ending] !== 0) counts[shorterEnding[ending]] += counts[ending];
    }
  }

  cellsOf(ending: number): number[] {
    const found: number[] = [];
    for (let link = this.newest[ending]; link !== 0; link = this.older[link]) found.push(this.cells[link]);
    return found;
  }
}
