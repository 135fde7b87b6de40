import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted, listedUpTo } from '../../core/wording';
import { fileNameOf } from '../documents/documents';
import { asPlainText, explainFailure } from '../failures';
import { readBytes, writeWhole } from '../files/files';
import type { Platform } from '../services';

const REPLACE = 'Replace';
const NAMES_SHOWN = 5;

/** Asks before any file is replaced, and carries on past one that can't be copied. */
export async function copyInto(
  platform: Pick<Platform, 'disk'>,
  folder: vscode.Uri,
  files: readonly vscode.Uri[],
): Promise<void> {
  const copyOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(folder, fileNameOf(uri));
  if (files.some((uri) => uri.path === copyOf(uri).path))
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
    await copyFile(platform, uri, copyOf(uri)).catch((error: unknown) =>
      failures.push(explainFailure(error)),
    );
  }
  const outcome = `Copied ${counted(wanted.length - failures.length, 'file')} to ${fileNameOf(folder)}.`;
  if (failures.length > 0) throw new UserError([outcome, ...failures.slice(0, NAMES_SHOWN)].join(' '));
  void vscode.window.showInformationMessage(asPlainText(outcome));
}

/**
 * `workspace.fs.copy` deletes its target first, and one file can have two addresses: under another scheme, or
 * through a link. Reading before writing loses nothing even then.
 */
export async function copyFile(
  platform: Pick<Platform, 'disk'>,
  from: vscode.Uri,
  to: vscode.Uri,
): Promise<void> {
  await writeWhole(platform, to, await readBytes(from));
}

function askAbout(clashes: readonly vscode.Uri[]): Thenable<string | undefined> {
  return vscode.window.showWarningMessage(
    `The folder already has ${counted(clashes.length, 'file')} of the same name.`,
    { modal: true, detail: listedUpTo(NAMES_SHOWN, clashes, fileNameOf) },
    'Skip',
    REPLACE,
  );
}
