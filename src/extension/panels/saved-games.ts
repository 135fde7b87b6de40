import * as vscode from 'vscode';
import {
  applyMove,
  hasBeenPlayed,
  isFinishedInAnyMode,
  isFromNewerVersion,
  readSavedGame,
  type GameMove,
  type SavedGame,
} from '../../core/game/saved-game';
import { Disposable } from '../disposable';

/** Every puzzle's progress, under its `puzzleKey`, for all workspaces. */
export class SavedGames extends Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private isFocused = vscode.window.state.focused;
  /**
   * The latest game in which no move has been made. It is not stored, but is kept here so that its mode and time
   * survive while the page is hidden.
   */
  private unplayed?: { readonly key: string; readonly game: SavedGame };

  /**
   * Fires when a game is finished or reset, and when the window regains the focus, since another window may have
   * played.
   */
  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: vscode.Memento) {
    super();
    // Storage has no event for what another window writes.
    this.own(
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused && !this.isFocused) this.changed.fire();
        this.isFocused = focused;
      }),
    );
  }

  read(key: string): SavedGame {
    const unplayed = this.unplayed?.key === key ? this.unplayed.game : undefined;
    return readSavedGame(this.storage.get(nameOf(key)) ?? unplayed);
  }

  isFinished(key: string): boolean {
    return isFinishedInAnyMode(this.read(key));
  }

  /** What a newer version of the extension has saved is left as it is. */
  canWrite(key: string): boolean {
    return !isFromNewerVersion(this.storage.get(nameOf(key)));
  }

  /** Makes one move on what is stored now, so that another window's moves are kept. */
  async play(key: string, move: GameMove): Promise<void> {
    if (!this.canWrite(key)) return;
    const before = this.read(key);
    const game = applyMove(before, move);
    if (this.storage.get(nameOf(key)) === undefined && !hasBeenPlayed(game)) {
      this.unplayed = { key, game };
      return;
    }
    await this.storage.update(nameOf(key), game);
    if (isFinishedInAnyMode(game) !== isFinishedInAnyMode(before)) this.changed.fire();
  }
}

function nameOf(key: string): string {
  return `game.${key}`;
}
