/** The extension's side of the game: opens its panel, prepares each puzzle and saves the progress. */
import * as vscode from 'vscode';
import type { Mode } from '../../core/game/game';
import type { FromGame, Played, ToGame } from '../../protocol/game';
import type { SavedPuzzle } from '../../protocol/navigation';
import { Disposable } from '../disposable';
import type { Snapshot } from '../documents/analyser';
import type { ViewUpdate } from '../documents/live-view';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { fileNameOf } from '../documents/workspace';
import { inBackground } from '../failures';
import { dictionaryFile, dictionarySource } from '../files/dictionary';
import { withProgressIfSlow } from '../long-job';
import type { Services } from '../services';
import { loadPage, PanelSlot, PuzzlePanel, type PanelContext, type PanelTarget } from './puzzle-panel';
import type { SavedGames } from './saved-games';

const LAST_PLAYED = 'lastPlayed';

/** A move is saved at once, but the clock only this often, and when the page is hidden or closed. */
const SECONDS_PER_SAVE = 5;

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
      (panel, target) => new GamePanel(services, panel, target, savedGames, remember),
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
  async play(target: PanelTarget, mode?: Mode): Promise<void> {
    this.slot.current?.panel.reveal();
    const viewColumn = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    await (await this.slot.ensure(target, 'Play', { viewColumn })).play(target, mode);
  }
}

/** One open game. The rules run in the page, which sends each move here to be saved. */
class GamePanel extends PuzzlePanel<ToGame, FromGame> {
  /** True while the page is empty, or still shows the puzzle before this one. */
  private isPageWaiting = true;
  private wantedMode?: Mode;
  /**
   * The latest move that the page has sent. `isClockUnsaved` is true if that is a tick of the clock that has not been
   * saved.
   */
  private latest?: Played;
  private isClockUnsaved = false;

  constructor(
    services: Services,
    panel: vscode.WebviewPanel,
    target: PanelTarget,
    private readonly savedGames: SavedGames,
    private readonly remember: (origin: SavedPuzzle) => void,
  ) {
    super(services, panel, target);
    this.own(
      panel.onDidChangeViewState(() => this.saveClock()),
      savedGames.onDidChange(() => this.postProgress()),
      new vscode.Disposable(() => {
        this.saveClock();
        services.hiddenAnswers.puzzle = undefined;
      }),
    );
    loadPage(panel, services.context.extensionUri, 'game', 'Word search game');
  }

  play(target: PanelTarget, mode: Mode | undefined): Promise<void> {
    this.wantedMode = mode;
    return this.show(target);
  }

  override show(target: PanelTarget): Promise<void> {
    this.isPageWaiting = true;
    this.services.hiddenAnswers.puzzle = target.puzzle;
    this.remember(target.puzzle.origin);
    return super.show(target);
  }

  protected override onReady(): void {
    this.saveClock();
    this.isPageWaiting = true;
    this.latest = undefined;
  }

  protected async describe(
    snapshot: Snapshot,
    context: PanelContext,
    { use, signal }: ViewUpdate,
  ): Promise<ToGame> {
    const { services, savedGames } = this;
    const found = await snapshot.ask.playable(context.origin.index);
    if ('refusal' in found) return this.explain(found.refusal, context);

    const { key, puzzle, moreWords, title = fileNameOf(snapshot.uri) } = found;
    const dictionary = dictionaryFile(services, snapshot.uri);
    if (dictionary) use(dictionary);
    const source = await dictionarySource(services, snapshot.uri);
    const preparing = services.worker.run('prepareGame', { puzzle, source }, { unlessOutdated: signal });
    const modes = await withProgressIfSlow(preparing, () => {
      if (this.isPageWaiting && !signal.aborted) this.post({ type: 'preparing', title, ...context });
    });
    this.saveClock();
    const game = { key, modes, moreWords, saved: savedGames.read(key), canSave: savedGames.canWrite(key) };
    return { type: 'game', title, game, mode: this.wantedMode, ...context };
  }

  protected explain(reason: string, context: PanelContext): ToGame {
    return { type: 'unplayable', title: fileNameOf(this.puzzle.uri), reason, ...context };
  }

  protected override post(message: ToGame): void {
    if (message.type !== 'saved') {
      this.panel.title = `Play ${message.title}`;
      this.remember(message.origin);
    }
    if (message.type === 'game') [this.isPageWaiting, this.wantedMode] = [false, undefined];
    super.post(message);
  }

  protected async receive(played: Played): Promise<void> {
    const { key, move } = played;
    if (move.kind !== 'tick' || this.latest?.key !== key) this.saveClock();
    this.latest = played;
    this.isClockUnsaved = move.kind === 'tick' && move.seconds % SECONDS_PER_SAVE !== 0;
    if (this.isClockUnsaved) return;
    await this.savedGames.play(key, move);
    this.postProgress();
  }

  /** Sends the stored game back to the page, because it may hold another window's moves too. */
  private postProgress(): void {
    if (!this.latest || this.isClockUnsaved) return;
    const { key, count } = this.latest;
    if (this.savedGames.canWrite(key))
      this.post({ type: 'saved', key, count, saved: this.savedGames.read(key) });
  }

  private saveClock(): void {
    if (this.latest && this.isClockUnsaved)
      inBackground(this.savedGames.play(this.latest.key, this.latest.move));
    this.isClockUnsaved = false;
  }
}
