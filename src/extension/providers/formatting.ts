import * as vscode from 'vscode';
import { SELECTOR } from '../documents/documents';
import { textEditsOf } from '../documents/edits';
import type { Services } from '../services';
import { analysisOptionsFor } from '../documents/settings';

export function registerFormatting({ store }: Services): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(SELECTOR, {
    async provideDocumentFormattingEdits(document) {
      store.resume(document);
      const change = await store.ask(document, 'formatChange', analysisOptionsFor(document));
      return change && textEditsOf(document, change);
    },
  });
}
