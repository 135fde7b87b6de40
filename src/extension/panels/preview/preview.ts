import * as vscode from 'vscode';
import type { Origin } from '../../../protocol/navigation';
import type { ToPreview, WordMistake } from '../../../protocol/preview';
import { fileNameOf, isPuzzleDocument, sameUri, type PuzzleAddress } from '../../documents/documents';
import { inBackground } from '../../failures';
import type { Collection } from '../../library/source';
import type { Services } from '../../services';
import { readOrigin } from '../origin';
import { closeUnrestoredTab } from '../unrestored-tabs';
import { PreviewPanel } from './panel';

const VIEW_TYPE = 'wsp.preview';

export interface ShowOptions {
  readonly collection?: Collection;
  readonly message?: ToPreview;
}

/** The window's one preview: opens it, brings it back after a reload, and has it follow the cursor. */
export class Preview {
  private current?: PreviewPanel;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly services: Services) {
    this.listeners = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, saved: Partial<Origin> | undefined) => this.restore(panel, saved),
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // Without a kind the editor moved the cursor itself, as when it restores a file after a reload.
        if (kind !== undefined) this.follow(textEditor);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && this.current && !sameUri(editor.document.uri, this.current.address.uri))
          this.follow(editor);
      }),
    );
  }

  get puzzleIfFocused(): PuzzleAddress | undefined {
    return this.current?.panel.active ? this.current.address : undefined;
  }

  async show(address: PuzzleAddress, { collection, message }: ShowOptions = {}): Promise<void> {
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const title = `Preview ${fileNameOf(address.uri)}`;
    if (!this.current) await closeUnrestoredTab(VIEW_TYPE);
    if (this.current && !this.current.panel.visible) {
      const { panel } = this.current;
      const wouldCoverText = panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      panel.reveal(wouldCoverText ? beside.viewColumn : panel.viewColumn, true);
    }
    const preview =
      this.current ?? this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, title, beside), address);
    await preview.show(address, collection, ...(message ? [message] : []));
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  /** If the preview is open, draws what a judged output claimed about this file. An empty list clears it. */
  async showMistakes(uri: vscode.Uri, mistakes: readonly WordMistake[]): Promise<void> {
    await this.current?.showMistakes(uri, mistakes);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, address: PuzzleAddress): PreviewPanel {
    panel.onDidDispose(() => (this.current = undefined));
    return (this.current = new PreviewPanel(this.services, panel, address));
  }

  private async restore(panel: vscode.WebviewPanel, saved: Partial<Origin> | undefined): Promise<void> {
    const origin = await readOrigin(this.services.library, saved);
    if (origin && !this.current)
      await this.adopt(panel, origin.address).show(origin.address, origin.collection);
    else panel.dispose();
  }

  private follow(editor: vscode.TextEditor): void {
    if (this.current && isPuzzleDocument(editor.document)) inBackground(this.current.followCursor(editor));
  }
}
