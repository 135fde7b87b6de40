import * as vscode from 'vscode';
import { analyse, type Analysis } from '../language/analysis';
import { Cancelled, WorkerClient, type StartThread } from '../worker/client';
import { runQuery, type Answer, type QueryArguments, type QueryName } from '../worker/queries';
import { fileNameOf, textsInTab, textsInTabs } from './documents';
import { inBackground } from './failures';
import { withStatus } from './long-job';
import { analysisOptionsFor } from './settings';

/** Up to this many characters, even the fixes take only milliseconds. Longer texts go to the worker. */
const LONGEST_INLINE = 2000;
/** Copying a text longer than this to the worker waits for a pause in the typing. */
const LONGEST_UNPAUSED = 100_000;
const TYPING_PAUSE_MS = 200;

/** What is known of one version of one document. It is replaced on any change, which is how staleness is seen. */
interface Entry {
  readonly version: number;
  readonly createdAt: number;
  analysis?: Analysis;
  /** The worker died on this text, and would again. */
  isFatal?: boolean;
}

/** Owns every document's analysis. Providers pull from it, and never get an answer about an older text. */
export class AnalysisStore {
  private readonly entries = new Map<string, Entry>();
  private readonly inWorker = new Map<string, Entry>();
  private readonly kept = new Set<{ readonly key: string }>();
  private readonly worker: WorkerClient;
  private turn: Promise<unknown> = Promise.resolve();
  /** The file that the worker is analysing. A huge one takes long enough to be worth ending. */
  private underWay?: { readonly key: string; readonly cancellation: AbortController };
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly released = new vscode.EventEmitter<vscode.Uri>();
  private readonly listeners: vscode.Disposable;

  /** Earlier answers about this document no longer hold: its text or the settings changed. */
  readonly onDidChange = this.changed.event;
  /** The file was closed, or nothing shows it any more. */
  readonly onDidRelease = this.released.event;

  constructor(startThread: StartThread) {
    this.worker = new WorkerClient(startThread, () => this.inWorker.clear());
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.changed.fire(document);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('wsp'))
          for (const document of vscode.workspace.textDocuments) this.invalidate(document);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.release(uri)),
      // A document can outlive its last tab by minutes.
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const uri of closed.flatMap(textsInTab)) this.releaseUnlessShown(uri);
      }),
    );
  }

  /** Gives `undefined` if the document changes first. */
  async ask<Name extends QueryName>(
    document: vscode.TextDocument,
    name: Name,
    ...args: QueryArguments<Name>
  ): Promise<Answer<Name> | undefined> {
    return (await this.answer(document, name, args))?.value as Answer<Name> | undefined;
  }

  /** For commands: asks again until the answer is about the current text. Its arguments must not be offsets. */
  async askLatest<Name extends QueryName>(
    document: vscode.TextDocument,
    name: Name,
    ...args: QueryArguments<Name>
  ): Promise<Answer<Name>> {
    for (;;) {
      const answer = await this.answer(document, name, args);
      if (answer) return answer.value as Answer<Name>;
      const entry = this.entries.get(document.uri.toString());
      if (document.isClosed || !entry) throw new Cancelled();
      if (entry.isFatal)
        throw new Error(
          `${fileNameOf(document.uri)} could not be checked. It is tried again once it changes.`,
        );
    }
  }

  /** For a panel: the analysis is kept as if the file had a tab, until the result is disposed of. */
  keep(uri: vscode.Uri): vscode.Disposable {
    const claim = { key: uri.toString() };
    this.kept.add(claim);
    return new vscode.Disposable(() => {
      this.kept.delete(claim);
      this.releaseUnlessShown(uri);
    });
  }

  /** For when something other than the text changes how it is checked. */
  invalidate(document: vscode.TextDocument): void {
    const key = document.uri.toString();
    if (!this.entries.has(key)) return;
    this.entries.set(key, { version: document.version, createdAt: 0 });
    this.changed.fire(document);
  }

  dispose(): void {
    this.listeners.dispose();
    this.worker.dispose();
  }

  private async answer(
    document: vscode.TextDocument,
    name: QueryName,
    args: readonly unknown[],
  ): Promise<{ value: unknown } | undefined> {
    if (document.isClosed) return undefined;
    const key = document.uri.toString();
    const entry = this.entryFor(key, document);
    const length = document.offsetAt(new vscode.Position(document.lineCount, 0));
    if (length <= LONGEST_INLINE) {
      entry.analysis ??= analyse(document.getText(), analysisOptionsFor(document));
      return { value: runQuery(entry.analysis, name, args) };
    }

    const isCurrent = (): boolean => this.entries.get(key) === entry && document.version === entry.version;
    const pause = entry.createdAt + TYPING_PAUSE_MS - Date.now();
    if (length > LONGEST_UNPAUSED && pause > 0) await new Promise((resume) => setTimeout(resume, pause));
    return this.inTurn(async () => {
      if (isCurrent() && this.inWorker.get(key) !== entry) await this.hold(document, entry);
      const answer =
        isCurrent() && !entry.isFatal
          ? { value: await this.worker.run('query', { key, name, args }) }
          : undefined;
      return isCurrent() ? answer : undefined;
    });
  }

  private async hold(document: vscode.TextDocument, entry: Entry): Promise<void> {
    if (entry.isFatal) return;
    const key = document.uri.toString();
    const input = { key, text: document.getText(), options: analysisOptionsFor(document) };
    const { cancellation } = (this.underWay = { key, cancellation: new AbortController() });
    try {
      const analysing = this.worker.run('hold', input, { signal: cancellation.signal });
      await withStatus(`Checking ${fileNameOf(document.uri)}`, analysing);
      this.inWorker.set(key, entry);
    } catch (error) {
      if (cancellation.signal.aborted) return;
      entry.isFatal = true;
      throw error;
    } finally {
      this.underWay = undefined;
    }
  }

  private entryFor(key: string, { version }: vscode.TextDocument): Entry {
    const known = this.entries.get(key);
    const entry = known?.version === version ? known : { version, createdAt: known ? Date.now() : 0 };
    this.entries.set(key, entry);
    return entry;
  }

  /** Questions wait here rather than in the worker, so that those gone stale are dropped unasked. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private releaseUnlessShown(uri: vscode.Uri): void {
    const key = uri.toString();
    if (!textsInTabs().has(key) && ![...this.kept].some((claim) => claim.key === key)) this.release(uri);
  }

  private release(uri: vscode.Uri): void {
    const key = uri.toString();
    if (!this.entries.delete(key)) return;
    if (this.underWay?.key === key) this.underWay.cancellation.abort();
    this.released.fire(uri);
    inBackground(
      this.inTurn(async () => {
        if (!this.inWorker.delete(key)) return;
        if (this.inWorker.size === 0) this.worker.dispose();
        else await this.worker.run('release', key);
      }),
    );
  }
}
