/** Runs at most `limit` tasks at once. With the default of one it is a queue. */
export class Limiter {
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(
    private readonly limit = 1,
    private readonly order: 'oldest first' | 'newest first' = 'oldest first',
  ) {}

  async run<T>(task: () => T | PromiseLike<T>): Promise<T> {
    if (this.running < this.limit) this.running++;
    else await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await task();
    } finally {
      // The slot passes straight to a waiting task, so that a new call of `run` can't jump the queue.
      const next = this.order === 'oldest first' ? this.waiting.shift() : this.waiting.pop();
      if (next) next();
      else this.running--;
    }
  }
}
