import * as vscode from 'vscode';
import type { SavedPuzzle } from '../../protocol/navigation';
import { Disposable } from '../disposable';
import { allTabs } from '../documents/documents';
import type { PuzzleRef } from '../documents/puzzle-ref';
import type { Services } from '../services';
import type { PuzzlePanel, Shown } from './puzzle-panel';

/** A window's one panel of a kind: opens it, and brings it back after a reload. */
export class PanelSlot<
  Panel extends Pick<PuzzlePanel<never, never>, 'panel' | 'puzzle' | 'show'>,
> extends Disposable {
  private open?: Panel;

  /** `restoredPuzzle` may know better than the page did, when the file has changed since the reload. */
  constructor(
    { models }: Services,
    private readonly viewType: string,
    private readonly create: (panel: vscode.WebviewPanel, shown: Shown) => Panel,
    restoredPuzzle?: () => PuzzleRef | undefined,
  ) {
    super();
    const serializer = vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel: async (panel, saved: Partial<SavedPuzzle> | undefined) => {
        const { uri, index = 0, fingerprint, isInLibrary } = saved ?? {};
        if (!uri || this.open) return void panel.dispose();
        const shown = {
          puzzle: restoredPuzzle?.() ?? models.puzzleFrom({ uri, index, fingerprint }),
          isInLibrary,
        };
        await this.adopt(panel, shown).show(shown);
      },
    });
    this.own(serializer);
  }

  get current(): Panel | undefined {
    return this.open;
  }

  get puzzleIfFocused(): PuzzleRef | undefined {
    return this.open?.panel.active ? this.open.puzzle : undefined;
  }

  /** After a reload, a tab has no panel until it is shown. */
  get tabs(): vscode.Tab[] {
    // VS Code puts a prefix of its own before the type.
    return allTabs().filter(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(this.viewType),
    );
  }

  /** The panel that is open, or a new one in place of a tab that has not been restored. */
  async ensure(
    shown: Shown,
    title: string,
    where: { viewColumn: vscode.ViewColumn; preserveFocus?: boolean },
  ): Promise<Panel> {
    if (!this.open && this.tabs.length > 0) await vscode.window.tabGroups.close(this.tabs, true);
    return this.open ?? this.adopt(vscode.window.createWebviewPanel(this.viewType, title, where), shown);
  }

  private adopt(panel: vscode.WebviewPanel, shown: Shown): Panel {
    panel.onDidDispose(() => (this.open = undefined));
    return (this.open = this.create(panel, shown));
  }
}
