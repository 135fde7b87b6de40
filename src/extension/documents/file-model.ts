import * as vscode from 'vscode';
import type { AnalysisOptions } from '../../language/analysis';
import { Cancelled } from '../../worker/client';
import type { Answer, QueryArguments, QueryName } from '../../worker/queries';
import { explainFailure, inBackground } from '../failures';
import { analyserOf, CheckStopped, type Engine } from './analyser';
import type { AnalysisWorker } from './analysis-worker';
import { fileNameOf } from './documents';
import { textOfClosedFile, textOfDocument, textWithoutDocument, type FileText } from './file-text';
import { analysisOptionsFor, isSwitchedOn } from './settings';
import { Snapshot, unlessAborted, type Ask } from './snapshot';

/** Why a snapshot's signal aborts when there is a newer version to read. */
class Outdated extends Error {}

/** What a model needs from the registry that owns it. */
export interface Surroundings {
  readonly engine: Engine;
  /** The file's document, if the user can see its text. */
  readonly visibleDocument: () => vscode.TextDocument | undefined;
  readonly workerFor: (source: FileText) => AnalysisWorker;
  /** An open text is checked again, though it has not been edited. */
  readonly onRecheck: () => void;
  /** Reports changes on disk until it is disposed of. */
  readonly watch: () => vscode.Disposable;
}

interface Version {
  readonly outdating: AbortController;
  readonly document?: vscode.TextDocument;
  readonly loading: Promise<(signal: AbortSignal) => Snapshot>;
}

let modelsMade = 0;

/**
 * The one owner of a file's text and analysis, whether it is open or not. It keeps them only while the file
 * is in use, that is, shown, listened to or being read, because only then does it hear of every change.
 */
export class FileModel {
  private readonly key = String(modelsMade++);
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly workers = new Set<AnalysisWorker>();
  private version?: Version;
  private stop?: CheckStopped;
  private isEdited = false;
  private users = 0;
  private listeners = 0;
  private watching?: vscode.Disposable;
  /** A document that nothing shows, which a provider or an edit needs all the same. */
  private hiddenDocument?: vscode.TextDocument;
  /** An untitled file's last text. It is all that is left of the file once that is closed. */
  private draft?: string;
  /** After a rename, Save As or the closing of an untitled file, every call is passed on to the model of the new name. */
  private successor?: FileModel;

  constructor(
    private readonly firstUri: vscode.Uri,
    private readonly surroundings: Surroundings,
  ) {}

  /** Earlier answers may no longer hold: the text, the name or a setting changed, or the check stopped. */
  readonly onDidChange: vscode.Event<void> = (listener) => {
    if (this.successor) return this.successor.onDidChange(listener);
    if (this.listeners++ === 0) this.watching = this.surroundings.watch();
    const subscription = this.changed.event(listener);
    return new vscode.Disposable(() => {
      subscription.dispose();
      if (--this.listeners === 0) this.watching?.dispose();
      this.releaseIfUnused();
    });
  };

  get uri(): vscode.Uri {
    return this.successor?.uri ?? this.firstUri;
  }

  /**
   * Runs `work` on the current version. If the file changes meanwhile, it is run again, so it should have no
   * effect but its result. This is the only place where outdated work is noticed.
   */
  async read<T>(work: (snapshot: Snapshot) => T | Promise<T>, cancelled?: AbortSignal): Promise<T> {
    this.users++;
    try {
      while (!this.successor) {
        const { outdating, loading } = (this.version ??= this.load());
        const signal = cancelled ? AbortSignal.any([cancelled, outdating.signal]) : outdating.signal;
        try {
          const result = await unlessAborted(
            loading.then((snapshotFor) => work(snapshotFor(signal))),
            signal,
          );
          signal.throwIfAborted();
          return result;
        } catch (error) {
          cancelled?.throwIfAborted();
          if (!(signal.reason instanceof Outdated)) throw signal.reason ?? error;
        }
      }
      return await this.successor.read(work, cancelled);
    } finally {
      // A command reads several times in a row, and should not analyse a closed file for each.
      setTimeout(() => {
        this.users--;
        this.releaseIfUnused();
      });
    }
  }

  ask<Name extends QueryName>(name: Name, ...args: QueryArguments<Name>): Promise<Answer<Name>> {
    return this.read((snapshot) => snapshot.ask(name, ...args));
  }

