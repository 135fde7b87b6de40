import * as vscode from 'vscode';
import type { ToPreview } from '../../../protocol/preview';
import { Disposable } from '../../disposable';
import { fileNameOf, isPuzzleDocument, sameUri } from '../../documents/documents';
import type { PuzzleRef } from '../../documents/puzzle-ref';
import { inBackground } from '../../failures';
import type { Reports } from '../../files/reports';
import type { Services } from '../../services';
import { PanelSlot } from '../panel-slot';
import { Claims } from './claims';
import { PreviewPanel } from './panel';

export interface ShowOptions {
  readonly isInLibrary?: boolean;
  readonly message?: ToPreview;
  /** The column of the text to keep in view, where that may have lost the focus. */
  readonly textColumn?: vscode.ViewColumn;
}

/** The window's one preview, which follows the cursor. */
export class Preview extends Disposable {
  /** What judged outputs claim about the words of their inputs. */
  readonly claims = new Claims();
  private readonly slot: PanelSlot<PreviewPanel>;

  constructor(services: Services, reports: Reports) {
    super();
    this.slot = new PanelSlot(
      services,
      'wsp.preview',
      (panel, shown) => new PreviewPanel(services, panel, shown, reports, this.claims),
    );
    this.own(
      this.slot,
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // Without a kind the editor moved the cursor itself, as when it restores a file after a reload.
        if (kind !== undefined) this.follow(textEditor);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        const { current } = this.slot;
        if (editor && current && !sameUri(editor.document.uri, current.puzzle.uri)) this.follow(editor);
      }),
    );
  }

  get puzzleIfFocused(): PuzzleRef | undefined {
    return this.slot.puzzleIfFocused;
  }

  get isOpen(): boolean {
    return this.slot.current !== undefined;
  }

  async show(puzzle: PuzzleRef, { isInLibrary, message, textColumn }: ShowOptions = {}): Promise<void> {
    const shown = { puzzle, isInLibrary };
    const beside = {
      viewColumn: columnAfter(textColumn),
      preserveFocus: true,
    };
    const panel = this.slot.current?.panel;
    if (panel && !panel.visible) {
      const wouldCoverText = panel.viewColumn === (textColumn ?? vscode.window.activeTextEditor?.viewColumn);
      panel.reveal(wouldCoverText ? beside.viewColumn : panel.viewColumn, true);
    }
    const preview = await this.slot.ensure(shown, `Preview ${fileNameOf(puzzle.uri)}`, beside);
    await preview.show(shown, ...(message ? [message] : []));
  }

  private follow(editor: vscode.TextEditor): void {
    const { current } = this.slot;
    if (current && isPuzzleDocument(editor.document)) inBackground(current.followCursor(editor));
  }
}

function columnAfter(column: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const { Two, Three, Four, Five, Six, Seven, Eight, Nine, Beside } = vscode.ViewColumn;
  return [Two, Three, Four, Five, Six, Seven, Eight, Nine].find((next) => column && next > column) ?? Beside;
}
