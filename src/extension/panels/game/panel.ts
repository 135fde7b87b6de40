import type * as vscode from 'vscode';
import { messageOf } from '../../../core/wording';
import type { FromGame, Tick, ToGame } from '../../../protocol/game';
import { fileNameOf, type PuzzleAddress } from '../../documents/documents';
import type { Bookmark } from '../../documents/edit-history';
import { inBackground } from '../../failures';
import { dictionarySource } from '../../files/dictionary';
import type { Collection } from '../../library/source';
import { unlessQuick } from '../../long-job';
import type { Services } from '../../services';
import { loadPage } from '../page';
import { PuzzleTracker, type IsCurrent } from '../puzzle-tracker';
import type { SavedGames } from './saved-games';

/** Finds are saved at once. The clock alone is saved this often, and whenever the page goes. */
const SECONDS_PER_SAVE = 5;

type Content = Partial<Pick<ToGame, 'title' | 'game' | 'refusal'>>;

/** One open game, and its talk with the page. The page plays; this keeps the progress. */
export class GamePanel {
  private readonly tracker: PuzzleTracker;
  /** The page is empty, or still has the puzzle before this one. */
  private isAwaited = true;
  private ticks = 0;
  private unsaved?: Tick;

  constructor(
    private readonly services: Services,
    private readonly savedGames: SavedGames,
    readonly panel: vscode.WebviewPanel,
    address: PuzzleAddress,
  ) {
    this.tracker = new PuzzleTracker(services, address, (isCurrent) => this.update(isCurrent));
    this.tracker.attachTo(panel);
    const listeners = [
      panel.webview.onDidReceiveMessage((message: FromGame) => inBackground(this.receive(message))),
      panel.onDidChangeViewState(() => this.saveClock()),
    ];
    panel.onDidDispose(() => {
      this.saveClock();
      services.hiddenAnswers.set(undefined);
      for (const listener of listeners) listener.dispose();
    });
    loadPage(panel, services.context.extensionUri, 'game', 'Word search game');
  }

  get address(): PuzzleAddress {
    return this.tracker.address;
  }

  show(address: PuzzleAddress, collection: Collection | undefined, anchor?: Bookmark): Promise<void> {
    this.isAwaited = true;
    return this.tracker.show(address, collection, anchor);
  }

  private async update(isCurrent: IsCurrent): Promise<void> {
    this.services.hiddenAnswers.set(this.address);
    const content = await unlessQuick(this.prepare(isCurrent), () => {
      if (isCurrent() && this.isAwaited) this.post({});
    }).catch((error: unknown) => ({ refusal: messageOf(error) }));
    if (!content || !isCurrent()) return;
    this.isAwaited = false;
    this.post(content);
  }

  private post(content: Content): void {
    const { address, origin, place } = this.tracker;
    const title = content.title ?? fileNameOf(address.uri);
    this.panel.title = `Play ${title}`;
    const message: ToGame = { ...content, title, place, origin };
    void this.panel.webview.postMessage(message);
  }

  /** Gives `undefined` if it is overtaken, or no page is there to play on. */
  private async prepare(isCurrent: IsCurrent): Promise<Content | undefined> {
    const { context, store, worker, hiddenAnswers } = this.services;
    // Edits are followed while the page is hidden too, because the right puzzle's answers must stay hidden.
    const document = await this.tracker.followEdits(isCurrent);
    if (!document || !isCurrent()) return undefined;
    hiddenAnswers.set(this.address);
    if (!this.tracker.isReady) return undefined;
    const found = await store.askLatest(document, 'playable', this.address.index);
    if ('refusal' in found) return found;

    const { key, title, puzzle, moreWords } = found;
    const source = await dictionarySource(context, document.uri);
    if (!isCurrent()) return undefined;
    const modes = await worker.run('prepareGame', { puzzle, source });
    this.saveClock();
    const [saved, canSave] = [this.savedGames.read(key), this.savedGames.canWrite(key)];
    return { title, game: { key, modes, moreWords, saved, canSave } };
  }

  private async receive(message: FromGame): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.isAwaited = true;
        return this.tracker.pageIsReady();
      case 'move': {
        const address = await this.tracker.destinationOf(message.move);
        return address && this.show(address, this.tracker.collection);
      }
      case 'save':
        this.saveClock();
        return this.savedGames.write(message.key, message.saved);
      case 'tick':
        if (this.unsaved?.key !== message.key) this.saveClock();
        this.unsaved = message;
        if (++this.ticks % SECONDS_PER_SAVE === 0) this.saveClock();
    }
  }

  private saveClock(): void {
    const tick = this.unsaved;
    this.unsaved = undefined;
    if (tick) inBackground(this.savedGames.writeSeconds(tick.key, tick.mode, tick.seconds));
  }
}
