import { Cancelled } from '../../worker/client';
import type { Event, Resource } from '../disposable';
import { explainFailure, inBackground } from '../failures';

export interface Changing {
  readonly onDidChange: Event<unknown>;
}

/** What one run of a view works with. */
export interface ViewUpdate {
  /** Has the view run again when this changes, and gives it back. */
  readonly use: <Source extends Changing>(source: Source) => Source;
  /** Aborts when a later run starts. */
  readonly signal: AbortSignal;
}

export interface ViewParts<Content> {
  /** Has no effect but its result. */
  readonly compute: (run: ViewUpdate) => Promise<Content>;
  /** Is never given a result that a later change has overtaken. */
  readonly show: (content: Content) => void;
  /** What to show in place of a result, such as for a missing file or a stopped check. */
  readonly explain: (sentence: string, error: unknown) => Content;
  /** How long changes must have ceased before it runs again. */
  readonly pauseMs?: number;
}

/** Something on screen that is worked out from files. Whatever it has used, it follows. */
export class LiveView<Content> {
  private running?: AbortController;
  private latest: Promise<void> = Promise.resolve();
  private readonly subscriptions = new Map<Changing, Resource>();
  private isDisposed = false;

  constructor(private readonly parts: ViewParts<Content>) {}

  /** Resolves once this run, or one that has overtaken it, has been shown. */
  async refresh(pauseMs = 0): Promise<void> {
    if (this.isDisposed) return;
    this.running?.abort(new Cancelled());
    this.running = new AbortController();
    this.latest = this.run(this.running.signal, pauseMs);
    for (let awaited; awaited !== this.latest;) await (awaited = this.latest);
  }

  dispose(): void {
    this.isDisposed = true;
    this.running?.abort(new Cancelled());
    this.keepOnly(new Set());
  }

  private async run(signal: AbortSignal, pauseMs: number): Promise<void> {
    const { compute, show, explain } = this.parts;
    const runAgain = (): void => inBackground(this.refresh(this.parts.pauseMs));
    const used = new Set<Changing>();
    const use: ViewUpdate['use'] = (source) => {
      signal.throwIfAborted();
      used.add(source);
      if (!this.subscriptions.has(source)) this.subscriptions.set(source, source.onDidChange(runAgain));
      return source;
    };
    // Several changes at once make one run.
    await (pauseMs > 0 ? new Promise((wake) => setTimeout(wake, pauseMs)) : Promise.resolve());
    let content: Content;
    try {
      signal.throwIfAborted();
      content = await compute({ use, signal });
    } catch (error) {
      if (signal.aborted) return;
      content = explain(explainFailure(error), error);
    }
    if (signal.aborted) return;
    this.keepOnly(used);
    show(content);
  }

  private keepOnly(used: ReadonlySet<Changing>): void {
    for (const [source, subscription] of this.subscriptions) {
      if (!used.has(source) && this.subscriptions.delete(source)) subscription.dispose();
    }
  }
}
