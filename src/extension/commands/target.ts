import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Diagnostic } from '../../language/features/diagnostics';
import { isPuzzleDocument, revealSpan, sameUri, type PuzzleAddress } from '../documents/documents';
import { bookmark, type Bookmark } from '../documents/edit-history';
import { asPlainText } from '../failures';
import type { Services } from '../services';

export interface Target {
  readonly document: vscode.TextDocument;
  readonly index: number;
}

/** A lens passes a bookmark, a menu a file, and the palette nothing: then the puzzle at the cursor is meant. */
export type CommandArgument = Bookmark | PuzzleAddress | vscode.Uri | undefined;

/** Works out which puzzle a command is about. */
export class Targets {
  private readonly pages: (() => PuzzleAddress | undefined)[] = [];

  constructor(private readonly services: Pick<Services, 'store' | 'history'>) {}

  /** While a page has the focus there is no cursor, and commands act on the puzzle that it shows. */
  addPage(puzzleIfFocused: () => PuzzleAddress | undefined): void {
    this.pages.push(puzzleIfFocused);
  }

  async resolve(argument: CommandArgument): Promise<Target> {
    if (argument && 'offset' in argument)
      return this.atBookmark(await this.open(vscode.Uri.parse(argument.uri)), argument);
    const editor = vscode.window.activeTextEditor;
    const given = argument ?? this.pages.map((page) => page()).find(Boolean);
    if (given && 'index' in given) return { document: await this.open(given.uri), index: given.index };
    if (given && !(editor && sameUri(editor.document.uri, given))) {
      return { document: await this.open(given), index: 0 };
    }
    if (!editor || !(given ?? isPuzzleDocument(editor.document))) {
      throw new UserError('Open a .wsp file first, or set the language of this file to Word Search.');
    }
    this.services.store.resume(editor.document);
    return this.atBookmark(
      editor.document,
      bookmark(editor.document, editor.document.offsetAt(editor.selection.active)),
    );
  }

  /** Like `resolve`, but for a broken puzzle it says why, goes to the mistake and gives `undefined`. */
  async resolveValid(argument: CommandArgument): Promise<Target | undefined> {
    const { store } = this.services;
    const target = await this.resolve(argument);
    const gridError = await store.askLatest(target.document, 'gridErrorOf', target.index);
    if (gridError) {
      await showMistake(target.document, "This puzzle's grid can't be read", gridError);
      return undefined;
    }
    if ((await store.askLatest(target.document, 'countPuzzles')) > 0) return target;
    throw new UserError('There is no puzzle in this file yet. Type or paste a grid of letters.');
  }

  /** A command is a wish to have the file checked, even if that was cancelled before. */
  private async open(uri: vscode.Uri): Promise<vscode.TextDocument> {
    const document = await vscode.workspace.openTextDocument(uri);
    this.services.store.resume(document);
    return document;
  }

  private async atBookmark(document: vscode.TextDocument, mark: Bookmark): Promise<Target> {
    const { store, history } = this.services;
    history.watch(document);
    for (;;) {
      await store.askLatest(document, 'countPuzzles');
      const location = await store.ask(document, 'locate', history.currentOffset(document, mark));
      if (location) return { document, index: location.puzzle };
    }
  }
}

export function describeMistake(document: vscode.TextDocument, { span, message }: Diagnostic): string {
  return asPlainText(`Line ${document.positionAt(span.start).line + 1}: ${message}`);
}

/** Says why something can't be done, and puts the cursor on the cause. */
export async function showMistake(
  document: vscode.TextDocument,
  refusal: string,
  mistake: Diagnostic,
): Promise<void> {
  void vscode.window.showWarningMessage(`${refusal}. ${describeMistake(document, mistake)}`);
  await revealSpan(document, mistake.span);
}