  /** For what the user asks for: starts a stopped check again, and reads a closed file afresh. */
  renew(): this {
    if (this.successor) this.successor.renew();
    else if (this.stop || (this.version && !this.surroundings.visibleDocument())) this.invalidate();
    return this;
  }

  /** Takes the text from this document, so that offsets agree with it even if nothing shows it. */
  useDocument(document: vscode.TextDocument): FileModel {
    if (this.successor) return this.successor.useDocument(document);
    if (this.version && this.version.document !== document) this.invalidate();
    this.hiddenDocument = document;
    return this;
  }

  /** Stops the check of the current text. Whoever is waiting for it needs no telling. */
  cancel(): void {
    this.stopCheck('was cancelled', new Cancelled());
  }

  // The registry calls the rest.

  invalidate({ isEdited = false } = {}): void {
    const wasChecked = this.version !== undefined || this.stop !== undefined;
    this.isEdited = isEdited && wasChecked;
    this.stop = undefined;
    if (!isEdited) this.hiddenDocument = undefined;
    this.outdate(new Outdated());
    if (wasChecked && !isEdited && this.surroundings.visibleDocument()) this.surroundings.onRecheck();
  }

  /** The editor follows the disk by itself, but the file's exact bytes may have changed under the same text. */
  diskChanged(): void {
    const document = this.surroundings.visibleDocument();
    // Only strict mode's analysis depends on them.
    if (document && this.version?.document === document && !isSwitchedOn('strict', document))
      this.changed.fire();
    else this.invalidate();
  }

  /** A tab has come or gone. A document that has none can outlive it by minutes, and miss changes on disk. */
  followTabs(): void {
    const document = this.surroundings.visibleDocument() ?? this.hiddenDocument;
    if (this.version && this.version.document !== document) this.invalidate();
    this.releaseIfUnused();
  }

  moveTo(successor: FileModel): void {
    this.successor = successor;
    if (successor.uri.scheme === 'untitled') successor.draft = this.draft;
    this.draft = undefined;
    this.invalidate();
  }

  private load(): Version {
    const { uri, draft } = this;
    const outdating = new AbortController();
    const document = this.surroundings.visibleDocument() ?? this.hiddenDocument;
    const kept = document ? textOfDocument(document) : draft && textWithoutDocument(uri, draft);
    const loading = Promise.resolve(kept || textOfClosedFile(uri)).then(async (source) => {
      // Closing an untitled file empties it first.
      if (source.document?.isUntitled && this.listeners > 0) this.draft = source.getText() || draft;
      const options = await analysisOptionsFor(source);
      const ask = this.analyserOf(source, options, outdating.signal);
      return (signal: AbortSignal) => new Snapshot(source, options, ask, signal);
    });
    return { outdating, document, loading };
  }

  private analyserOf(source: FileText, options: AnalysisOptions, signal: AbortSignal): Ask {
    const { key, stop, isEdited } = this;
    if (stop) return () => Promise.reject(stop);
    const worker = this.surroundings.workerFor(source);
    this.workers.add(worker);
    const onFailure = (cause: unknown): void => {
      explainFailure(new Error(`The check of ${this.uri.toString()} failed.`, { cause }));
      this.stopCheck('failed');
    };
    return analyserOf(source, options, signal, {
      engine: this.surroundings.engine,
      key,
      worker,
      isEdited,
      onCancel: () => this.cancel(),
      onFailure,
    });
  }

  private stopCheck(how: string, reason?: Error): void {
    const advice = 'An edit, or a command such as Solve, starts it again.';
    this.stop = new CheckStopped(`The check of ${fileNameOf(this.uri)} ${how}. ${advice}`);
    this.outdate(reason ?? this.stop);
  }

  private outdate(reason: Error): void {
    this.version?.outdating.abort(reason);
    this.version = undefined;
    this.changed.fire();
  }

  private releaseIfUnused(): void {
    if (this.users + this.listeners > 0 || (!this.successor && this.surroundings.visibleDocument())) return;
    this.version?.outdating.abort(new Outdated());
    this.version = this.hiddenDocument = undefined;
    for (const worker of this.workers) inBackground(worker.release(this.key));
    this.workers.clear();
  }
}
