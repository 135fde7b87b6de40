import * as vscode from 'vscode';
import { sameUri, type PuzzleAddress } from './documents';

/** The puzzle that is being played. Whatever would give its answers away in the text editor asks here first. */
export class HiddenAnswers {
  private hidden?: PuzzleAddress;
  private readonly changed = new vscode.EventEmitter<PuzzleAddress | undefined>();

  readonly onDidChange = this.changed.event;

  /** The index of the puzzle in this file whose answers are hidden, if there is one. */
  indexIn(uri: vscode.Uri): number | undefined {
    return this.hidden && sameUri(this.hidden.uri, uri) ? this.hidden.index : undefined;
  }

  set(address: PuzzleAddress | undefined): void {
    const isSame = address ? this.indexIn(address.uri) === address.index : this.hidden === undefined;
    this.hidden = address;
    if (!isSame) this.changed.fire(address);
  }

  dispose(): void {
    this.changed.dispose();
  }
}
