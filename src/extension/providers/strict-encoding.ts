import * as vscode from 'vscode';
import { lookForByteOrderMark } from '../documents/byte-order-marks';
import { isPuzzleDocument } from '../documents/documents';
import { inBackground } from '../failures';
import type { Services } from '../services';
import { isSwitchedOn } from '../documents/settings';

/** In strict mode, looks for a byte order mark whenever a file may have gained or lost one. */
export function watchEncodings({ store }: Services): vscode.Disposable {
  function look(document: vscode.TextDocument): void {
    if (!isPuzzleDocument(document) || !isSwitchedOn('strict', document)) return;
    inBackground(lookForByteOrderMark(document).then((changed) => changed && store.invalidate(document)));
  }

  vscode.workspace.textDocuments.forEach(look);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(look),
    vscode.workspace.onDidSaveTextDocument(look),
    // Another program can change the mark alone, which changes no text and so fires no event.
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && look(editor.document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document.isDirty || look(document)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('wsp.strict')) vscode.workspace.textDocuments.forEach(look);
    }),
  );
}
