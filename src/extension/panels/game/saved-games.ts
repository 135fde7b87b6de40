import * as vscode from 'vscode';
import type { Mode } from '../../../core/game/game';
import {
  hasBeenPlayed,
  isFinishedInAnyMode,
  isFromNewerVersion,
  readSavedGame,
  withSeconds,
  type SavedGame,
} from '../../../core/game/saved-game';

function nameOf(key: string): string {
  return `game.${key}`;
}

/** Every puzzle's progress, under its `puzzleKey`, for all workspaces. */
export class SavedGames {
  private readonly changed = new vscode.EventEmitter<string>();
  /** The latest game with no move in it. It gets no record, but its mode and time outlast a hidden page. */
  private unplayed?: { readonly key: string; readonly game: SavedGame };

  /** The game with this key has been finished, or is finished no longer. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: vscode.Memento) {}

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

  async write(key: string, game: SavedGame): Promise<void> {
    if (!this.canWrite(key)) return;
    if (this.storage.get(nameOf(key)) === undefined && !hasBeenPlayed(game)) {
      this.unplayed = { key, game };
      return;
    }
    const wasFinished = this.isFinished(key);
    await this.storage.update(nameOf(key), game);
    if (isFinishedInAnyMode(game) !== wasFinished) this.changed.fire(key);
  }

  /** Leaves the rest of the record as it is, for another window may have played on. */
  writeSeconds(key: string, mode: Mode, seconds: number): Promise<void> {
    return this.write(key, withSeconds(this.read(key), mode, seconds));
  }

  dispose(): void {
    this.changed.dispose();
  }
}
