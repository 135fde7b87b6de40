import * as vscode from 'vscode';
import { SELECTOR } from '../documents/documents';
import { textEditsOf } from '../documents/edits';
import type { Services } from '../services';
import { provide } from './provide';

export function registerFormatting(services: Services): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(SELECTOR, {
    provideDocumentFormattingEdits(document, _, token) {
      services.models.get(document.uri).renew();
      return provide(services, document, token, async ({ snapshot }) =>
        textEditsOf(snapshot, await snapshot.ask.formatChange(snapshot.options)),
      );
    },
  });
}
