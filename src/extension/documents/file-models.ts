import * as vscode from 'vscode';
import type { PuzzleOrigin } from '../../protocol/navigation';
import type { Engine } from './analyser';
import { AnalysisWorker } from './analysis-worker';
import { sameUri, textsInTabs, type PuzzleAddress } from './documents';
import { EditHistory, type Bookmark } from './edit-history';
import { FileModel } from './file-model';
import { PuzzleRef } from './puzzle-ref';

/** Hands out each file's one model, and tells it of all that happens to the file. */
export class FileModels {
  readonly history = new EditHistory();
  private readonly models = new Map<string, FileModel>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly rechecked = new vscode.EventEmitter<void>();
  /** Two, so that a file in the editor never waits for a folder of closed ones. */
  private readonly workers: Readonly<Record<'open' | 'closed', AnalysisWorker>>;
  private readonly listeners: vscode.Disposable;
  private workspaceWatcher?: vscode.Disposable;

  /** A file, or a folder of them, may read differently now. For those who keep results of many files. */
  readonly onDidChange = this.changed.event;
  /** An open text is checked again without an edit, as after a change of settings. The editor can't know that. */
  readonly onDidRecheck = this.rechecked.event;

  constructor(private readonly engine: Engine) {
    const { startThread } = engine;
    const { workspace, window } = vscode;
    this.workers = { open: new AnalysisWorker(startThread), closed: new AnalysisWorker(startThread) };
    this.listeners = vscode.Disposable.from(
      workspace.onDidChangeTextDocument((event) => this.documentChanged(event)),
      workspace.onDidOpenTextDocument(({ uri }) => this.known(uri)?.followTabs()),
      workspace.onDidCloseTextDocument((document) => this.documentClosed(document)),
      workspace.onDidSaveTextDocument((document) => this.documentSaved(document)),
      workspace.onDidRenameFiles(({ files }) =>
        files.forEach(({ oldUri, newUri }) => this.moved(oldUri, newUri)),
      ),
      workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => this.diskChanged(uri))),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('wsp')) for (const model of this.models.values()) model.invalidate();
      }),
      window.tabGroups.onDidChangeTabs(() => this.followTabs()),
      window.tabGroups.onDidChangeTabGroups(() => this.followTabs()),
    );
  }

  get(uri: vscode.Uri): FileModel {
    this.workspaceWatcher ??= this.watch('**/*');
    const model =
      this.known(uri) ??
      new FileModel(uri, {
        engine: this.engine,
        visibleDocument: () => visibleDocument(uri),
        workerFor: ({ document }) => this.workers[document ? 'open' : 'closed'],
        onRecheck: () => this.rechecked.fire(),
        watch: () => this.watchIfOutsideWorkspace(uri),
      });
    this.models.set(uri.toString(), model);
    return model;
  }

  of(document: vscode.TextDocument): FileModel {
    return this.get(document.uri).useDocument(document);
  }

  puzzleAt({ uri, index }: PuzzleAddress): PuzzleRef {
    return new PuzzleRef(this.get(uri), this.history, { index });
  }

  puzzleAtBookmark(mark: Bookmark): PuzzleRef {
    return new PuzzleRef(this.get(vscode.Uri.parse(mark.uri)), this.history, { index: 0 }, mark);
  }

  puzzleFrom({ uri, index, fingerprint }: PuzzleOrigin): PuzzleRef {
    return new PuzzleRef(this.get(vscode.Uri.parse(uri)), this.history, { index, fingerprint });
  }

  /** A file, or a folder of them, has come, gone or changed. Not every kind of storage can be watched. */
  diskChanged(uri: vscode.Uri): void {
    for (const model of this.at(uri)) model.diskChanged();
    this.changed.fire(uri);
  }

  dispose(): void {
    this.workspaceWatcher?.dispose();
    vscode.Disposable.from(
      this.listeners,
      this.history,
      this.changed,
      this.rechecked,
      ...Object.values(this.workers),
    ).dispose();
  }

  private known(uri: vscode.Uri): FileModel | undefined {
    return this.models.get(uri.toString());
  }

  /** The model of a file, or those of all the files in a folder. */
  private at(uri: vscode.Uri): FileModel[] {
    const exact = this.known(uri);
    if (exact) return [exact];
    const prefix = `${uri.toString()}/`;
    return [...this.models].filter(([key]) => key.startsWith(prefix)).map(([, model]) => model);
  }

  private followTabs(): void {
    for (const { uri } of vscode.workspace.textDocuments) this.known(uri)?.followTabs();
  }

  private documentChanged({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) {
      // The same event tells of a new encoding, and of the document becoming dirty or clean.
      if (!document.isDirty) this.known(document.uri)?.diskChanged();
      return;
    }
    this.known(document.uri)?.invalidate({ isEdited: true });
    this.changed.fire(document.uri);
  }

  private documentClosed({ uri, isClosed, isUntitled }: vscode.TextDocument): void {
    // A change of language closes a document only in name.
    if (!isClosed) return;
    // The next untitled file may get the same name, and is another file.
    if (isUntitled) this.moved(uri, uri.with({ fragment: `closed-${String(Math.random())}` }));
    else this.diskChanged(uri);
  }

  private documentSaved(document: vscode.TextDocument): void {
    const source = sourceOfSaveAs(document);
    if (source) this.moved(source.uri, document.uri);
    this.diskChanged(document.uri);
  }

  private moved(from: vscode.Uri, to: vscode.Uri): void {
    for (const model of this.at(from)) {
      const { uri } = model;
      this.models.delete(uri.toString());
      model.moveTo(this.get(to.with({ path: to.path + uri.path.slice(from.path.length) })));
    }
    this.diskChanged(from);
    this.diskChanged(to);
  }

  private watchIfOutsideWorkspace(uri: vscode.Uri): vscode.Disposable {
    if (uri.scheme === 'untitled' || vscode.workspace.getWorkspaceFolder(uri))
      return vscode.Disposable.from();
    return this.watch(new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'));
  }

  private watch(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const report = (uri: vscode.Uri): void => this.diskChanged(uri);
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(report),
      watcher.onDidDelete(report),
      // A folder "changes" whenever a file in it does.
      watcher.onDidChange((uri) => this.known(uri) && report(uri)),
    );
  }
}

function visibleDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  const document = vscode.workspace.textDocuments.find((open) => sameUri(open.uri, uri));
  return document && (document.isDirty || document.isUntitled || textsInTabs().has(uri.toString()))
    ? document
    : undefined;
}

/** Save As has no event. It saves a file that has no tab yet, with the text of one that has. */
function sourceOfSaveAs(saved: vscode.TextDocument): vscode.TextDocument | undefined {
  const inTabs = textsInTabs();
  if (inTabs.has(saved.uri.toString())) return undefined;
  // Saving may trim or format.
  const gist = (document: vscode.TextDocument): string => document.getText().replace(/\s+/g, '');
  const wanted = gist(saved);
  const candidates = [
    vscode.window.activeTextEditor?.document,
    ...vscode.workspace.textDocuments.filter(({ isUntitled }) => isUntitled),
  ];
  return candidates.find((open) => open && inTabs.has(open.uri.toString()) && gist(open) === wanted);
}
