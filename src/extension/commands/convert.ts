/** Convert: rewrites a file in another layout. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { isLayoutName, LAYOUT_NAMES, type LayoutName } from '../../format/layouts/names';
import { LAYOUTS } from '../../format/layouts/registry';
import type { Command } from '../command';
import { columnShowing, openDocument, openNewPuzzleFile } from '../documents/documents';
import { workspaceEditOf } from '../documents/edits';
import { fileNameOf } from '../documents/workspace';
import { asPlainText, inBackground } from '../failures';

/** Rewrites the file in place, as one step to undo. A read-only file is converted into a new one. */
export const convertLayout: Command = async ({ targets, models }, argument, given) => {
  const { file } = targets.resolve(argument);
  const name = fileNameOf(file.uri);
  const layout =
    typeof given === 'string' && isLayoutName(given)
      ? given
      : await pickLayout((await file.ask.describeFile()).layout);
  if (!layout) return;
  const document = await openDocument(file.uri);
  const { edit, text, notes } = await models.of(document).read(async (snapshot) => {
    const result = await snapshot.ask.conversionChange(layout);
    if ('refusal' in result) throw new UserError(`Not converted. ${result.refusal}`);
    const { change } = result;
    return {
      ...result,
      edit: workspaceEditOf(snapshot, change),
      text: change.edits.at(0)?.text ?? snapshot.text,
    };
  });

  const isInPlace = await vscode.workspace.applyEdit(edit);
  if (!isInPlace) await openNewPuzzleFile(text);
  const done = `Converted ${name} to the ${layout} layout.`;
  if (notes.length === 0) return void vscode.window.setStatusBarMessage(done, 4000);
  const outcome = asPlainText([done, ...notes].join(' '));
  if (isInPlace) inBackground(offerUndo(document, outcome));
  else void vscode.window.showInformationMessage(outcome);
};

async function pickLayout(current: LayoutName): Promise<LayoutName | undefined> {
  const items = LAYOUT_NAMES.map((label) => ({
    label,
    description: label === current ? 'the layout it has now' : undefined,
    detail: LAYOUTS[label].description,
  })).sort((a, b) => Number(a.label === current) - Number(b.label === current));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Convert this file to which layout?' }))
    ?.label;
}

async function offerUndo(document: vscode.TextDocument, outcome: string): Promise<void> {
  const { version, uri } = document;
  if (!(await vscode.window.showWarningMessage(outcome, 'Undo'))) return;
  if (document.version !== version)
    throw new UserError('The file has changed since. Use Undo in its editor.');
  await vscode.window.showTextDocument(document, columnShowing(uri));
  await vscode.commands.executeCommand('undo');
}
