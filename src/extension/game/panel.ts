import * as vscode from 'vscode';
import type { SavedGame } from '../../core/game/saved-game';
import type { FromGame, ToGame } from '../../protocol/game';
import { moveFrom, placeIn, type Collection } from '../collection';
import { dictionarySource } from '../dictionary';
import { fileNameOf, sameUri } from '../documents';
import { bookmark, type Bookmark } from '../edit-history';
import { inBackground, messageOf } from '../failures';
import { loadPage } from '../page';
import type { Services } from '../services';
import type { PuzzleAddress } from '../target';
import { writeOrigin } from './origin';
import type { SavedGames } from './saved-games';

/** Finds are saved at once. The clock alone is saved this often, and whenever the page goes. */
const SECONDS_PER_SAVE = 5;

/** One open game: which puzzle it is, and its talk with the page. The page plays; this keeps the progress. */
export class GamePanel {
  private collection?: Collection;
  /** Where the puzzle started when it was last seen. Edits above it change its index, but not this. */
  private anchor?: Bookmark;
  private total = 0;
  private isReady = false;
  /** Counts refreshes, so that a slow one can't land after a later one, or after the panel has closed. */
  private refreshes = 0;
  private ticks = 0;
  private unsaved?: { readonly key: string; readonly saved: SavedGame };

  constructor(
    private readonly services: Services,
    private readonly savedGames: SavedGames,
    readonly panel: vscode.WebviewPanel,
    public address: PuzzleAddress,
  ) {
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromGame) => inBackground(this.receive(message))),
      panel.onDidChangeViewState(() => {
        // A hidden page is destroyed, and says `ready` again when it is back.
        this.isReady &&= panel.visible;
        this.save();
      }),
      services.store.onDidChange((document) => {
        if (sameUri(document.uri, this.address.uri)) inBackground(this.refresh());
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        const uri = files.find(({ oldUri }) => sameUri(oldUri, this.address.uri))?.newUri;
        if (uri) inBackground(this.show({ ...this.address, uri }, undefined));
      }),
    );
    panel.onDidDispose(() => {
      this.refreshes++;
      this.save();
      services.hiddenAnswers.set(undefined);
      listeners.dispose();
    });
    loadPage(panel, services.context.extensionUri, 'game', 'Word search game');
  }

  async show(address: PuzzleAddress, collection: Collection | undefined): Promise<void> {
    this.collection = collection;
    this.anchor = undefined;
    this.moveTo(address);
    await this.refresh();
  }

  private moveTo(address: PuzzleAddress): void {
    this.address = address;
    this.services.hiddenAnswers.set(address);
  }

  private async refresh(): Promise<void> {
    const refresh = ++this.refreshes;
    const isCurrent = (): boolean => refresh === this.refreshes;
    const content = await this.prepare(isCurrent).catch((error: unknown) => ({
      title: undefined,
      refusal: messageOf(error),
    }));
    if (!content || !isCurrent()) return;
    const { address, collection } = this;
    const title = content.title ?? fileNameOf(address.uri);
    const origin = writeOrigin({ address, collection });
    this.panel.title = `Play ${title}`;
    const message: ToGame = { ...content, title, origin, place: placeIn(collection, address, this.total) };
    void this.panel.webview.postMessage(message);
  }

  /** Gives `undefined` if it is overtaken, or no page is there to play on. */
  private async prepare(isCurrent: () => boolean): Promise<Partial<ToGame> | undefined> {
    const { context, store, worker } = this.services;
    const document = await vscode.workspace.openTextDocument(this.address.uri);
    if (!(await this.followEdits(document, isCurrent)) || !this.isReady) return undefined;
    const found = await store.askLatest(document, 'playable', this.address.index);
    if ('refusal' in found) return found;

    const { key, title, puzzle, moreWords } = found;
    const source = await dictionarySource(context, document.uri);
    if (!isCurrent()) return undefined;
    const modes = await worker.run('prepareGame', { puzzle, source });
    this.save();
    const [saved, canSave] = [this.savedGames.read(key), this.savedGames.canWrite(key)];
    return { title, game: { key, modes, moreWords, saved, canSave } };
  }

  /** Runs while the page is hidden too, because the right puzzle's answers must stay hidden. */
  private async followEdits(document: vscode.TextDocument, isCurrent: () => boolean): Promise<boolean> {
    const { store, history } = this.services;
    history.watch(document);
    const total = await store.askLatest(document, 'countPuzzles');
    const moved =
      this.anchor && (await store.ask(document, 'locate', history.currentOffset(document, this.anchor)));
    const index = Math.max(0, Math.min(moved?.puzzle ?? this.address.index, total - 1));
    const start = await store.askLatest(document, 'spanOfLocation', { puzzle: index });
    if (!isCurrent()) return false;
    this.total = total;
    this.anchor = start && bookmark(document, start.start);
    this.moveTo({ uri: document.uri, index });
    return true;
  }

  private async receive(message: FromGame): Promise<void> {
    if (message.type === 'ready') {
      this.isReady = true;
      return this.refresh();
    }
    if (message.type === 'move') {
      const before = this.refreshes;
      const address = await moveFrom(this.services.store, this.collection, this.address, message.move);
      return before === this.refreshes ? this.show(address, this.collection) : undefined;
    }
    if (this.unsaved?.key !== message.key) this.save();
    this.unsaved = message;
    if (message.type === 'save' || ++this.ticks % SECONDS_PER_SAVE === 0) this.save();
  }

  private save(): void {
    if (this.unsaved) inBackground(this.savedGames.write(this.unsaved.key, this.unsaved.saved));
    this.unsaved = undefined;
  }
}
