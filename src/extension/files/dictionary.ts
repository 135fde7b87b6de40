/** Finds and reads the dictionary that Find Words and the game use for a puzzle. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { BUILT_IN_DICTIONARY_FILE } from '../../format/dictionary';
import { Cancelled } from '../../worker/client';
import type { DictionarySource } from '../../worker/dictionary-jobs';
import { readFromDist } from '../documents/disk';
import type { FileModel } from '../documents/file-model';
import { MissingFile } from '../documents/workspace';
import { explainFailure } from '../failures';
import type { Services } from '../services';
import { readSetting } from '../settings';

/** Reads the dictionary that `wsp.dictionary` names, with any unsaved changes, or else the built-in one. */
export async function dictionarySource(services: Services, puzzle: vscode.Uri): Promise<DictionarySource> {
  const { context } = services;
  const name = readSetting('dictionary', puzzle);
  const file = dictionaryFile(services, puzzle);
  if (!file || name === undefined) return { packed: await readFromDist(context, BUILT_IN_DICTIONARY_FILE) };
  try {
    return { name, text: await file.read(({ text }) => text) };
  } catch (cause) {
    if (cause instanceof Cancelled) throw cause;
    const reason =
      cause instanceof MissingFile ? `Can't read ${name}: there is no such file.` : explainFailure(cause);
    throw new UserError(`${reason} The setting wsp.dictionary names it.`, { cause });
  }
}

/** The file of a puzzle's dictionary, unless that is the built-in one. */
export function dictionaryFile({ models }: Services, puzzle: vscode.Uri): FileModel | undefined {
  const name = readSetting('dictionary', puzzle);
  return name === undefined ? undefined : models.get(resolvePath(name, puzzle));
}

/** A relative path starts from the puzzle's workspace folder, or failing that from the puzzle's own folder. */
function resolvePath(path: string, puzzle: vscode.Uri): vscode.Uri {
  if (/^[a-z][\w+.-]+:\//i.test(path)) return vscode.Uri.parse(path);
  const folder = vscode.workspace.getWorkspaceFolder(puzzle) ?? vscode.workspace.workspaceFolders?.at(0);
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(path);
  if (isAbsolute) return vscode.Uri.file(path);
  return vscode.Uri.joinPath(folder?.uri ?? vscode.Uri.joinPath(puzzle, '..'), ...path.split(/[\\/]/));
}
