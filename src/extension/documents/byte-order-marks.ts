/** An editor leaves a byte order mark out of a document's text, so only the file can tell. */
import type * as vscode from 'vscode';
import { decodeText } from '../../format/text/decode';
import { readBytes } from '../files/files';

const marked = new WeakSet<vscode.TextDocument>();

/** As of the last `lookForByteOrderMark`. */
export function hasByteOrderMark(document: vscode.TextDocument): boolean {
  return marked.has(document);
}

/** Tells whether the answer has changed. A document with no file to read has no mark. */
export async function lookForByteOrderMark(document: vscode.TextDocument): Promise<boolean> {
  const bytes = document.isUntitled ? undefined : await readBytes(document.uri).catch(() => undefined);
  const hasMark = [2, 3].some((length) => bytes && decodeText(bytes.subarray(0, length)) === '\ufeff');
  if (hasMark === marked.has(document)) return false;
  if (hasMark) marked.add(document);
  else marked.delete(document);
  return true;
}
