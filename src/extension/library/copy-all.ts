import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted, listedUpTo, messageOf } from '../../core/wording';
import { fileNameOf, sameUri } from '../documents/documents';
import { asPlainText } from '../failures';

const REPLACE = 'Replace';
const NAMES_SHOWN = 5;

/** Asks before any file is replaced, and carries on past one that can't be copied. */
export async function copyInto(folder: vscode.Uri, files: readonly vscode.Uri[]): Promise<void> {
  const copyOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(folder, fileNameOf(uri));
  if (files.some((uri) => sameUri(uri, copyOf(uri))))
    throw new UserError('That is the folder of My puzzles itself. Choose another.');
  const present = new Set(
    (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase()),
  );
  const clashes = files.filter((uri) => present.has(fileNameOf(uri).toLowerCase()));
  const choice = clashes.length === 0 ? REPLACE : await askAbout(clashes);
  if (!choice) return;

  const wanted = choice === REPLACE ? files : files.filter((uri) => !clashes.includes(uri));
  const failures: string[] = [];
  for (const uri of wanted) {
    await vscode.workspace.fs
      .copy(uri, copyOf(uri), { overwrite: clashes.includes(uri) })
      .then(undefined, (error: unknown) => failures.push(`${fileNameOf(uri)} (${messageOf(error)})`));
  }
  const outcome = `Copied ${counted(wanted.length - failures.length, 'file')} to ${fileNameOf(folder)}.`;
  if (failures.length > 0)
    throw new UserError(`${outcome} Can't copy ${listedUpTo(NAMES_SHOWN, failures, String)}.`);
  void vscode.window.showInformationMessage(asPlainText(outcome));
}

function askAbout(clashes: readonly vscode.Uri[]): Thenable<string | undefined> {
  return vscode.window.showWarningMessage(
    `The folder already has ${counted(clashes.length, 'file')} of the same name.`,
    { modal: true, detail: listedUpTo(NAMES_SHOWN, clashes, fileNameOf) },
    'Skip',
    REPLACE,
  );
}
