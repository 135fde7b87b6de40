import * as vscode from 'vscode';
import { decodeText } from '../format/decode';
import { LIMITS } from '../format/limits';
import { fileNameOf } from './documents';
import { messageOf } from './failures';

function reasonOf(error: unknown): string {
  const isMissing = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
  return isMissing ? 'there is no such file.' : messageOf(error);
}

/** Fails with a message that names the file. */
export async function readBytes(uri: vscode.Uri): Promise<Uint8Array> {
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > LIMITS.fileBytes)
      throw new Error('it is larger than 50 MB.');
    return await vscode.workspace.fs.readFile(uri);
  } catch (cause) {
    throw new Error(`Can't read ${vscode.workspace.asRelativePath(uri)}: ${reasonOf(cause)}`, { cause });
  }
}

/** In any encoding that the command line reads. */
export async function readText(uri: vscode.Uri): Promise<string> {
  return decodeText(await readBytes(uri));
}

/** Writes a file whole or not at all. */
export async function writeWhole(uri: vscode.Uri, text: string, { overwrite = true } = {}): Promise<void> {
  const draft = uri.with({ path: `${uri.path}.${Math.random().toString(36).slice(2)}.tmp` });
  try {
    await vscode.workspace.fs.writeFile(draft, new TextEncoder().encode(text));
    await vscode.workspace.fs.rename(draft, uri, { overwrite });
  } catch (cause) {
    await vscode.workspace.fs.delete(draft).then(undefined, () => undefined);
    throw new Error(`Can't write ${fileNameOf(uri)}: ${reasonOf(cause)}`, { cause });
  }
}

/** Where a dialog about this file should start: beside it, unless it is untitled or outside the workspace. */
export function folderNear(source: vscode.Uri): vscode.Uri | undefined {
  const beside = source.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(source, '..');
  return vscode.workspace.getWorkspaceFolder(source)
    ? beside
    : (vscode.workspace.workspaceFolders?.at(0)?.uri ?? beside);
}

/** Asks where to save. The dialog itself asks before a file is replaced. */
export async function saveAs(
  source: vscode.Uri,
  name: string,
  text: string,
): Promise<vscode.Uri | undefined> {
  const folder = folderNear(source);
  const uri = await vscode.window.showSaveDialog({ defaultUri: folder && vscode.Uri.joinPath(folder, name) });
  if (!uri) return undefined;
  await writeWhole(uri, text);
  vscode.window.setStatusBarMessage(`Saved ${fileNameOf(uri)}`, 4000);
  return uri;
}
