import * as vscode from 'vscode';
import {
  isFinishedInAnyMode,
  isFromNewerVersion,
  readSavedGame,
  type SavedGame,
} from '../../core/game/saved-game';

function nameOf(key: string): string {
  return `game.${key}`;
}

/** Every puzzle's progress, under its `puzzleKey`, for all workspaces. */
export class SavedGames {
  private readonly changed = new vscode.EventEmitter<string>();

  /** The game with this key has been finished, or is finished no longer. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: vscode.Memento) {}

  read(key: string): SavedGame {
    return readSavedGame(this.storage.get(nameOf(key)));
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
    const wasFinished = this.isFinished(key);
    await this.storage.update(nameOf(key), game);
    if (isFinishedInAnyMode(game) !== wasFinished) this.changed.fire(key);
  }

  dispose(): void {
    this.changed.dispose();
  }
}
