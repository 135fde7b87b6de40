import * as vscode from 'vscode';
import type { CatalogueEntry } from '../../language/views/catalogue';
import { Disposable } from '../disposable';
import type { FileModels } from '../documents/file-models';
import type { Changing } from '../documents/live-view';
import type { LocalDisk } from '../files/files';
import type { Collection } from '../panels/collection';
import type { SavedGames } from '../panels/game/saved-games';
import { BUILT_IN, isBuiltIn } from './built-in';
import { Catalogues } from './catalogues';
import { MyPuzzles } from './my-puzzles';
import type { Source } from './source';
import { WorkspaceFiles } from './workspace-files';

/** The three sources of puzzles, and what is in their files. Making one reads no puzzle. */
export class Library extends Disposable {
  private readonly changed = new vscode.EventEmitter<Source | undefined>();
  private readonly filesChanged = new vscode.EventEmitter<void>();

  /** Names the source that changed, unless all may have. */
  readonly onDidChange = this.changed.event;
  /** Changes only when a file may have come or gone, which is all that Previous and Next care about. */
  readonly listing: Changing = { onDidChange: this.filesChanged.event };
  readonly catalogues: Catalogues;
  readonly builtIn: Source = { name: BUILT_IN.name, files: () => Promise.resolve(BUILT_IN.files) };
  readonly workspace: WorkspaceFiles;
  readonly mine: MyPuzzles;

  constructor(
    { globalStorageUri }: vscode.ExtensionContext,
    { disk }: { readonly disk?: LocalDisk },
    private readonly savedGames: SavedGames,
    models: FileModels,
  ) {
    super();
    this.own(
      models.onDidChange((uri) => this.catalogues.forget(uri) && this.changed.fire(this.sourceOf(uri))),
      savedGames.onDidChange(() => this.changed.fire(undefined)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('wsp') || event.affectsConfiguration('files.exclude')) this.refresh();
      }),
    );
    this.catalogues = new Catalogues(models);
    this.workspace = this.own(new WorkspaceFiles(models.workspace, () => this.relist(this.workspace)));
    this.mine = this.own(
      new MyPuzzles(models.workspace, vscode.Uri.joinPath(globalStorageUri, 'puzzles'), disk, (uri) => {
        models.diskChanged(uri);
        this.relist(this.mine);
      }),
    );
  }

  async collectionOf(uri: vscode.Uri): Promise<Collection> {
    const source = this.sourceOf(uri);
    return { name: source.name, files: await source.files() };
  }

  /** Whether there are puzzles, and each has been played to its end. */
  isFinished(puzzles: readonly CatalogueEntry[] = []): boolean {
    return puzzles.length > 0 && puzzles.every(({ key }) => key && this.savedGames.isFinished(key));
  }

  refresh(): void {
    this.workspace.forget();
    this.catalogues.forgetAll();
    this.relist(undefined);
  }

  private relist(source: Source | undefined): void {
    this.changed.fire(source);
    this.filesChanged.fire();
  }

  private sourceOf(uri: vscode.Uri): Source {
    return isBuiltIn(uri) ? this.builtIn : this.mine.has(uri) ? this.mine : this.workspace;
  }
}
