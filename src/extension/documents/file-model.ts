import type * as vscode from 'vscode';
import { Cancelled } from '../../worker/client';
import type { Queries } from '../../worker/queries';
import { Emitter, type Event, type Resource } from '../disposable';
import { explainFailure, inBackground } from '../failures';
import {
  CheckStopped,
  queryMethods,
  Snapshot,
  unlessAborted,
  type Analyser,
  type RunQuery,
} from './analyser';
import { fileNameOf, folderOf, type Edits, type Workspace } from './workspace';

/** The reason with which a snapshot's signal aborts when there is a newer version to read. */
class Outdated extends Error {}

/** What a model needs from the registry that owns it. */
interface FileModelHost {
  readonly workspace: Workspace;
  readonly analyser: Analyser;
  /** Is called when an open text must be checked again, though it has not been edited. */
  readonly onRecheck: () => void;
  /** Is called when nothing shows, reads or listens to the file any more. */
  readonly onUnused: (model: FileModel) => void;
}

interface Version {
  /** Aborts when this version stops being the current one. */
  readonly outdating: AbortController;
  readonly document?: vscode.TextDocument;
  /** Resolves, once the text and the options are known, to a function that makes a snapshot for each read. */
  readonly loading: Promise<(signal: AbortSignal) => Snapshot>;
  /**
   * Whether the analysis depends on what an editor hides, such as a byte order mark. Only strict mode does. It is unset
   * until loaded.
   */
  dependsOnBytes?: boolean;
}

/**
 * Reading the file changes the state from `unread` or `edited` to `loaded`. A `stopped` model still gives its text,
 * but its queries throw.
 */
type State =
  | { readonly name: 'unread' | 'edited'; readonly version?: undefined }
  | { readonly name: 'loaded'; readonly version: Version }
  | { readonly name: 'stopped'; readonly version?: Version; readonly error: CheckStopped };

/**
 * A node in the linked list of a file's edits, by which a `PuzzleRef` tracks its offset. The model holds only the last
 * node, so older ones are garbage collected once no `PuzzleRef` needs them.
 */
export interface EditLink {
  readonly edits: Edits;
  next?: EditLink;
}

let modelsMade = 0;

/**
 * The owner of a file's text and analysis, whether it is open or not. It keeps them only while the file is in
 * use, that is, shown, listened to or being read, because only then does it hear of every change.
 */
export class FileModel {
  lastEdit: EditLink = { edits: [] };
  private readonly key = String(modelsMade++);
  private readonly changed = new Emitter();
  private state: State = { name: 'unread' };
  /** Whether a worker may hold an analysis, which it keeps through edits so that the next one is quicker. */
  private hasAnalysis = false;
  private readers = 0;
  private listeners = 0;
  private watcher?: Resource;
  /** A document without a tab, which a provider or an edit is working on. */
  private borrowedDocument?: vscode.TextDocument;
  /** An untitled file's last text, so that a game or a report outlives its tab. */
  private untitledText?: string;

  constructor(
    private currentUri: vscode.Uri,
    private readonly host: FileModelHost,
  ) {}

  /**
   * Fires when earlier answers may no longer hold: the text, the name or a setting has changed, or the check has
   * stopped.
   */
  readonly onDidChange: Event = (listener) => {
    const subscription = this.changed.event(listener);
    if (++this.listeners === 1) this.updateWatcher();
    return {
      dispose: () => {
        subscription.dispose();
        if (--this.listeners === 0) this.updateWatcher();
        this.releaseIfUnused();
      },
    };
  };

  /** The URI changes with a rename or Save As, and when an untitled file is closed. */
  get uri(): vscode.Uri {
    return this.currentUri;
  }

