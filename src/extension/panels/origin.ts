import * as vscode from 'vscode';
import type { Origin } from '../../protocol/navigation';
import type { PuzzleAddress } from '../documents/documents';
import type { Library } from '../library/library';
import type { Collection } from '../library/source';

/** What a panel showed before a reload. Gives `undefined` if what its page kept is damaged, or the file has gone. */
export async function readOrigin(
  library: Library,
  { uri, index = 0, isInLibrary }: Partial<Origin> = {},
): Promise<{ address: PuzzleAddress; collection?: Collection } | undefined> {
  try {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri ?? '', true));
    const collection = isInLibrary ? await library.collectionOf(document.uri) : undefined;
    return { address: { uri: document.uri, index }, collection };
  } catch {
    return undefined;
  }
}
