import * as vscode from 'vscode';
import { SELECTOR } from '../documents';
import { textEditsOf } from '../edits';
import type { Services } from '../services';
import { analysisOptionsFor } from '../settings';

export function registerFormatting({ store }: Services): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(SELECTOR, {
    async provideDocumentFormattingEdits(document) {
      store.resume(document);
      const change = await store.ask(document, 'formatChange', analysisOptionsFor(document));
      return change && textEditsOf(document, change);
    },
  });
}
