import * as vscode from 'vscode';
import type { CatalogueEntry } from '../../language/views/catalogue';
import type { StartThread } from '../../worker/client';
import type { SavedGames } from '../panels/game/saved-games';
import { BUILT_IN, isBuiltIn } from './built-in';
import { Catalogues } from './catalogues';
import { MyPuzzles } from './my-puzzles';
import type { Collection, Source } from './source';
import { WorkspaceFiles } from './workspace-files';

/** The three sources of puzzles, and what is in their files. Making one reads nothing. */
export class Library {
  private readonly changed = new vscode.EventEmitter<Source | undefined>();
  private readonly listeners: vscode.Disposable;

  /** Names the source that changed, unless all may have. */
  readonly onDidChange = this.changed.event;
  readonly catalogues: Catalogues;
  readonly builtIn: Source = { name: BUILT_IN.name, files: () => Promise.resolve(BUILT_IN.files) };
  readonly workspace: WorkspaceFiles;
  readonly mine: MyPuzzles;

  constructor(
    { globalStorageUri }: vscode.ExtensionContext,
    private readonly savedGames: SavedGames,
    startThread: StartThread,
  ) {
    const onChange = (source: Source, uri: vscode.Uri): void => {
      this.catalogues.forget(uri);
      this.changed.fire(source);
    };
    this.listeners = vscode.Disposable.from(
      savedGames.onDidChange(() => this.changed.fire(undefined)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('wsp') || event.affectsConfiguration('files.exclude')) this.refresh();
      }),
    );
    this.catalogues = new Catalogues(startThread);
    this.workspace = new WorkspaceFiles((uri) => onChange(this.workspace, uri));
    this.mine = new MyPuzzles(vscode.Uri.joinPath(globalStorageUri, 'puzzles'), (uri) =>
      onChange(this.mine, uri),
    );
  }

  async collectionOf(uri: vscode.Uri): Promise<Collection> {
    const source = isBuiltIn(uri) ? this.builtIn : this.mine.has(uri) ? this.mine : this.workspace;
    return { name: source.name, files: await source.files() };
  }

  /** Whether there are puzzles, and each has been played to its end. */
  isFinished(puzzles: readonly CatalogueEntry[] = []): boolean {
    return puzzles.length > 0 && puzzles.every(({ key }) => key && this.savedGames.isFinished(key));
  }

  refresh(): void {
    this.workspace.forget();
    this.catalogues.forgetAll();
    this.changed.fire(undefined);
  }

  dispose(): void {
    vscode.Disposable.from(
      this.listeners,
      this.changed,
      this.catalogues,
      this.workspace,
      this.mine,
    ).dispose();
  }
}
