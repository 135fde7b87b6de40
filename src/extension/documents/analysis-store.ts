import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { analyse } from '../../language/analyse';
import type { Analysis } from '../../language/analysis';
import { Cancelled, type StartThread } from '../../worker/client';
import { runQuery, type Answer, type QueryArguments, type QueryName } from '../../worker/queries';
import { inBackground } from '../failures';
import { AnalysisWorker } from './analysis-worker';
import { fileNameOf, textsInTab, textsInTabs } from './documents';
import { analysisOptionsFor } from './settings';

/** Up to this many characters, even the fixes take only milliseconds. Longer texts go to the worker. */
const LONGEST_INLINE = 2000;
/** Copying a text longer than this to the worker waits for a pause in the typing. */
const LONGEST_UNPAUSED = 100_000;
const TYPING_PAUSE_MS = 200;

const STOPS = { cancelled: 'was cancelled', failed: 'failed' };

/** What is known of one version of one document. It is replaced on any change, which is how staleness is seen. */
interface Entry {
  readonly version: number;
  readonly createdAt: number;
  analysis?: Analysis;
  /** The analysis did not finish, and is not tried again unasked. */
  readonly stop?: keyof typeof STOPS;
}

function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}

function isLong(document: vscode.TextDocument): boolean {
  return lengthOf(document) > LONGEST_INLINE;
}

/** Owns every document's analysis. Providers pull from it, and never get an answer about an older text. */
export class AnalysisStore {
  private readonly entries = new Map<string, Entry>();
  private readonly kept = new Set<{ readonly key: string }>();
  private readonly worker: AnalysisWorker;
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly resumed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly released = new vscode.EventEmitter<vscode.Uri>();
  private readonly listeners: vscode.Disposable;

  /** Earlier answers about this document no longer hold: its text or the settings changed, or its check stopped. */
  readonly onDidChange = this.changed.event;
  /** A check that had stopped starts again, so questions that went unanswered can be asked again. */
  readonly onDidResume = this.resumed.event;
  /** The file was closed, or nothing shows it any more. */
  readonly onDidRelease = this.released.event;

  constructor(startThread: StartThread) {
    this.worker = new AnalysisWorker(startThread, {
      onCancel: (document) => this.cancel(document),
      onFailure: ({ document, isWanted }) => {
        if (isWanted()) this.stop(document, 'failed');
      },
    });
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length === 0) return;
        if (this.entries.get(document.uri.toString())?.stop) this.invalidate(document);
        else this.changed.fire(document);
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

  /** Gives `undefined` if the document changes first, or its check has stopped. */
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
    const wasStopped = this.whyUnchecked(document) !== undefined;
    for (;;) {
      const answer = await this.answer(document, name, args);
      if (answer) return answer.value as Answer<Name>;
      const entry = this.entries.get(document.uri.toString());
      // Whoever was waiting has just clicked Cancel, and needs no telling.
      if (document.isClosed || !entry || (entry.stop === 'cancelled' && !wasStopped)) throw new Cancelled();
      if (entry.stop) throw new UserError(this.whyUnchecked(document));
    }
  }

  /** What to show in place of results, if the check of the current text has stopped. */
  whyUnchecked({ uri, version }: vscode.TextDocument): string | undefined {
    const entry = this.entries.get(uri.toString());
    if (entry?.version !== version || !entry.stop) return undefined;
    return `The check of ${fileNameOf(uri)} ${STOPS[entry.stop]}. An edit, or a command such as Solve, starts it again.`;
  }

  /** Stops the check of the current text, and one of an older text that still runs. */
  cancel(document: vscode.TextDocument): void {
    if (isLong(document)) this.stop(document, 'cancelled');
    inBackground(this.worker.release(document.uri));
  }

  /** Starts a stopped check again. */
  resume(document: vscode.TextDocument): void {
    if (this.whyUnchecked(document)) this.invalidate(document);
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
    const known = this.entries.get(key);
    if (!known) return;
    this.entries.set(key, { version: document.version, createdAt: 0 });
    if (known.stop) this.resumed.fire(document);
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
    if (!isLong(document)) {
      entry.analysis ??= analyse(document.getText(), analysisOptionsFor(document));
      return { value: runQuery(entry.analysis, name, args) };
    }
    if (entry.stop) return undefined;

    const isWanted = (): boolean => this.entries.get(key) === entry && document.version === entry.version;
    const pause = entry.createdAt + TYPING_PAUSE_MS - Date.now();
    if (pause > 0 && lengthOf(document) > LONGEST_UNPAUSED)
      await new Promise((wake) => setTimeout(wake, pause));
    return this.worker.ask({ document, state: entry, name, args, isWanted });
  }

  private stop(document: vscode.TextDocument, stop: Entry['stop']): void {
    this.entries.set(document.uri.toString(), { version: document.version, createdAt: 0, stop });
    this.changed.fire(document);
  }

  private entryFor(key: string, { version }: vscode.TextDocument): Entry {
    const known = this.entries.get(key);
    const entry = known?.version === version ? known : { version, createdAt: known ? Date.now() : 0 };
    this.entries.set(key, entry);
    return entry;
  }

  private releaseUnlessShown(uri: vscode.Uri): void {
    const key = uri.toString();
    if (!textsInTabs().has(key) && ![...this.kept].some((claim) => claim.key === key)) this.release(uri);
  }

  private release(uri: vscode.Uri): void {
    if (!this.entries.delete(uri.toString())) return;
    inBackground(this.worker.release(uri));
    this.released.fire(uri);
  }
}
