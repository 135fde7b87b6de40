import * as vscode from 'vscode';
import type { DiskEvent, Workspace } from '../documents/workspace';
import { isFolder } from '../files/files';
import { hasPuzzleEnding, inNaturalOrder, type Source } from './source';

/** Every `.wsp` file in the open folders. */
export class WorkspaceFiles implements Source {
  readonly name = 'Workspace';
  private listing?: Promise<readonly vscode.Uri[]>;
  private watching?: vscode.Disposable;

  /** `onChange` hears that a file has come or gone. */
  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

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

  private watch(): vscode.Disposable {
    const folders = vscode.workspace.workspaceFolders ?? [];
    return vscode.Disposable.from(
      ...folders.map(({ uri }) => this.workspace.watch(uri, true, (event) => void this.follow(event))),
      vscode.workspace.onDidChangeWorkspaceFolders(() => {
        this.watching?.dispose();
        this.watching = this.watch();
        this.relist();
      }),
    );
  }

  /** A folder that is moved or deleted gives one event, and none for its files. */
  private async follow({ kind, uri }: DiskEvent): Promise<void> {
    if (kind === 'changed') return;
    if (hasPuzzleEnding(uri.path) || (await (kind === 'created' ? isFolder(uri) : this.hasFilesIn(uri))))
      this.relist();
  }

  private relist(): void {
    this.forget();
    this.onChange();
  }

  private async hasFilesIn(folder: vscode.Uri): Promise<boolean> {
    const files = await this.listing?.catch(() => undefined);
    return files?.some(({ path }) => path.startsWith(`${folder.path}/`)) ?? true;
  }
}
