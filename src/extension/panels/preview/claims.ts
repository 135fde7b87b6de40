import type * as vscode from 'vscode';
import type { WordMistake } from '../../../protocol/preview';
import { Emitter } from '../../disposable';
import { sameUri } from '../../documents/documents';
import type { FileModel } from '../../documents/file-model';

/** For each input, the wrong answers that the preview draws beside the right ones: those of the output judged last. */
export class Claims {
  private readonly byInput = new Map<FileModel, readonly WordMistake[]>();
  private readonly changed = new Emitter();

  readonly onDidChange = this.changed.event;

  about(uri: vscode.Uri): readonly WordMistake[] {
    return [...this.byInput].findLast(([input]) => sameUri(input.uri, uri))?.[1] ?? [];
  }

  /** An empty list clears them. */
  set(input: FileModel, mistakes: readonly WordMistake[]): void {
    if (!this.byInput.delete(input) && mistakes.length === 0) return;
    if (mistakes.length > 0) this.byInput.set(input, mistakes);
    this.changed.fire();
  }
}
