/** Runs the analysis of a file's text, on this thread or in a worker, and answers queries about it through a `Snapshot`. */
import type * as vscode from 'vscode';
import { Limiter } from '../../core/limiter';
import { UserError } from '../../core/user-error';
import { positionFinder, type Position, type Span } from '../../format/text/span';
import type { AnalysisOptions } from '../../language/analysis';
import { WorkerClient, type StartThread } from '../../worker/client';
import type * as heldAnalyses from '../../worker/held-analyses';
import type { Queries, QueryName } from '../../worker/queries';
import { Disposable } from '../disposable';
import type { Workspace } from './workspace';

/** Up to this many characters, even the fixes take only milliseconds. Longer texts go to a worker. */
const LONGEST_INLINE = 2000;
/** Edits to a text longer than this are debounced, because even copying it to the worker takes time. */
const LONGEST_WITHOUT_DEBOUNCE = 100_000;
const DEBOUNCE_MS = 200;
/**
 * An outdated analysis gets this long to finish. Stopping it means ending the worker, which loses those of other files
 * too.
 */
const GRACE_MS = 500;
/** An idle worker is kept for this long, so that the library doesn't start a new one for each file that it reads. */
const IDLE_MS = 10_000;

export type HeldAnalyses = typeof heldAnalyses;

/** The two places to run an analysis: in a worker, or with the worker's own code on this thread. */
export interface Engine {
  readonly startThread: StartThread;
  readonly loadInPlace: () => HeldAnalyses;
}

/** One version of one file, to be analysed. */
interface AnalysisRequest {
  /** Identifies the file. It is the same for every version. */
  readonly key: string;
  readonly source: FileText;
  readonly options: AnalysisOptions;
  /** Whether this version follows an edit, and so may well be followed by another. */
  readonly isEdited: boolean;
  /** Aborts when the version is outdated. */
  readonly signal: AbortSignal;
  /** Is called when the analysis starts in a worker, so that the caller can show progress and report a failure. */
  readonly onAnalysis: (running: Promise<void>) => void;
}

/** Runs a query on the analysis of one version of a file. */
export type RunQuery = (name: QueryName, args: readonly unknown[], signal: AbortSignal) => Promise<unknown>;

/** A file's text as the user sees it: an editor's document, or for a closed file what the disk holds. */
type FileText = vscode.TextDocument | string;

/** The check of a text was cancelled or failed. It is not tried again until the user edits or asks. */
export class CheckStopped extends UserError {}

/** One version of a file. Once `signal` has aborted, its text and its queries throw, so no answer is ever out of date. */
export class Snapshot {
  private findPosition?: (offset: number) => Position;

  constructor(
    private readonly workspace: Workspace,
    readonly uri: vscode.Uri,
    private readonly source: FileText,
    readonly options: AnalysisOptions,
    private readonly runQuery: RunQuery,
    readonly signal: AbortSignal,
  ) {}

  /** The document that the text comes from, which has the same offsets. A closed file has none. */
  get document(): vscode.TextDocument | undefined {
    return typeof this.source === 'string' ? undefined : this.source;
  }

  get text(): string {
    this.signal.throwIfAborted();
    return textOf(this.source);
  }

  /** The text as a judge reads it: an editor hides a byte order mark and evens out mixed line ends. */
  async exactText(): Promise<string> {
    const { document, text } = this;
    if (!document || document.isDirty || document.isUntitled) return text;
    // A file can be deleted while it is open.
    return this.workspace.readText(this.uri).catch(() => text);
  }

  get ask(): Queries {
    return queryMethods((name, args) => this.query(name, args));
  }

  /** Runs a query by its name, for code that passes any query on. Other code uses `ask`, which is typed. */
  async query(name: QueryName, args: readonly unknown[]): Promise<unknown> {
    this.signal.throwIfAborted();
    return unlessAborted(this.runQuery(name, args, this.signal), this.signal);
  }

  rangeOf(span: Span): vscode.Range {
    return this.locationOf(span).range;
  }

  locationOf({ start, end }: Span): vscode.Location {
    return this.workspace.createLocation(this.uri, this.positionAt(start), this.positionAt(end));
  }

  private positionAt(offset: number): Position {
    if (typeof this.source === 'string') return (this.findPosition ??= positionFinder(this.source))(offset);
    const { line, character } = this.source.positionAt(offset);
    return { line, column: character };
  }
}