  /**
   * Runs `work` on the current version. If the file changes meanwhile, it is run again, so it should have no
   * effect but its result. This is the only place where outdated work is noticed.
   *
   * For example, `work` is waiting for the diagnostics of version 1 when the user types. That aborts version 1's signal,
   * so its result is dropped, version 2 is loaded, and `work` starts again. The caller gets only version 2's result.
   */
  async read<T>(work: (snapshot: Snapshot) => T | Promise<T>, cancelled?: AbortSignal): Promise<T> {
    this.readers++;
    try {
      for (;;) {
        const { outdating, loading } = this.state.version ?? this.load();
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
    } finally {
      // The release is deferred, so that a command that reads several times in a row analyses a closed file only once.
      setTimeout(() => {
        if (--this.readers === 0) this.useDocument(undefined).releaseIfUnused();
      });
    }
  }

  /** The queries of the current version. */
  get ask(): Queries {
    return queryMethods((name, args) => this.read((snapshot) => snapshot.query(name, args)));
  }

  /**
   * Restarts a stopped check, and drops the cached text of a closed file. Commands call this, so that they act on what
   * is there now.
   */
  renew(): this {
    this.borrowedDocument = undefined;
    if (this.state.name === 'stopped' || (this.state.version && !this.visibleDocument())) this.invalidate();
    return this;
  }

  /** Takes the text from this document until the current reads end, so that offsets agree with it even if it has no tab. */
  useDocument(document: vscode.TextDocument | undefined): this {
    this.borrowedDocument = document;
    if (this.state.version && this.state.version.document !== this.document()) this.invalidate();
    return this;
  }

  /** Stops the check of the current text. Reads that are waiting for it throw `Cancelled`, which is never shown. */
  cancel(): void {
    this.stopCheck('was cancelled', new Cancelled());
  }

  // Only `FileModels` calls the public methods below.

  invalidate(): void {
    const wasRead = this.state.name !== 'unread';
    this.enter({ name: 'unread' });
    if (wasRead && this.visibleDocument()) this.host.onRecheck();
  }

  edited(edits: Edits): void {
    this.lastEdit = this.lastEdit.next = { edits };
    this.enter({ name: this.state.name === 'unread' ? 'unread' : 'edited' });
  }

  /**
   * An editor reloads its text by itself, which arrives as an edit. So an open file is analysed again here only if its
   * bytes matter.
   */
  diskChanged(): void {
    const { version } = this.state;
    if (version?.document && version.document === this.document() && version.dependsOnBytes === false)
      this.changed.fire();
    else this.invalidate();
  }

  tabsChanged(): void {
    if (this.hasAnalysis) this.useDocument(this.borrowedDocument).releaseIfUnused();
  }

  moveTo(uri: vscode.Uri): void {
    this.currentUri = uri;
    this.borrowedDocument = undefined;
    if (uri.scheme !== 'untitled') this.untitledText = undefined;
    this.updateWatcher();
    this.invalidate();
    this.releaseIfUnused();
  }

  /**
   * The document, if the user can see it or has changed it. A saved one without a tab does not count, because it can
   * miss changes on disk.
   */
  private visibleDocument(): vscode.TextDocument | undefined {
    const { workspace } = this.host;
    const document = workspace.documentAt(this.uri);
    const isVisible =
      document && (document.isDirty || document.isUntitled || workspace.textsInTabs().has(String(this.uri)));
    return isVisible ? document : undefined;
  }

  private document(): vscode.TextDocument | undefined {
    return this.visibleDocument() ?? this.borrowedDocument;
  }

  private load(): Version {
    const { uri, key, state } = this;
    const { workspace, analyser } = this.host;
    const outdating = new AbortController();
    const document = this.document();
    // VS Code empties an untitled file just before closing it, so an empty text never replaces the one that was kept.
    if (document?.isUntitled) this.untitledText = document.getText() || (this.untitledText ?? '');
    // After a reload, an untitled file has a tab before it has a document.
    const pendingSource =
      document ??
      this.untitledText ??
      (uri.scheme === 'untitled' ? workspace.openDocument(uri) : workspace.readText(uri));
    const loading = Promise.resolve(pendingSource).then(async (source) => {
      const options = await workspace.analysisOptionsFor(
        uri,
        typeof source === 'string' ? undefined : source,
      );
      version.dependsOnBytes = options.strict === true;
      const { signal } = outdating;
      const onAnalysis = (running: Promise<void>): void => this.supervise(running, signal);
      const ask: RunQuery =
        state.name === 'stopped'
          ? () => Promise.reject(state.error)
          : analyser.prepare({ key, source, options, isEdited: state.name === 'edited', signal, onAnalysis });
      return (readSignal: AbortSignal) => new Snapshot(workspace, uri, source, options, ask, readSignal);
    });
    this.hasAnalysis = true;
    const version: Version = { outdating, document, loading };
    this.state = state.name === 'stopped' ? { ...state, version } : { name: 'loaded', version };
    return version;
  }

  /** Shows the progress of an analysis in a worker, and stops the check if it fails. */
  private supervise(analysis: Promise<void>, outdated: AbortSignal): void {
    this.host.workspace.showStatusDuring(analysis, `Checking ${fileNameOf(this.uri)}`, () => this.cancel());
    analysis.catch((cause: unknown) => {
      if (outdated.aborted || cause instanceof Cancelled) return;
      explainFailure(new Error(`The check of ${String(this.uri)} failed.`, { cause }));
      this.stopCheck('failed');
    });
  }

  private stopCheck(how: string, reason?: Error): void {
    const advice = 'An edit, or a command such as Solve, starts it again.';
    const error = new CheckStopped(`The check of ${fileNameOf(this.uri)} ${how}. ${advice}`);
    this.enter({ name: 'stopped', error }, reason ?? error);
  }

  private enter(state: State, reason: Error = new Outdated()): void {
    this.state.version?.outdating.abort(reason);
    this.state = state;
    this.changed.fire();
  }

  private updateWatcher(): void {
    this.watcher?.dispose();
    const isWanted = this.listeners > 0 && this.uri.scheme !== 'untitled';
    this.watcher = isWanted ? this.host.workspace.watch(folderOf(this.uri), false) : undefined;
  }

  private releaseIfUnused(): void {
    if (this.readers + this.listeners > 0 || this.visibleDocument()) return;
    this.enter(this.state.name === 'stopped' ? { ...this.state, version: undefined } : { name: 'unread' });
    this.untitledText = undefined;
    this.hasAnalysis = false;
    inBackground(this.host.analyser.release(this.key));
    this.host.onUnused(this);
  }
}
