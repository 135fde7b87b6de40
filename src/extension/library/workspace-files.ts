import * as vscode from 'vscode';
import { hasPuzzleEnding, inNaturalOrder, type Source } from './source';

/** Every `.wsp` file in the open folders. */
export class WorkspaceFiles implements Source {
  readonly name = 'Workspace';
  private listing?: Promise<readonly vscode.Uri[]>;
  private watching?: vscode.Disposable;

  /** `onChange` hears that a file has come or gone. */
  constructor(private readonly onChange: () => void) {}

  files(): Promise<readonly vscode.Uri[]> {
    this.watching ??= this.watch();
    return (this.listing ??= Promise.resolve(vscode.workspace.findFiles('**/*.[wW][sS][pP]')).then(
      inNaturalOrder,
    ));
  }

  forget(): void {
    this.listing = undefined;
  }

  dispose(): void {
    this.watching?.dispose();
  }

  /** It watches every name, because a folder that is moved or deleted gives one event and none for its files. */
  private watch(): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher('**/*', false, true);
    const relistIf = (matters: (uri: vscode.Uri) => Promise<boolean>) => async (uri: vscode.Uri) => {
      if (hasPuzzleEnding(uri.path) || (await matters(uri).catch(() => false))) this.relist();
    };
    return vscode.Disposable.from(
      watcher,

      watcher.onDidCreate(relistIf(isFolder)),
      watcher.onDidDelete(relistIf((uri) => this.hasFilesIn(uri))),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.relist()),
    );
  }

  private relist(): void {
    this.forget();
    this.onChange();
  }

  private async hasFilesIn(folder: vscode.Uri): Promise<boolean> {
    const prefix = `${folder.path}/`;
    return (await this.listing)?.some(({ path }) => path.startsWith(prefix)) ?? true;
  }
}

async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return ((await vscode.workspace.fs.stat(uri)).type & vscode.FileType.Directory) !== 0;
}
