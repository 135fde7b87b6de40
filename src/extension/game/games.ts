import * as vscode from 'vscode';
import type { GameOrigin } from '../../protocol/game';
import type { Collection } from '../collection';
import type { Services } from '../services';
import type { PuzzleAddress } from '../target';
import { readOrigin } from './origin';
import { GamePanel } from './panel';
import type { SavedGames } from './saved-games';

const VIEW_TYPE = 'wsp.game';

/** The window's one game: opens it, and brings it back after a reload. */
export class Games {
  private current?: GamePanel;
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: (panel, origin: Partial<GameOrigin> | undefined) => this.restore(panel, origin),
  });

  constructor(
    private readonly services: Services,
    private readonly savedGames: SavedGames,
  ) {}

  get puzzleIfFocused(): PuzzleAddress | undefined {
    return this.current?.panel.active ? this.current.address : undefined;
  }

  /** Previous, Next and Random then move through `collection`, or without one through the puzzle's file. */
  async play(address: PuzzleAddress, collection?: Collection): Promise<void> {
    this.current?.panel.reveal();
    const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const game =
      this.current ?? this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Play', column), address);
    await game.show(address, collection);
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, address: PuzzleAddress): GamePanel {
    panel.onDidDispose(() => (this.current = undefined));
    return (this.current = new GamePanel(this.services, this.savedGames, panel, address));
  }

  private async restore(panel: vscode.WebviewPanel, saved: Partial<GameOrigin> | undefined): Promise<void> {
    const origin = await readOrigin(saved);
    if (origin && !this.current)
      await this.adopt(panel, origin.address).show(origin.address, origin.collection);
    else panel.dispose();
  }
}
