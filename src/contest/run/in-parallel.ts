/** Starts the items in order, with at most `jobs` under way. It ends when all have, and after a failure starts no more. */
export async function inParallel<T>(
  items: readonly T[],
  jobs: number,
  work: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const waiting = [...items.entries()].reverse();
  const lanes = Array.from({ length: Math.min(jobs, items.length) }, async () => {
    try {
      for (let next; (next = waiting.pop());) await work(next[1], next[0]);
    } finally {
      waiting.length = 0;
    }
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
