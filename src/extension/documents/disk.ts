/** Reads and writes files through VS Code's file API, with errors that name the file. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { messageOf } from '../../core/wording';
import { FILE_SIZE_LIMIT, LIMITS } from '../../format/problems/limits';
import { decode } from '../../format/text/decode';
import { fileNameOf, sameUri } from './workspace';

/** What VS Code's file API lacks, and Node has for the files of the machine that the extension runs on. */
export interface LocalDisk {
  readonly replaceFile: (path: string, content: FileContent) => void;
  readonly realPath: (path: string) => Promise<string>;
  /** Resolves a path from a setting. It may start with `~`, and a relative one starts from the home folder. */
  readonly fromHome: (path: string) => string;
}

const NOTE_MS = 15_000;

/** Text is written as UTF-8. */
export type FileContent = string | Uint8Array;

export function isMissing(error: unknown): boolean {
  return (
    error instanceof vscode.FileSystemError && ['FileNotFound', 'FileNotADirectory'].includes(error.code)
  );
}

/** A file that can't be looked at, as in a folder that a browser has not granted, counts as absent. */
export async function exists(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(Boolean, () => false);
}

/** Like `exists`, but a file that can't be looked at counts as present, so that reading it then reports what is wrong. */
export async function mayExist(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(Boolean, (error: unknown) => !isMissing(error));
}

export async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    ({ type }) => isFolderType(type),
    () => false,
  );
}

/** `FileType` is a bit mask: a link to a folder has both `SymbolicLink` and `Directory` set. */
export function isFolderType(type: vscode.FileType): boolean {
  return (type & vscode.FileType.Directory) !== 0;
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

/** Like `readBytes`, but a file with unsaved changes gives the text in its editor. */
export async function readWithUnsavedChanges(uri: vscode.Uri): Promise<Uint8Array> {
  const document = unsavedDocumentAt(uri);
  return document ? bytesOf(document.getText()) : readBytes(uri);
}

export function unsavedDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((open) => open.isDirty && sameUri(open.uri, uri));
}

/** Reads a file that the build has put in the extension's `dist` folder, such as a font. */
export function readFromDist({ extensionUri }: vscode.ExtensionContext, name: string): Promise<Uint8Array> {
  return readBytes(vscode.Uri.joinPath(extensionUri, 'dist', name));
}

/**
 * Decodes a file as the `wsp` command does. A guessed encoding is noted in the status bar and not in a dialog, because
 * many files may be read in the background.
 */
export async function readText(uri: vscode.Uri): Promise<string> {
  const { text, encoding } = decode(await readBytes(uri));
  if (encoding !== 'utf-8' && !text.startsWith('\ufeff')) {
    const note = `${fileNameOf(uri)} is not UTF-8, and was read as ${encoding}. To choose another, open it and use Reopen with Encoding.`;
    vscode.window.setStatusBarMessage(note, NOTE_MS);
  }
  return text;
}

/**
 * Writes a file that must not exist yet. It appears whole or not at all, because a temporary file is written first and
 * then renamed.
 */
export async function writeNewFile(uri: vscode.Uri, content: FileContent): Promise<void> {
  const temporary = uri.with({ path: `${uri.path}.${Math.random().toString(36).slice(2)}.tmp` });
  try {
    await vscode.workspace.fs.writeFile(temporary, bytesOf(content));
    await vscode.workspace.fs.rename(temporary, uri, { overwrite: false });
  } catch (cause) {
    await ignoreFailure(vscode.workspace.fs.delete(temporary));
    throw writeFailure(uri, cause);
  }
}

/**
 * Writes or replaces a file, whole or not at all. On a real disk it does just as the command does. VS Code's own API
 * can't: `writeFile` empties the file first, and `rename` with `overwrite` deletes it first.
 */
export async function writeWhole(
  { disk }: { readonly disk?: LocalDisk },
  uri: vscode.Uri,
  content: FileContent,
): Promise<void> {
  try {
    if (disk && uri.scheme === 'file') disk.replaceFile(uri.fsPath, content);
    else await writeOrRestore(uri, content);
  } catch (cause) {
    throw writeFailure(uri, cause);
  }
}

function reasonOf(error: unknown): string {
  return isMissing(error) ? 'there is no such file.' : messageOf(error);
}

function bytesOf(content: FileContent): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

function writeFailure(uri: vscode.Uri, cause: unknown): Error {
  return new UserError(`Can't write ${fileNameOf(uri)}: ${reasonOf(cause)}`, { cause });
}

function ignoreFailure<T>(attempt: PromiseLike<T>): PromiseLike<T | undefined> {
  return attempt.then(undefined, () => undefined);
}

/**
 * A browser lets us write only the chosen file, so there can be no temporary one. If the write fails, the old content
 * is put back.
 */
async function writeOrRestore(uri: vscode.Uri, content: FileContent): Promise<void> {
  const { fs } = vscode.workspace;
  const before = await fs.readFile(uri).then(undefined, (error: unknown) => {
    if (isMissing(error)) return undefined;
    throw error;
  });
  try {
    await fs.writeFile(uri, bytesOf(content));
  } catch (error) {
    await ignoreFailure(before ? fs.writeFile(uri, before) : fs.delete(uri));
    throw error;
  }
}
