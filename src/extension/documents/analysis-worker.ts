import type { AnalysisOptions } from '../../language/analysis';
import { WorkerClient, type StartThread } from '../../worker/client';
import type { QueryName } from '../../worker/queries';

/** Ending the worker loses the analyses that it holds, so an outdated one that is nearly done may finish. */
const GRACE_MS = 500;
/** The library reads one file after another, and should not start a worker for each. */
const IDLE_MS = 10_000;

/** One version of one file. */
export interface Subject {
  /** The same for every version of the file. */
  readonly key: string;
  readonly text: string;
  readonly options: AnalysisOptions;
  /** Aborts when the version is outdated. */
  readonly signal: AbortSignal;
  /** Is given the analysis while it runs, to show progress and to hear of a failure. */
  readonly onAnalysis: (running: Promise<void>) => void;
}

/** A worker that analyses long texts, and holds the results to answer queries about them. */
export class AnalysisWorker {
  private readonly held = new Map<string, Subject>();
  private readonly client: WorkerClient;
  private turn: Promise<unknown> = Promise.resolve();
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(startThread: StartThread) {
    this.client = new WorkerClient(startThread, () => this.held.clear());
  }

  ask(subject: Subject, name: QueryName, args: readonly unknown[], signal: AbortSignal): Promise<unknown> {
    return this.inTurn(async () => {
      signal.throwIfAborted();
      if (this.held.get(subject.key) !== subject) await this.hold(subject);
      signal.throwIfAborted();
      return this.client.run('query', { key: subject.key, name, args });
    });
  }

  release(key: string): Promise<void> {
    return this.inTurn(async () => {
      if (!this.held.delete(key)) return;
      await this.client.run('release', key);
      if (this.held.size === 0) this.idleTimer = setTimeout(() => this.dispose(), IDLE_MS);
    });
  }

  dispose(): void {
    clearTimeout(this.idleTimer);
    this.client.dispose();
  }

  private async hold(subject: Subject): Promise<void> {
    const { key, text, options, signal } = subject;
    const ending = new AbortController();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const endSoon = (): void => {
      grace = setTimeout(() => ending.abort(), GRACE_MS);
    };
    clearTimeout(this.idleTimer);
    signal.addEventListener('abort', endSoon);
    try {
      const running = this.client.run('hold', { key, text, options }, { signal: ending.signal });
      subject.onAnalysis(running);
      await running;
      this.held.set(key, subject);
    } finally {
      signal.removeEventListener('abort', endSoon);
      clearTimeout(grace);
    }
  }

  /** Queries wait here rather than in the worker, so that outdated ones are dropped unasked. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
