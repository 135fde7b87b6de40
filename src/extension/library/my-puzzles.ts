import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { fileNameFor } from '../../language/edits/file-name';
import { fileNameOf, sameUri } from '../documents/documents';
import { writeWhole } from '../files/files';
import { hasPuzzleEnding, inNaturalOrder, type Source } from './source';

/** The user's saved puzzles. The folder is the whole database: there is no index for two windows to fight over. */
export class MyPuzzles implements Source {
  readonly name = 'My puzzles';
  /** Each file's time and size when it was last looked at, by name. */
  private stamps?: ReadonlyMap<string, string>;
  private watching?: vscode.Disposable;

  /** `onChange` hears of a file that has come, gone or changed. */
  constructor(
    private readonly folder: vscode.Uri,
    private readonly onChange: (uri: vscode.Uri) => void,
  ) {}

  has(uri: vscode.Uri): boolean {
    return sameUri(uri, this.uriOf(fileNameOf(uri)));
  }

  async files(): Promise<readonly vscode.Uri[]> {
    await vscode.workspace.fs.createDirectory(this.folder);
    this.watching ??= this.watch();
    const entries = await vscode.workspace.fs.readDirectory(this.folder);
    const names = entries.map(([name]) => name).filter(hasPuzzleEnding);
    await this.reportChanges(names);
    return inNaturalOrder(names.map((name) => this.uriOf(name)));
  }

  async add(title: string, text: string): Promise<vscode.Uri> {
    const uri = this.freshUri(title);
    await writeWhole(uri, text, { overwrite: false });
    this.onChange(uri);
    return uri;
  }

  /** Names the file after the title, and gives it `text` if there is one. Its open editors follow it. */
  async rename(uri: vscode.Uri, title: string, text: string | undefined): Promise<void> {
    if (text !== undefined) await writeWhole(uri, text);
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(uri, this.freshUri(title));
    const isRenamed = await vscode.workspace.applyEdit(edit);
    this.onChange(uri);
    if (!isRenamed) throw new UserError(`Can't rename ${fileNameOf(uri)}.`);
  }

  async delete(uri: vscode.Uri): Promise<void> {
    await vscode.workspace.fs.delete(uri);
    this.onChange(uri);
  }

  dispose(): void {
    this.watching?.dispose();
  }

  private uriOf(name: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, name);
  }

  private freshUri(title: string): vscode.Uri {
    return this.uriOf(fileNameFor(title, crypto.getRandomValues(new Uint32Array(1))[0]));
  }

  /** Not every kind of storage can be watched, so coming back to the window checks for changes too. */
  private watch(): vscode.Disposable {
    // If the folder can't be listed, the view says why.
    const check = (): void => void this.files().catch(() => this.onChange(this.folder));
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(this.folder, '*'));
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(check),
      watcher.onDidChange(check),
      watcher.onDidDelete(check),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && check()),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.has(uri) && check()),
    );
  }

  private async reportChanges(names: readonly string[]): Promise<void> {
    const stamps = await Promise.all(
      names.map(async (name) => [name, await stampOf(this.uriOf(name))] as const),
    );
    const before = this.stamps;
    this.stamps = new Map(stamps);
    if (!before) return;
    for (const name of new Set([...before.keys(), ...names])) {
      if (before.get(name) !== this.stamps.get(name)) this.onChange(this.uriOf(name));
    }
  }
}

function stampOf(uri: vscode.Uri): PromiseLike<string> {
  return vscode.workspace.fs.stat(uri).then(
    ({ mtime, size }) => `${mtime} ${size}`,
    () => 'unreadable',
  );
}