/** Analyses short texts in place and long ones in a worker. */
export class Analyser extends Disposable {
  /** There are two workers, so that a file in the editor never waits for a folder of closed ones. */
  private readonly forOpenFiles: AnalysisWorker;
  private readonly forClosedFiles: AnalysisWorker;
  private inPlace?: HeldAnalyses;

  constructor(private readonly engine: Engine) {
    super();
    this.forOpenFiles = this.own(new AnalysisWorker(engine.startThread));
    this.forClosedFiles = this.own(new AnalysisWorker(engine.startThread));
  }

  /** Returns the function that answers queries about a text. The first query starts the analysis. */
  prepare(request: AnalysisRequest): RunQuery {
    const { key, source, options, isEdited } = request;
    const isOpen = typeof source !== 'string';
    // A document's length is found without copying its text.
    const length = isOpen ? source.offsetAt(source.lineAt(source.lineCount - 1).range.end) : source.length;
    if (length <= LONGEST_INLINE) {
      let isHeld = false;
      return (name, args) => {
        this.inPlace ??= this.engine.loadInPlace();
        if (!isHeld) this.inPlace.analyseAndHold({ key, text: textOf(source), options });
        isHeld = true;
        return Promise.resolve(this.inPlace.query({ key, name, args }));
      };
    }
    const worker = isOpen ? this.forOpenFiles : this.forClosedFiles;
    const debounce =
      isEdited && length > LONGEST_WITHOUT_DEBOUNCE && new Promise((wake) => setTimeout(wake, DEBOUNCE_MS));
    return async (name, args, signal) => {
      if (debounce) await debounce;
      return worker.ask(request, name, args, signal);
    };
  }

  /** Frees whatever is kept of a file's analysis. */
  async release(key: string): Promise<void> {
    this.inPlace?.release(key);
    await Promise.all([this.forOpenFiles.release(key), this.forClosedFiles.release(key)]);
  }
}

/** A worker that analyses long texts, and holds the results to answer queries about them. */
class AnalysisWorker {
  private readonly held = new Map<string, AnalysisRequest>();
  private readonly client: WorkerClient;
  /** Queries wait here rather than in the worker, so that outdated ones are never sent. */
  private readonly queue = new Limiter();
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(startThread: StartThread) {
    this.client = new WorkerClient(startThread, () => this.held.clear());
  }

  ask(
    request: AnalysisRequest,
    name: QueryName,
    args: readonly unknown[],
    signal: AbortSignal,
  ): Promise<unknown> {
    return this.queue.run(async () => {
      signal.throwIfAborted();
      if (this.held.get(request.key) !== request) await this.analyseAndHold(request);
      signal.throwIfAborted();
      return this.client.run('query', { key: request.key, name, args });
    });
  }

  release(key: string): Promise<void> {
    return this.queue.run(async () => {
      if (!this.held.delete(key)) return;
      await this.client.run('release', key);
      if (this.held.size === 0) this.idleTimer = setTimeout(() => this.dispose(), IDLE_MS);
    });
  }

  dispose(): void {
    clearTimeout(this.idleTimer);
    this.client.dispose();
  }

  private async analyseAndHold(request: AnalysisRequest): Promise<void> {
    const { key, source, options, signal } = request;
    const ending = new AbortController();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const endSoon = (): void => {
      grace = setTimeout(() => ending.abort(), GRACE_MS);
    };
    clearTimeout(this.idleTimer);
    signal.addEventListener('abort', endSoon);
    try {
      const running = this.client.run(
        'analyseAndHold',
        { key, text: textOf(source), options },
        { signal: ending.signal },
      );
      request.onAnalysis(running);
      await running;
      this.held.set(key, request);
    } finally {
      signal.removeEventListener('abort', endSoon);
      clearTimeout(grace);
    }
  }
}

/** Rejects as soon as the signal aborts, however long the work goes on. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/**
 * Makes `methods.hoverAt(5)` call `run('hoverAt', [5])`. It is a proxy because importing the table of queries would
 * load the whole engine when the extension starts.
 */
export function queryMethods(run: (name: QueryName, args: unknown[]) => Promise<unknown>): Queries {
  return new Proxy({} as Queries, {
    get:
      (_, name) =>
      (...args: unknown[]) =>
        run(name as QueryName, args),
  });
}

function textOf(source: FileText): string {
  return typeof source === 'string' ? source : source.getText();
}
