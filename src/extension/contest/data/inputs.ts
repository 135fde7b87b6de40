import * as vscode from 'vscode';
import { textsInTabs } from '../../documents/documents';
import { inBackground } from '../../failures';
import type { Services } from '../../services';
import { inputsIn, isWithin, type DataFolder } from './listing';

const KEPT = 'dataFolders';
/** A script writes a folder's files in a burst. */
const BURST_MS = 300;

/** The inputs that are checked and run: those of each data folder that has been opened, and single files that were run. */
export class Inputs {
  private readonly folders: DataFolder[] = [];
  private readonly singles = new Map<string, vscode.Uri>();
  private listed = new Map<string, vscode.Uri>();
  private listing: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listeners: vscode.Disposable[] = [];

  /** An input has come or gone. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly services: Services) {
    this.listeners.push(vscode.window.tabGroups.onDidChangeTabs(() => this.dropClosedSingles()));
    const kept = services.context.workspaceState.get<{ uri: string; isRecursive: boolean }[]>(KEPT, []);
    for (const folder of kept) inBackground(this.addFolder({ ...folder, uri: vscode.Uri.parse(folder.uri) }));
  }

  get all(): vscode.Uri[] {
    return [...new Map([...this.listed, ...this.singles]).values()];
  }

  /** Those of data folders. */
  get inFolders(): vscode.Uri[] {
    return [...this.listed.values()];
  }

  /** Gives the inputs in it. */
  async addFolder(folder: DataFolder): Promise<vscode.Uri[]> {
    const covers = ({ uri, isRecursive }: DataFolder): boolean =>
      isWithin(uri, folder.uri) && (isRecursive || (!folder.isRecursive && isWithin(folder.uri, uri)));
    if (!this.folders.some(covers)) {
      this.folders.push(folder);
      this.listeners.push(this.watch(folder));
    }
    await this.refresh();
    return this.inFolders.filter((uri) => isWithin(folder.uri, uri));
  }

  /** For as long as it has a tab. */
  addSingle(uri: vscode.Uri): void {
    this.singles.set(String(uri), uri);
    this.changed.fire();
  }

  /** Has these folders come back after a reload, so that one key still runs them. */
  keep(): void {
    const used = this.folders.filter((folder) => this.inFolders.some((uri) => isWithin(folder.uri, uri)));
    const kept = used.map((folder) => ({ ...folder, uri: String(folder.uri) }));
    inBackground(this.services.context.workspaceState.update(KEPT, kept));
  }

  async refresh(): Promise<void> {
    const relisted = this.listing.then(() => this.relist());
    this.listing = relisted.catch(() => undefined);
    await relisted;
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(...this.listeners, this.changed).dispose();
  }

  private async relist(): Promise<void> {
    const before = this.listed;
    const lists = await Promise.all(
      this.folders.map((folder) => inputsIn(this.services, folder, (uri) => before.has(String(uri)))),
    );
    this.listed = new Map(lists.flat().map((uri) => [String(uri), uri]));
    if ([...before.keys()].join() !== [...this.listed.keys()].join()) this.changed.fire();
  }

  private dropClosedSingles(): void {
    const inTabs = textsInTabs();
    const closed = [...this.singles.keys()].filter((key) => !inTabs.has(key));
    for (const key of closed) this.singles.delete(key);
    if (closed.length > 0) this.changed.fire();
  }

  private watch({ uri, isRecursive }: DataFolder): vscode.Disposable {
    const pattern = new vscode.RelativePattern(uri, isRecursive ? '**/*' : '*');
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const report = (file: vscode.Uri): void => {
      // The models watch only the workspace.
      if (!vscode.workspace.getWorkspaceFolder(uri)) this.services.models.diskChanged(file);
    };
    const relistSoon = (file: vscode.Uri): void => {
      report(file);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => inBackground(this.refresh()), BURST_MS);
    };
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(relistSoon),
      watcher.onDidDelete(relistSoon),
      watcher.onDidChange(report),
    );
  }
}
