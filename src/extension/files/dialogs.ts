/** The dialogs that save a file or choose a folder, and where they start. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { writeWhole, type FileContent } from '../documents/disk';
import { fileNameOf, sameUri } from '../documents/workspace';
import { withoutIcons } from '../failures';
import type { Platform } from '../services';

/** The folders that a dialog could start in. */
interface StartFolders {
  /** The workspace folder that holds the file, if one does. */
  readonly holder?: vscode.Uri;
  readonly firstFolder?: vscode.Uri;
}

/** Asks where to save. The dialog itself asks before a file is replaced. */
export async function saveAs(
  platform: Pick<Platform, 'homeFolder' | 'disk'>,
  source: vscode.Uri,
  name: string,
  content: FileContent,
): Promise<vscode.Uri | undefined> {
  const folder = folderNear(source) ?? platform.homeFolder;
  const uri = await vscode.window.showSaveDialog(saveDialogOptions(folder, name));
  if (!uri) return undefined;
  if (sameUri(uri, source))
    throw new UserError(`Saving as ${fileNameOf(uri)} would replace the puzzle itself. Choose another name.`);
  await writeWhole(platform, uri, content);
  vscode.window.setStatusBarMessage(`Saved ${withoutIcons(fileNameOf(uri))}`, 4000);
  return uri;
}

export async function pickFolder(options: vscode.OpenDialogOptions): Promise<vscode.Uri | undefined> {
  const folders = await vscode.window.showOpenDialog({
    ...options,
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return folders?.at(0);
}

/**
 * Where a dialog about this file should start: beside it if it is in the workspace, else in the first workspace folder,
 * else beside it if it is on disk.
 */
export function folderNear(
  source: vscode.Uri,
  { holder, firstFolder } = placesOf(source),
): vscode.Uri | undefined {
  const beside = source.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(source, '..');
  return (holder && beside) ?? firstFolder ?? (source.scheme === 'file' ? beside : undefined);
}

/** Without `defaultUri` the dialog suggests no name, and without a filter a typed name gets no ending. */
export function saveDialogOptions(folder: vscode.Uri, name: string): vscode.SaveDialogOptions {
  const ending = name.slice(name.lastIndexOf('.') + 1);
  return {
    defaultUri: vscode.Uri.joinPath(folder, name),
    filters: { [`${ending.toUpperCase()} file`]: [ending], 'Any file': ['*'] },
  };
}

function placesOf(source: vscode.Uri): StartFolders {
  return {
    holder: vscode.workspace.getWorkspaceFolder(source)?.uri,
    firstFolder: vscode.workspace.workspaceFolders?.at(0)?.uri,
  };
}
