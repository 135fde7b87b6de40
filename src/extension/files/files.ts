import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { messageOf } from '../../core/wording';
import { FILE_SIZE_LIMIT, LIMITS } from '../../format/problems/limits';
import { decode } from '../../format/text/decode';
import { fileNameOf } from '../documents/documents';

export function isMissing(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}

function reasonOf(error: unknown): string {
  return isMissing(error) ? 'there is no such file.' : messageOf(error);
}

/** Fails with a message that names the file. */
export async function readBytes(uri: vscode.Uri): Promise<Uint8Array> {
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > LIMITS.fileBytes)
      throw new UserError(`it is larger than ${FILE_SIZE_LIMIT}.`);
    return await vscode.workspace.fs.readFile(uri);
  } catch (cause) {
    throw new UserError(`Can't read ${vscode.workspace.asRelativePath(uri)}: ${reasonOf(cause)}`, { cause });
  }
}

const NOTE_MS = 15_000;

/** As the command line reads it. The note is no dialog, since many files may be read unasked. */
export async function readText(uri: vscode.Uri): Promise<string> {
  const { text, encoding } = decode(await readBytes(uri));
  if (encoding !== 'utf-8' && !text.startsWith('\ufeff')) {
    const note = `${fileNameOf(uri)} is not UTF-8, and was read as ${encoding}. To choose another, open it and use Reopen with Encoding.`;
    vscode.window.setStatusBarMessage(note, NOTE_MS);
  }
  return text;
}

/** Text is written as UTF-8. */
export type Content = string | Uint8Array;

function bytesOf(content: Content): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

function writeFailure(uri: vscode.Uri, cause: unknown): Error {
  return new UserError(`Can't write ${fileNameOf(uri)}: ${reasonOf(cause)}`, { cause });
}

function orNothing<T>(attempt: PromiseLike<T>): PromiseLike<T | undefined> {
  return attempt.then(undefined, () => undefined);
}

/** Writes a file whole or not at all, by way of a draft beside it that then takes its place. */
export async function writeWhole(
  uri: vscode.Uri,
  content: Content,
  { overwrite = true } = {},
): Promise<void> {
  const draft = uri.with({ path: `${uri.path}.${Math.random().toString(36).slice(2)}.tmp` });
  try {
    await vscode.workspace.fs.writeFile(draft, bytesOf(content));
    await vscode.workspace.fs.rename(draft, uri, { overwrite });
  } catch (cause) {
    await orNothing(vscode.workspace.fs.delete(draft));
    throw writeFailure(uri, cause);
  }
}

async function writeInPlace(
  uri: vscode.Uri,
  content: Content,
  undo: () => PromiseLike<void> | undefined,
): Promise<void> {
  try {
    await vscode.workspace.fs.writeFile(uri, bytesOf(content));
  } catch (cause) {
    await orNothing(Promise.resolve(undo()));
    throw writeFailure(uri, cause);
  }
}

/**
 * Writes a file that the user chose. One that exists is written in place, to keep its mode and its links, and
 * gets its old bytes back if that fails. So is a new one that can have no draft: a browser grants only the file.
 */
export async function writeChosen(uri: vscode.Uri, content: Content): Promise<void> {
  const { fs } = vscode.workspace;
  const isNew = await fs.stat(uri).then(() => false, isMissing);
  if (isNew) return writeWhole(uri, content).catch(() => writeInPlace(uri, content, () => fs.delete(uri)));
  const before = await orNothing(fs.readFile(uri));
  return writeInPlace(uri, content, () => before && fs.writeFile(uri, before));
}
