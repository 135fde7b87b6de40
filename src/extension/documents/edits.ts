import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { TextChange } from '../../language/edits/text-change';
import { fileNameOf, rangeOf } from './documents';

/** Line ends stay as they are unless it says otherwise. */
type Change = Pick<TextChange, 'edits'> & Partial<TextChange>;

export function textEditsOf(document: vscode.TextDocument, change: Change): vscode.TextEdit[] {
  const edits = change.edits.map((edit) => vscode.TextEdit.replace(rangeOf(document, edit), edit.text));
  return change.switchesToLf ? [...edits, vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)] : edits;
}

/** One step to undo, line ends included. */
export function workspaceEditOf(document: vscode.TextDocument, change: Change): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, textEditsOf(document, change));
  return edit;
}

export async function applyToDocument(document: vscode.TextDocument, change: Change): Promise<void> {
  const edit = workspaceEditOf(document, change);
  if (edit.size === 0 || (await vscode.workspace.applyEdit(edit))) return;
  throw new UserError(`${fileNameOf(document.uri)} could not be changed. It may be read-only.`);
}
