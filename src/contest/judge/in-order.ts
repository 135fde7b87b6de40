import { lastIndexFrom } from '../../format/text/span';

/** The largest set of the distinct values that is already in rising order. The others are what was moved. */
export function inOrder(values: readonly number[]): Set<number> {
  /** For each length, the lowest value that ends a rising run of that length. */
  const ends: number[] = [];
  const before = new Map<number, number | undefined>();
  for (const value of values) {
    const longest = lastIndexFrom(ends, value, (end) => end);
    before.set(value, ends[longest]);
    ends[longest + 1] = value;
  }
  const run = new Set<number>();
  for (let value = ends.at(-1); value !== undefined; value = before.get(value)) run.add(value);
  return run;
}
