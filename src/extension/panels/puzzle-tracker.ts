import * as vscode from 'vscode';
import type { CollectionPlace, Move, Origin } from '../../protocol/navigation';
import { reopen, sameUri, type PuzzleAddress } from '../documents/documents';
import { bookmark, type Bookmark } from '../documents/edit-history';
import { inBackground } from '../failures';
import type { Collection } from '../library/source';
import type { Services } from '../services';
import { moveFrom, placeIn } from './collection';

/** Turns false once a later refresh has begun, or the panel has closed. Check it after every `await`. */
export type IsCurrent = () => boolean;

/** Where a file is after it, or a folder above it, has been renamed. */
function afterRenames(uri: vscode.Uri, { files }: vscode.FileRenameEvent): vscode.Uri {
  const rename = files.find(({ oldUri }) => `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`));
  return rename?.newUri.with({ path: rename.newUri.path + uri.path.slice(rename.oldUri.path.length) }) ?? uri;
}

/** Which puzzle a panel shows. It stays with it through edits and renames. */
export class PuzzleTracker {
  collection?: Collection;
  /** Whether there is a page to post to. */
  isReady = false;
  /** Where the puzzle started when it was last seen. Edits above it change its index, but not this. */
  anchor?: Bookmark;
  private total = 0;
  private refreshes = 0;
  private analysis: vscode.Disposable;
  private readonly listeners: vscode.Disposable[];

  /** `update` brings the page up to date, and starts with `followEdits`. */
  constructor(
    private readonly services: Pick<Services, 'store' | 'history'>,
    public address: PuzzleAddress,
    private readonly update: (isCurrent: IsCurrent) => Promise<void>,
  ) {
    this.analysis = services.store.keep(address.uri);
    this.listeners = [
      services.store.onDidChange(({ uri }) => {
        if (sameUri(uri, this.address.uri)) inBackground(this.refresh());
      }),
      vscode.workspace.onDidRenameFiles((event) => this.followRenames(event)),
    ];
  }

  /** The tracker then ends when the panel closes. */
  attachTo(panel: vscode.WebviewPanel): void {
    // A hidden page is destroyed, and says `ready` again when it is back.
    this.listeners.push(panel.onDidChangeViewState(() => (this.isReady &&= panel.visible)));
    panel.onDidDispose(() => this.dispose());
  }

  dispose(): void {
    this.isReady = false;
    this.refreshes++;
    this.analysis.dispose();
    for (const listener of this.listeners) listener.dispose();
  }

  get place(): CollectionPlace {
    return placeIn(this.collection, this.address, this.total);
  }

  get origin(): Origin {
    const { uri, index } = this.address;
    return { uri: uri.toString(), index, isInLibrary: this.collection !== undefined };
  }

  show(address: PuzzleAddress, collection: Collection | undefined, anchor?: Bookmark): Promise<void> {
    if (!sameUri(address.uri, this.address.uri)) {
      this.analysis.dispose();
      this.analysis = this.services.store.keep(address.uri);
      this.total = 0;
    }
    this.address = address;
    this.collection = collection;
    this.anchor = anchor;
    return this.refresh();
  }

  pageIsReady(): Promise<void> {
    this.isReady = true;
    return this.refresh();
  }

  refresh(): Promise<void> {
    const refresh = ++this.refreshes;
    return this.update(() => refresh === this.refreshes);
  }

  /** Where a move leads, or `undefined` if something else has happened to the panel meanwhile. */
  async destinationOf(move: Move): Promise<PuzzleAddress | undefined> {
    const before = this.refreshes;
    const address = await moveFrom(this.services.store, this.collection, this.address, move);
    return before === this.refreshes ? address : undefined;
  }

  /** Brings `address` and `place` up to date, and gives the puzzle's document unless it is overtaken. */
  async followEdits(isCurrent: IsCurrent): Promise<vscode.TextDocument | undefined> {
    const { store, history } = this.services;
    const document = await reopen(this.address.uri);
    if (!isCurrent()) return undefined;
    history.watch(document);
    const [total, moved] = await Promise.all([
      store.askLatest(document, 'countPuzzles'),
      this.anchor && store.ask(document, 'locate', history.currentOffset(document, this.anchor)),
    ]);
    if (!isCurrent()) return undefined;
    const index = Math.max(0, Math.min(moved?.puzzle ?? this.address.index, total - 1));
    const span = await store.askLatest(document, 'spanOfLocation', { puzzle: index });
    if (!isCurrent()) return undefined;
    this.total = total;
    this.anchor = span && bookmark(document, span.start);
    this.address = { uri: this.address.uri, index };
    return document;
  }

  private followRenames(event: vscode.FileRenameEvent): void {
    const { address, collection } = this;
    const uri = afterRenames(address.uri, event);
    this.collection = collection && {
      ...collection,
      files: collection.files.map((file) => afterRenames(file, event)),
    };
    if (uri !== address.uri) inBackground(this.show({ ...address, uri }, this.collection));
  }
}
