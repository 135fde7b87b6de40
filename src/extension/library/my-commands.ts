/** The commands that change My puzzles. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { shortened } from '../../core/wording';
import type { Command, CommandContext } from '../commands/command';
import { fileNameOf, sameUri, stemOf } from '../documents/documents';
import { asPlainText, inBackground } from '../failures';
import { copyInto } from './copy-all';
import { addressOf } from './nodes';
import { VIEW_ID } from './tree';

const RENAME = 'Rename...';

export const saveToLibrary: Command = async (context, argument) => {
  const { targets, library } = context;
  const target = await targets.resolveValid(argument);
  if (!target) return;
  const puzzle = await target.ask.standalone(stemOf(target.uri));
  if (!puzzle) throw new UserError('That puzzle is no longer in the file.');
  const uri = await library.mine.add(puzzle.title, puzzle.text);
  const message = asPlainText(`Saved "${shortened(puzzle.title, 60)}" to My puzzles.`);
  inBackground(
    vscode.window.showInformationMessage(message, 'Show', RENAME).then(async (choice) => {
      if (choice === RENAME) await renameSaved(context, { uri, index: 0 });
      else if (choice) await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
    }),
  );
};

async function savedEntry(
  { library }: CommandContext,
  uri: vscode.Uri,
): Promise<{ name: string; isReadable: boolean }> {
  if (!library.mine.has(uri)) throw new UserError(`${fileNameOf(uri)} is not in My puzzles.`);
  const { puzzles } = await library.catalogues.read(uri);
  return {
    name: (puzzles.length === 1 ? puzzles[0].title : undefined) ?? stemOf(uri),
    isReadable: puzzles.length > 0,
  };
}

export const renameSaved: Command = async (context, argument) => {
  const { uri } = addressOf(argument);
  const { name, isReadable } = await savedEntry(context, uri);
  const typed = await vscode.window.showInputBox({
    title: 'Rename Puzzle',
    value: name,
    validateInput: (value) => (value.trim() ? undefined : 'Type a title.'),
  });
  const title = typed?.trim();
  if (!title || title === name) return;
  if (vscode.workspace.textDocuments.some((open) => open.isDirty && sameUri(open.uri, uri)))
    throw new UserError(`"${name}" has unsaved changes. Save or close it, then rename it.`);
  const text = isReadable ? await context.models.get(uri).renew().ask.withTitle(title) : undefined;
  await context.library.mine.rename(uri, title, text);
};

export const deleteSaved: Command = async (context, argument) => {
  const { uri } = addressOf(argument);
  const { name } = await savedEntry(context, uri);
  const isSure = await vscode.window.showWarningMessage(
    asPlainText(`Delete "${name}" from My puzzles?`),
    { modal: true, detail: "This can't be undone." },
    'Delete',
  );
  if (isSure) await context.library.mine.delete(uri);
};

export const copyAllSaved: Command = async ({ library, disk }) => {
  if ((await library.mine.files()).length === 0)
    throw new UserError(
      'My puzzles is empty. Put the cursor in a puzzle and run "Save to My Puzzles" first.',
    );
  const picked = await vscode.window.showOpenDialog({
    title: 'Copy My Puzzles to a Folder',
    openLabel: 'Copy Here',
    defaultUri: vscode.workspace.workspaceFolders?.at(0)?.uri,
    canSelectFiles: false,
    canSelectFolders: true,
  });
  if (picked) await copyInto({ disk }, picked[0], await library.mine.files());
};
