import * as vscode from 'vscode';
import { SELECTOR } from '../documents';
import type { Services } from '../services';
import { analysisOptionsFor } from '../settings';
import { editsOfChange } from './changes';

export function registerFormatting({ store }: Services): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(SELECTOR, {
    async provideDocumentFormattingEdits(document) {
      const change = await store.ask(document, 'formatChange', analysisOptionsFor(document));
      return change && editsOfChange(document, change);
    },
  });
}
