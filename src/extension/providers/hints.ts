import * as vscode from 'vscode';
import { SELECTOR, spanOfRange } from '../documents/documents';
import { isBuiltIn } from '../library/built-in';
import type { Services } from '../services';
import { isSwitchedOn } from '../documents/settings';

export function registerHints({ store, hiddenAnswers }: Services): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();

  async function provideInlayHints(
    document: vscode.TextDocument,
    range: vscode.Range,
  ): Promise<vscode.InlayHint[] | undefined> {
    // Whoever opens a built-in puzzle may still want to play it.
    if (!isSwitchedOn('inlayHints', document) || isBuiltIn(document.uri)) return [];
    const hidden = hiddenAnswers.indexIn(document.uri);
    const hints = await store.ask(document, 'hintsIn', spanOfRange(document, range), hidden);
    return hints?.map(({ offset, label }) => {
      const hint = new vscode.InlayHint(document.positionAt(offset), label);
      hint.paddingLeft = true;
      return hint;
    });
  }

  return vscode.Disposable.from(
    changed,
    vscode.languages.registerInlayHintsProvider(SELECTOR, {
      provideInlayHints,
      onDidChangeInlayHints: changed.event,
    }),
    hiddenAnswers.onDidChange(() => changed.fire()),
    store.onDidChange(() => changed.fire()),
  );
}
