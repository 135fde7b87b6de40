import * as vscode from 'vscode';
import type { GameOrigin } from '../../protocol/game';
import type { Collection } from '../collection';
import type { PuzzleAddress } from '../target';

interface Origin {
  readonly address: PuzzleAddress;
  readonly collection?: Collection;
}

export function writeOrigin({ address: { uri, index }, collection }: Origin): GameOrigin {
  return {
    uri: uri.toString(),
    index,
    collection: collection && { name: collection.name, files: collection.files.map(String) },
  };
}

/** Gives `undefined` if what the page kept is damaged, or its file has gone. */
export async function readOrigin({ uri, index = 0, collection }: Partial<GameOrigin> = {}): Promise<
  Origin | undefined
> {
  try {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri ?? '', true));
    return {
      address: { uri: document.uri, index },
      collection: collection && {
        ...collection,
        files: collection.files.map((file) => vscode.Uri.parse(file)),
      },
    };
  } catch {
    return undefined;
  }
}
