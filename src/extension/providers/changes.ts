import * as vscode from 'vscode';
import type { Span } from '../../format/span';
import type { TextChange } from '../../language/text-change';
import { textEditsOf } from '../documents';

export function editsOfChange(document: vscode.TextDocument, change: TextChange): vscode.TextEdit[] {
  const edits = textEditsOf(document, change.edits);
  return change.switchesToLf ? [...edits, vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)] : edits;
}

/** One undoable change, line ends included. */
export function workspaceEditOfChange(
  document: vscode.TextDocument,
  change: TextChange,
): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, editsOfChange(document, change));
  return edit;
}

export function spanOfRange(document: vscode.TextDocument, { start, end }: vscode.Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}
