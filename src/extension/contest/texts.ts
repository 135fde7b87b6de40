import * as vscode from 'vscode';
import { sameUri } from '../documents/documents';
import { readText } from '../files/files';

/**
 * A file's unsaved text if it has any. Otherwise its own bytes, for an editor hides a byte order mark and
 * evens out mixed line ends, and a judge does neither.
 */
export async function exactText(uri: vscode.Uri): Promise<string> {
  const open = vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri));
  if (!open) return readText(uri);
  // A report has no file, and a file can be deleted while it is open.
  return open.isDirty || open.isUntitled ? open.getText() : readText(uri).catch(() => open.getText());
}
