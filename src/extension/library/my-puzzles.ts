import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted, messageOf } from '../../core/wording';
import { fileNameFor } from '../../language/edits/standalone';
import { mayExist, writeNewFile, writeWhole, type LocalDisk } from '../documents/disk';
import { fileNameOf, sameUri, type Workspace } from '../documents/workspace';
import { asPlainText, inBackground } from '../failures';
import { hasPuzzleEnding, inNaturalOrder, type LibrarySource } from '../panels/collection';
import { onDidChangeSetting, readSetting } from '../settings';
import { freePath, migratePuzzles, type MovableFiles } from './migration';

const { fs } = vscode.workspace;

const FILES: MovableFiles<vscode.Uri> = {
  join: (folder, name) => vscode.Uri.joinPath(folder, name),
  exists: mayExist,
  list: async (folder) => (await fs.readDirectory(folder)).map(([name]) => name),
  read: async (file) => fs.readFile(file),
  create: async (file, bytes) => fs.writeFile(file, bytes),
  rename: async (from, to) => fs.rename(from, to, { overwrite: false }),
  delete: async (file) => fs.delete(file),
};

/**
 * The user's saved puzzles, in an ordinary folder that outlives the extension. The folder is the whole database: there is
 * no index for two windows to fight over. It is made when the first puzzle is saved.
 */
export class MyPuzzles implements LibrarySource {
  readonly name = 'My puzzles';
  private folder: vscode.Uri;
  private migrated: Promise<void>;
  /** Each file's modification time and size when it was last listed, by its URI. */
  private stamps?: ReadonlyMap<string, string>;
  private watching?: vscode.Disposable;
  private readonly settingListener = onDidChangeSetting('myPuzzlesFolder', () =>
    inBackground(this.followSetting()),
  );

  /**
   * `storage` is a folder in the extension's own storage. The web has no `disk`, and keeps the puzzles there.
   * `onChange` is called when a file is added, removed or changed.
   */
  constructor(
    private readonly workspace: Workspace,
    private readonly storage: vscode.Uri,
    private readonly disk: LocalDisk | undefined,
    private readonly onChange: (uri: vscode.Uri) => void,
  ) {
    this.folder = this.folderFromSetting();
    // This can't wait until the library is first opened, because the extension may be uninstalled before that.
    this.migrated = this.migrate();
  }

  has(uri: vscode.Uri): boolean {
    const parent = vscode.Uri.joinPath(uri, '..');
    return hasPuzzleEnding(uri.path) && (sameUri(parent, this.folder) || sameUri(parent, this.storage));
  }

  async files(): Promise<readonly vscode.Uri[]> {
    await this.migrated;
    this.watching ??= this.watch();
    // A puzzle that could not be moved is still in the storage.
    const folders = this.disk ? [this.folder, this.storage] : [this.folder];
    const files = (await Promise.all(folders.map(puzzleFilesIn))).flat();
    await this.reportChanges(files);
    return inNaturalOrder(files);
  }

  async add(title: string, text: string): Promise<vscode.Uri> {
    const uri = this.freshUri(title);
    await writeNewFile(uri, text);
    this.onChange(uri);
    return uri;
  }

  /** Names the file after the title, and gives it `text` if there is one. Its open editors follow it. */
  async rename(uri: vscode.Uri, title: string, text: string | undefined): Promise<void> {
    if (text !== undefined) await writeWhole({ disk: this.disk }, uri, text);
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(uri, this.freshUri(title));
    const isRenamed = await vscode.workspace.applyEdit(edit);
    this.onChange(uri);
    if (!isRenamed) throw new UserError(`Can't rename ${fileNameOf(uri)}.`);
  }

  async delete(uri: vscode.Uri): Promise<void> {
    await fs.delete(uri);
    this.onChange(uri);
  }

  dispose(): void {
    this.watching?.dispose();
    this.settingListener.dispose();
  }

  private folderFromSetting(): vscode.Uri {
    return this.disk ? vscode.Uri.file(this.disk.fromHome(readSetting('myPuzzlesFolder'))) : this.storage;
  }

  private async migrate(): Promise<void> {
    const { storage, folder } = this;
    if (sameUri(storage, folder)) return;
    const failures = await migratePuzzles(FILES, storage, folder).catch((error: unknown) => [error]);
    if (failures.length === 0) return;
    const message = `Some of My puzzles could not be moved to ${folder.fsPath}: ${messageOf(failures[0])}. Choose another folder with the setting wsp.myPuzzlesFolder.`;
    void vscode.window.showWarningMessage(asPlainText(message));
  }

  /**
   * Switches to the folder that the setting now names. It asks before moving any file, since the Settings editor also
   * reports a path that is half typed.
   */
  private async followSetting(): Promise<void> {
    const [before, after] = [this.folder, this.folderFromSetting()];
    if (sameUri(before, after)) return;
    this.folder = after;
    this.watching?.dispose();
    this.watching = undefined;
    this.migrated = this.migrated.then(() => this.migrate());
    this.onChange(after);

    const left = await puzzleFilesIn(before);
    if (left.length === 0) return;
    const message = `The folder of My puzzles has changed. Move its ${counted(left.length, 'file')} from ${before.fsPath} too?`;
    if (!(await vscode.window.showInformationMessage(asPlainText(message), 'Move'))) return;
    // The setting may have changed again while the question was open.
    const { folder } = this;
    if (sameUri(before, folder)) return;
    await fs.createDirectory(folder);
    const edit = new vscode.WorkspaceEdit();
    for (const uri of await puzzleFilesIn(before))
      edit.renameFile(uri, await freePath(FILES, folder, fileNameOf(uri)));
    const isMoved = await vscode.workspace.applyEdit(edit);
    this.onChange(folder);
    if (!isMoved)
      throw new UserError(`Not every file could be moved. The rest are still in ${before.fsPath}.`);
  }

  private freshUri(title: string): vscode.Uri {
    return vscode.Uri.joinPath(
      this.folder,
      fileNameFor(title, crypto.getRandomValues(new Uint32Array(1))[0]),
    );
  }

  /** Not every kind of storage can be watched, so coming back to the window checks for changes too. */
  private watch(): vscode.Disposable {
    // If the folder can't be listed, the view says why.
    const check = (): void => void this.files().catch(() => this.onChange(this.folder));
    return vscode.Disposable.from(
      this.workspace.watch(this.folder, false, check),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && check()),
    );
  }

  private async reportChanges(files: readonly vscode.Uri[]): Promise<void> {
    const stamps = await Promise.all(files.map(async (uri) => [String(uri), await stampOf(uri)] as const));
    const before = this.stamps;
    this.stamps = new Map(stamps);
    if (!before) return;
    for (const address of new Set([...before.keys(), ...this.stamps.keys()])) {
      if (before.get(address) !== this.stamps.get(address)) this.onChange(vscode.Uri.parse(address));
    }
  }
}

async function puzzleFilesIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const names = (await FILES.exists(folder)) ? await FILES.list(folder) : [];
  return names.filter(hasPuzzleEnding).map((name) => vscode.Uri.joinPath(folder, name));
}

function stampOf(uri: vscode.Uri): PromiseLike<string> {
  return fs.stat(uri).then(
    ({ mtime, size }) => `${mtime} ${size}`,
    () => 'unreadable',
  );
}
