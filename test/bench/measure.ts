/** `--full` repeats each measurement often enough for figures to publish. Without it, they are rough but quick. */
export const IS_FULL = process.argv.includes('--full');

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs the contenders in turn, round after round, so that a busy moment slows them all. Gives each
 * one's median time in milliseconds, and the result of its first run, which is a warm-up.
 * No collection is forced between runs: it would throw away compiled code, which no real run suffers.
 */
export function interleave(contenders: (() => unknown)[], roundCount = IS_FULL ? 7 : 1) {
  const results = contenders.map((run) => run());
  const rounds = Array.from({ length: roundCount }, () =>
    contenders.map((run) => {
      const start = performance.now();
      run();
      return performance.now() - start;
    }),
  );
  return results.map((result, index) => ({ result, time: median(rounds.map((round) => round[index])) }));
}

function bytesInUse() {
  // Typed arrays are freed only after the collection that finds them dead.
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The memory that the result of `make` keeps alive, in and outside the heap. */
export function bytesKept(make: () => unknown) {
  const kept = [];
  const sizes = Array.from({ length: 3 }, () => {
    const before = bytesInUse();
    kept.push(make());
    return bytesInUse() - before;
  });
  return median(sizes);
}
