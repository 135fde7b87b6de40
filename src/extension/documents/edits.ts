/** Turns the changes that the language code works out into edits of a document. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted } from '../../core/wording';
import type { Clues } from '../../format/parsed';
import type { TextChange } from '../../language/edits/text-change';
import type { Snapshot } from './analyser';
import { openDocument } from './documents';
import type { FileModel } from './file-model';
import type { PuzzleRef } from './puzzle-ref';
import { fileNameOf } from './workspace';

/** Edits to a text. Its line ends are kept unless `switchesToLf` is set. */
type Change = Pick<TextChange, 'edits'> & Partial<TextChange>;

/** Calls `plan` on the file's current text, applies the change that it returns, and returns that too. */
export async function editFile<Planned extends Change>(
  file: FileModel,
  plan: (snapshot: Snapshot) => Planned | Promise<Planned>,
): Promise<Planned> {
  const document = await openDocument(file.uri);
  const [change, edit] = await file.useDocument(document).read(async (snapshot) => {
    const planned = await plan(snapshot);
    return [planned, workspaceEditOf(snapshot, planned)] as const;
  });
  if (edit.size === 0 || (await vscode.workspace.applyEdit(edit))) return change;
  throw new UserError(`${fileNameOf(file.uri)} could not be changed. It may be read-only.`);
}

export function editPuzzle<Planned extends Change>(
  puzzle: PuzzleRef,
  plan: (snapshot: Snapshot, index: number) => Promise<Planned>,
): Promise<Planned> {
  return editFile(puzzle.file, async (snapshot) => plan(snapshot, await puzzle.indexIn(snapshot)));
}

/** Appends words to a puzzle's list as one undoable edit, and says how many were new. */
export async function addToList(puzzle: PuzzleRef, words: readonly string[], clues?: Clues): Promise<void> {
  const { added } = await editPuzzle(puzzle, (snapshot, index) =>
    snapshot.ask.editsToAddWords(index, words, clues),
  );
  const repeats = words.length - added;
  const done = `Added ${counted(added, 'word')}`;
  if (repeats === 0) vscode.window.setStatusBarMessage(done, 4000);
  else
    void vscode.window.showInformationMessage(
      `${done}. ${counted(repeats, 'word was', 'words were')} already listed.`,
    );
}

export function textEditsOf(snapshot: Snapshot, change: Change): vscode.TextEdit[] {
  const edits = change.edits.map((edit) => vscode.TextEdit.replace(snapshot.rangeOf(edit), edit.text));
  return change.switchesToLf ? [...edits, vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)] : edits;
}

/** Makes one edit, so that a single Undo also restores the line ends. */
export function workspaceEditOf(snapshot: Snapshot, change: Change): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(snapshot.uri, textEditsOf(snapshot, change));
  return edit;
}
