import type * as vscode from 'vscode';
import type { SavedPuzzle } from '../../protocol/navigation';
import { Disposable, Emitter } from '../disposable';
import { Analyser, type Engine } from './analyser';
import { FileModel } from './file-model';
import { PuzzleRef } from './puzzle-ref';
import type { FileEvent, Workspace } from './workspace';

/** Hands out each file's model, and tells it of all that happens to the file. */
export class FileModels extends Disposable {
  /** A file that is moved onto another leaves two models with one URI. Both stay current, and `get` gives the first. */
  private readonly models = new Map<string, FileModel[]>();
  private readonly changed = new Emitter<vscode.Uri>();
  private readonly rechecked = new Emitter();
  private readonly analyser: Analyser;

  /**
   * Fires when a file, or any file in a folder, may have changed. Features that cache results for many files listen to
   * it.
   */
  readonly onDidChange = this.changed.event;
  /**
   * Fires when an open text is checked again without an edit, as after a change of settings, so that providers can
   * refresh.
   */
  readonly onDidRecheck = this.rechecked.event;

  constructor(
    readonly workspace: Workspace,
    engine: Engine,
  ) {
    super();
    this.analyser = this.own(new Analyser(engine));
    this.own(
      workspace.onDidChangeFile((event) => this.fileChanged(event)),
      workspace.onDidChangeTabs(() => this.tabsChanged()),
      workspace.onDidChangeSettings(() => this.all().forEach((model) => model.invalidate())),
    );
  }

  get(uri: vscode.Uri): FileModel {
    const known = this.at(uri).at(0);
    if (known) return known;
    const model = new FileModel(uri, {
      workspace: this.workspace,
      analyser: this.analyser,
      onRecheck: () => this.rechecked.fire(),
      onUnused: (unused) => isClosedUntitled(unused.uri) && this.models.delete(String(unused.uri)),
    });
    this.models.set(String(uri), [model]);
    return model;
  }

  of(document: vscode.TextDocument): FileModel {
    return this.get(document.uri).useDocument(document);
  }

  puzzleAt({ uri, index }: Pick<PuzzleRef, 'uri' | 'index'>): PuzzleRef {
    return new PuzzleRef(this.get(uri), { index });
  }

  /** The puzzle that is now at this offset. Edits that come before its first use don't change which one is meant. */
  puzzleAtOffset(document: vscode.TextDocument, offset: number): PuzzleRef {
    return new PuzzleRef(this.get(document.uri), { index: 0, offset }, document);
  }

  puzzleFrom({ uri, index, fingerprint }: SavedPuzzle): PuzzleRef {
    return new PuzzleRef(this.get(this.workspace.parseUri(uri)), { index, fingerprint });
  }

  /**
   * Reports that a file or a folder was created, changed or deleted. Features call this for storage that can't be
   * watched.
   */
  diskChanged(uri: vscode.Uri): void {
    for (const model of this.within(uri)) model.diskChanged();
    this.changed.fire(uri);
  }

  private all(): FileModel[] {
    return [...this.models.values()].flat();
  }

  private at(uri: vscode.Uri): FileModel[] {
    return this.models.get(String(uri)) ?? [];
  }

  /** The models of a file, or of all the files in a folder. */
  private within(uri: vscode.Uri): FileModel[] {
    const prefix = `${String(uri)}/`;
    const below = [...this.models.keys()].filter((key) => key.startsWith(prefix));
    return [String(uri), ...below].flatMap((key) => this.models.get(key) ?? []);
  }

  private fileChanged(event: FileEvent): void {
    const { uri } = event;
    if (event.kind === 'edited') {
      for (const model of this.at(uri)) model.edited(event.edits);
      this.changed.fire(uri);
    } else if (event.kind === 'moved') {
      for (const model of this.within(uri))
        this.move(model, event.to.with({ path: event.to.path + model.uri.path.slice(uri.path.length) }));
      this.diskChanged(uri);
      this.diskChanged(event.to);
    } else if (event.kind !== 'changed' || this.models.has(String(uri))) {
      // A folder is reported as changed whenever a file in it is, which says nothing about its other files.
      this.diskChanged(uri);
    }
  }

  private tabsChanged(): void {
    const { workspace } = this;
    for (const model of this.all()) {
      const { uri } = model;
      const isUntitled = uri.scheme === 'untitled' && !isClosedUntitled(uri);
      if (isUntitled && !workspace.documentAt(uri) && !workspace.textsInTabs().has(String(uri)))
        this.move(model, uri.with({ fragment: `closed-${Math.random()}` }));
      else model.tabsChanged();
    }
  }

  private move(model: FileModel, to: vscode.Uri): void {
    this.models.delete(String(model.uri));
    this.models.set(String(to), [model, ...this.at(to)]);
    model.moveTo(to);
  }
}

/** VS Code gives a closed untitled file's name to the next one, so its model gets a URI with a unique fragment. */
export function isClosedUntitled({ scheme, fragment }: vscode.Uri): boolean {
  return scheme === 'untitled' && fragment !== '';
}
