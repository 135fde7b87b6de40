import * as vscode from 'vscode';
import type { PuzzleAddress } from '../../documents/documents';
import type { Bookmark } from '../../documents/edit-history';
import type { Services } from '../../services';
import { PuzzleTracker, type IsCurrent } from '../puzzle-tracker';
import { tabsOf } from '../unrestored-tabs';

const LAST_PLAYED = 'lastPlayed';

interface LastPlayed {
  readonly uri: string;
  readonly index: number;
}

/** Stands in for the panel of a game whose tab sleeps: follows its puzzle, and keeps the answers hidden. */
export class SleepingGame {
  private tracker?: PuzzleTracker;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly viewType: string,
    private readonly hasPanel: () => boolean,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(() => this.followTabs()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.followTabs()),
      services.hiddenAnswers.onDidChange((address) => {
        if (address)
          void services.context.workspaceState.update(LAST_PLAYED, { ...address, uri: String(address.uri) });
      }),
    );
    this.followTabs();
  }

  /** Where the puzzle is now. What the page kept dates from before the reload. */
  get address(): PuzzleAddress | undefined {
    return this.tracker?.address;
  }

  /** After an edit, this is ahead of `address` until the file has been checked. */
  get anchor(): Bookmark | undefined {
    return this.tracker?.anchor;
  }

  /** For when a panel takes over. */
  end(): void {
    this.tracker?.dispose();
    this.tracker = undefined;
  }

  dispose(): void {
    this.end();
    this.listeners.dispose();
  }

  private followTabs(): void {
    if (this.hasPanel()) return;
    const { context, hiddenAnswers } = this.services;
    const played = context.workspaceState.get<LastPlayed>(LAST_PLAYED);
    if (!played || tabsOf(this.viewType).length === 0) {
      this.end();
      hiddenAnswers.set(undefined);
    } else if (!this.tracker) {
      const address = { uri: vscode.Uri.parse(played.uri), index: played.index };
      this.tracker = new PuzzleTracker(this.services, address, (isCurrent) => this.update(isCurrent));
      void this.tracker.refresh();
    }
  }

  private async update(isCurrent: IsCurrent): Promise<void> {
    this.services.hiddenAnswers.set(this.address);
    // A file that can't be read shows no answers, and its game is dealt with when the tab is shown.
    await this.tracker?.followEdits(isCurrent).catch(() => undefined);
    if (isCurrent()) this.services.hiddenAnswers.set(this.address);
  }
}
