import { Cancelled } from '../../worker/client';
import type { Event, Resource } from '../disposable';
import { explainFailure, inBackground } from '../failures';

export interface Observable {
  readonly onDidChange: Event<unknown>;
}

/** What `compute` is given each time that a view is updated. */
export interface ViewUpdate {
  /** Subscribes the view to `source`, so that it is updated when that changes. Returns `source`. */
  readonly use: <Source extends Observable>(source: Source) => Source;
  /** Aborts when a later update starts. */
  readonly signal: AbortSignal;
}

interface ViewParts<Content> {
  /** Works out the content. It may be abandoned at any point, so it should have no effect but its result. */
  readonly compute: (update: ViewUpdate) => Promise<Content>;
  /** Puts the content on screen. It is never called with an outdated result. */
  readonly show: (content: Content) => void;
  /** What to show in place of a result, such as for a missing file or a stopped check. */
  readonly explain: (sentence: string, error: unknown) => Content;
  /** After a change, the update waits until there has been no other for this long. */
  readonly debounceMs?: number;
}

/**
 * Something on screen that is computed from files, and computed again whenever one of them changes. For example, a view
 * whose `compute` calls `use(model).read(...)` is updated after every edit of that file, until an update no longer uses
 * it.
 */
export class LiveView<Content> {
  private running?: AbortController;
  private latest: Promise<void> = Promise.resolve();
  private readonly subscriptions = new Map<Observable, Resource>();
  private isDisposed = false;

  constructor(private readonly parts: ViewParts<Content>) {}

  /** Starts an update. Resolves once its result, or that of a later update, has been shown. */
  async refresh(debounceMs = 0): Promise<void> {
    if (this.isDisposed) return;
    this.running?.abort(new Cancelled());
    this.running = new AbortController();
    this.latest = this.update(this.running.signal, debounceMs);
    for (let awaited; awaited !== this.latest;) await (awaited = this.latest);
  }

  dispose(): void {
    this.isDisposed = true;
    this.running?.abort(new Cancelled());
    this.keepOnly(new Set());
  }

  private async update(signal: AbortSignal, debounceMs: number): Promise<void> {
    const { compute, show, explain } = this.parts;
    const runAgain = (): void => inBackground(this.refresh(this.parts.debounceMs));
    const used = new Set<Observable>();
    const use: ViewUpdate['use'] = (source) => {
      signal.throwIfAborted();
      used.add(source);
      if (!this.subscriptions.has(source)) this.subscriptions.set(source, source.onDidChange(runAgain));
      return source;
    };
    // Even without a debounce this waits for a microtask, so that several changes in a row cause one update.
    await (debounceMs > 0 ? new Promise((wake) => setTimeout(wake, debounceMs)) : Promise.resolve());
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

  private keepOnly(used: ReadonlySet<Observable>): void {
    for (const [source, subscription] of this.subscriptions) {
      if (!used.has(source) && this.subscriptions.delete(source)) subscription.dispose();
    }
  }
}
