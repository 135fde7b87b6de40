import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { messageOf } from '../../core/wording';
import { BUILT_IN_DICTIONARY_FILE } from '../../format/dictionary/packed';
import type { DictionarySource } from '../../worker/dictionaries';
import { readBytes } from './files';

/** A relative path starts from the puzzle's workspace folder, or failing that from the puzzle's own folder. */
function resolvePath(path: string, puzzle: vscode.Uri): vscode.Uri {
  if (/^[a-z][\w+.-]+:\//i.test(path)) return vscode.Uri.parse(path);
  const folder = vscode.workspace.getWorkspaceFolder(puzzle) ?? vscode.workspace.workspaceFolders?.at(0);
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(path);
  if (isAbsolute) return vscode.Uri.file(path);
  return vscode.Uri.joinPath(folder?.uri ?? vscode.Uri.joinPath(puzzle, '..'), ...path.split(/[\\/]/));
}

/** The dictionary for a puzzle: the one that `wsp.dictionary` names, else the built-in one. */
export async function dictionarySource(
  context: vscode.ExtensionContext,
  puzzle: vscode.Uri,
): Promise<DictionarySource> {
  const name = vscode.workspace.getConfiguration('wsp', puzzle).get('dictionary', '').trim();
  if (name === '') {
    const bytes = await readBytes(
      vscode.Uri.joinPath(context.extensionUri, 'dist', BUILT_IN_DICTIONARY_FILE),
    );
    return { id: BUILT_IN_DICTIONARY_FILE, bytes };
  }
  const uri = resolvePath(name, puzzle);
  try {
    const bytes = await readBytes(uri);
    const { mtime } = await vscode.workspace.fs.stat(uri);
    return { id: `${uri.toString()} ${mtime} ${bytes.length}`, name, bytes };
  } catch (cause) {
    throw new UserError(`${messageOf(cause)} The setting wsp.dictionary names it.`, { cause });
  }
}
