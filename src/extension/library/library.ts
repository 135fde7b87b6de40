/** The library's data: which puzzle files there are, and a cache of what each holds. `tree.ts` and `search.ts` show it. */
import * as vscode from 'vscode';
import { Limiter } from '../../core/limiter';
import { unreadableCatalogue, type Catalogue, type CatalogueEntry } from '../../language/views/catalogue';
import { Disposable } from '../disposable';
import { isFolder, type LocalDisk } from '../documents/disk';
import type { FileModels } from '../documents/file-models';
import type { Observable } from '../documents/live-view';
import type { DiskEvent, Workspace } from '../documents/workspace';
import { explainFailure } from '../failures';
import { BUILT_IN, isBuiltIn } from '../files/built-in-puzzles';
import { hasPuzzleEnding, inNaturalOrder, type Collection, type LibrarySource } from '../panels/collection';
import type { SavedGames } from '../panels/saved-games';
import { MyPuzzles } from './my-puzzles';

interface PendingCatalogue {
  readonly done: Promise<Catalogue>;
  catalogue?: Catalogue;
}

/** This many reads at once hide a remote disk's delay, and don't let large files pile up in memory. */
const FILES_AT_ONCE = 12;

/** The three sources of puzzles, and what is in their files. Files are read lazily. */
export class Library extends Disposable {
  private readonly changed = new vscode.EventEmitter<LibrarySource | undefined>();
  private readonly filesChanged = new vscode.EventEmitter<void>();

  /** Fires with the source that has changed, or with `undefined` if all may have. */
  readonly onDidChange = this.changed.event;
  /** Fires only when a file may have been added or removed, which is all that Previous and Next care about. */
  readonly listing: Observable = { onDidChange: this.filesChanged.event };
  readonly catalogues: Catalogues;
  readonly builtIn: LibrarySource = { name: BUILT_IN.name, files: () => Promise.resolve(BUILT_IN.files) };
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

  private relist(source: LibrarySource | undefined): void {
    this.changed.fire(source);
    this.filesChanged.fire();
  }

  private sourceOf(uri: vscode.Uri): LibrarySource {
    return isBuiltIn(uri) ? this.builtIn : this.mine.has(uri) ? this.mine : this.workspace;
  }
}

/** A cache of what is in each file. An entry is made when it is first asked for, and kept until the file changes. */
class Catalogues {
  private readonly cache = new Map<string, PendingCatalogue>();
  /** The newest goes first, so that a folder opened during a search doesn't wait for the whole workspace. */
  private readonly reads = new Limiter(FILES_AT_ONCE, 'newest first');

  constructor(private readonly models: FileModels) {}

  /** Never fails: a file that can't be read has a catalogue that says why. */
  read(uri: vscode.Uri): Promise<Catalogue> {
    const known = this.cache.get(uri.toString());
    if (known) return known.done;
    const pending: PendingCatalogue = {
      done: this.load(uri).then((read) => (pending.catalogue = read)),
    };
    this.cache.set(uri.toString(), pending);
    return pending.done;
  }

  cached(uri: vscode.Uri): Catalogue | undefined {
    return this.cache.get(uri.toString())?.catalogue;
  }

  /** Drops a file, or all the files in a folder, from the cache. Returns whether any was there. */
  forget(uri: vscode.Uri): boolean {
    if (this.cache.delete(uri.toString())) return true;
    const below = [...this.cache.keys()].filter((key) => key.startsWith(`${uri.toString()}/`));
    for (const key of below) this.cache.delete(key);
    return below.length > 0;
  }

  forgetAll(): void {
    this.cache.clear();
  }

  private load(uri: vscode.Uri): Promise<Catalogue> {
    return this.reads
      .run(() => this.models.get(uri).ask.catalogueOf())
      .catch((error: unknown) => unreadableCatalogue(explainFailure(error)));
  }
}

/** Every `.wsp` file in the open folders. */
class WorkspaceFiles implements LibrarySource {
  readonly name = 'Workspace';
  private listing?: Promise<readonly vscode.Uri[]>;
  private watching?: vscode.Disposable;

  /** `onChange` is called when a file is added or removed. */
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
