import * as vscode from 'vscode';
import type { Origin } from '../../../protocol/navigation';
import type { PuzzleAddress } from '../../documents/documents';
import type { Collection } from '../../library/source';
import type { Services } from '../../services';
import { readOrigin } from '../origin';
import { closeUnrestoredTab } from '../unrestored-tabs';
import { GamePanel } from './panel';
import type { SavedGames } from './saved-games';
import { SleepingGame } from './sleeping-game';

const VIEW_TYPE = 'wsp.game';

/** The window's one game: opens it, and brings it back after a reload. */
export class Games {
  private current?: GamePanel;
  private readonly sleeping: SleepingGame;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly savedGames: SavedGames,
  ) {
    this.sleeping = new SleepingGame(services, VIEW_TYPE, () => this.current !== undefined);
    this.listeners = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, saved: Partial<Origin> | undefined) => this.restore(panel, saved),
      }),
      this.sleeping,
    );
  }

  get puzzleIfFocused(): PuzzleAddress | undefined {
    return this.current?.panel.active ? this.current.address : undefined;
  }

  /** Previous, Next and Random then move through `collection`, or without one through the puzzle's file. */
  async play(address: PuzzleAddress, collection?: Collection): Promise<void> {
    if (!this.current) await closeUnrestoredTab(VIEW_TYPE);
    this.current?.panel.reveal();
    const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const game =
      this.current ?? this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Play', column), address);
    await game.show(address, collection);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, address: PuzzleAddress): GamePanel {
    panel.onDidDispose(() => (this.current = undefined));
    this.current = new GamePanel(this.services, this.savedGames, panel, address);
    this.sleeping.end();
    return this.current;
  }

  private async restore(panel: vscode.WebviewPanel, saved: Partial<Origin> | undefined): Promise<void> {
    const { address, anchor } = this.sleeping;
    const latest = address && { uri: address.uri.toString(), index: address.index };
    const origin = await readOrigin(this.services.library, { ...saved, ...latest });
    if (origin && !this.current)
      await this.adopt(panel, origin.address).show(origin.address, origin.collection, anchor);
    else panel.dispose();
  }
}
