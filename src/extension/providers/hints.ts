import * as vscode from 'vscode';
import { SELECTOR, spanOfRange } from '../documents/documents';
import { readSetting } from '../settings';
import { isBuiltIn } from '../library/built-in';
import type { Services } from '../services';
import { onDidOutdateAnswers, provide } from './provide';

export function registerHints(services: Services): vscode.Disposable {
  return vscode.languages.registerInlayHintsProvider(SELECTOR, {
    onDidChangeInlayHints: onDidOutdateAnswers(services),
    provideInlayHints(document, range, token) {
      // Whoever opens a built-in puzzle may still want to play it.
      if (!readSetting('inlayHints', document) || isBuiltIn(document.uri)) return [];
      return provide(services, document, token, async ({ snapshot, hidden }) =>
        (await snapshot.ask.hintsIn(spanOfRange(document, range), hidden)).map(({ offset, label }) =>
          Object.assign(new vscode.InlayHint(document.positionAt(offset), label), { paddingLeft: true }),
        ),
      );
    },
  });
}
