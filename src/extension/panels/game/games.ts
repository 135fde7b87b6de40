import * as vscode from 'vscode';
import type { Mode } from '../../../core/game/game';
import type { SavedPuzzle } from '../../../protocol/navigation';
import { Disposable } from '../../disposable';
import type { PuzzleRef } from '../../documents/puzzle-ref';
import type { Services } from '../../services';
import { PanelSlot } from '../panel-slot';
import type { Shown } from '../puzzle-panel';
import { GamePanel } from './panel';
import type { SavedGames } from './saved-games';

const LAST_PLAYED = 'lastPlayed';

/** The window's one game. Its answers are hidden for as long as it has a tab, restored or not. */
export class Games extends Disposable {
  private readonly slot: PanelSlot<GamePanel>;

  constructor(services: Services, savedGames: SavedGames) {
    super();
    const { context, models, hiddenAnswers } = services;
    const remember = (origin: SavedPuzzle): void => void context.workspaceState.update(LAST_PLAYED, origin);
    this.slot = new PanelSlot(
      services,
      'wsp.game',
      (panel, shown) => new GamePanel(services, panel, shown, savedGames, remember),
      () => hiddenAnswers.puzzle,
    );
    const followTabs = (): void => {
      if (this.slot.current) return;
      const played =
        this.slot.tabs.length > 0 ? context.workspaceState.get<SavedPuzzle>(LAST_PLAYED) : undefined;
      hiddenAnswers.puzzle = played && (hiddenAnswers.puzzle ?? models.puzzleFrom(played));
    };
    followTabs();
    this.own(this.slot, services.workspace.onDidChangeTabs(followTabs));
  }

  get puzzleIfFocused(): PuzzleRef | undefined {
    return this.slot.puzzleIfFocused;
  }

  /** Without a mode, the game opens in the one that was played last. */
  async play(shown: Shown, mode?: Mode): Promise<void> {
    this.slot.current?.panel.reveal();
    const viewColumn = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    await (await this.slot.ensure(shown, 'Play', { viewColumn })).play(shown, mode);
  }
}
