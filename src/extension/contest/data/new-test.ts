import * as vscode from 'vscode';
import { fileNameOf } from '../../documents/documents';
import type { FileModels } from '../../documents/file-models';
import { readText, writeWhole } from '../../files/files';
import { writeAnswers } from './answers';
import { parentOf } from './listing';

/** Beside the other tests, but not among the samples, which contestants see. */
export function folderForNewTests(inputs: readonly vscode.Uri[]): vscode.Uri | undefined {
  const folders = inputs
    .filter(({ scheme }) => vscode.workspace.fs.isWritableFileSystem(scheme))
    .map(parentOf);
  const folder = folders.find((uri) => fileNameOf(uri) !== 'sample') ?? folders.at(0);
  return folder && fileNameOf(folder) === 'sample' ? vscode.Uri.joinPath(folder, '..', 'secret') : folder;
}

/** Writes `STEM-1.in`, or the next free name, with its answers. A file that already has this text is used instead. */
export async function saveNewTest(
  models: FileModels,
  folder: vscode.Uri,
  stem: string,
  text: string,
): Promise<vscode.Uri> {
  await vscode.workspace.fs.createDirectory(folder);
  const names = new Set((await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name));
  for (let number = 1; ; number++) {
    const name = `${stem}-${number}`;
    const uri = vscode.Uri.joinPath(folder, `${name}.in`);
    if (names.has(`${name}.in`) && (await readText(uri)) === text) return uri;
    if (names.has(`${name}.in`) || names.has(`${name}.ans`)) continue;
    await writeWhole(uri, text, { overwrite: false });
    await writeAnswers(models, uri);
    return uri;
  }
}
