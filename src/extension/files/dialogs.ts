import * as vscode from 'vscode';
import { fileNameOf } from '../documents/documents';
import { withoutIcons } from '../failures';
import type { Platform } from '../services';
import { writeChosen, type Content } from './files';

/** The folders that a dialog could start in. */
export interface Places {
  /** The workspace folder that holds the file, if one does. */
  readonly holder?: vscode.Uri;
  readonly firstFolder?: vscode.Uri;
}

function placesOf(source: vscode.Uri): Places {
  return {
    holder: vscode.workspace.getWorkspaceFolder(source)?.uri,
    firstFolder: vscode.workspace.workspaceFolders?.at(0)?.uri,
  };
}

/** Where a dialog about this file should start: beside it, unless it is outside the workspace or in no folder of the user's. */
export function folderNear(
  source: vscode.Uri,
  { holder, firstFolder } = placesOf(source),
): vscode.Uri | undefined {
  const beside = source.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(source, '..');
  // My puzzles are in the extension's storage, which is a `file:` folder on a remote machine.
  const isOnDisk = source.scheme === 'file' && !source.path.includes('/globalStorage/');
  return (holder && beside) ?? firstFolder ?? (isOnDisk ? beside : undefined);
}

/** Without a default the suggested name is lost, and without a filter a typed name gets no ending. */
export function saveDialogOptions(folder: vscode.Uri, name: string): vscode.SaveDialogOptions {
  const ending = name.slice(name.lastIndexOf('.') + 1);
  return {
    defaultUri: vscode.Uri.joinPath(folder, name),
    filters: { [`${ending.toUpperCase()} file`]: [ending], 'Any file': ['*'] },
  };
}

/** Asks where to save. The dialog itself asks before a file is replaced. */
export async function saveAs(
  { homeFolder }: Pick<Platform, 'homeFolder'>,
  source: vscode.Uri,
  name: string,
  content: Content,
): Promise<vscode.Uri | undefined> {
  const uri = await vscode.window.showSaveDialog(saveDialogOptions(folderNear(source) ?? homeFolder, name));
  if (!uri) return undefined;
  await writeChosen(uri, content);
  vscode.window.setStatusBarMessage(`Saved ${withoutIcons(fileNameOf(uri))}`, 4000);
  return uri;
}
