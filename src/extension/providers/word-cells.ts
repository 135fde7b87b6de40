import * as vscode from 'vscode';
import type { Span } from '../../format/text/span';
import type { WordCells } from '../../language/features/word-places';
import { rangeOf, SELECTOR } from '../documents/documents';
import type { Services } from '../services';
import { provide } from './provide';

/** From a word in the list to its cells in the grid: highlights, and Go to Definition. */
export function registerWordCells(services: Services): vscode.Disposable {
  const cellsAt = (
    document: vscode.TextDocument,
    at: vscode.Position,
    token: vscode.CancellationToken,
  ): Promise<WordCells | undefined> =>
    provide(services, document, token, ({ snapshot, hidden }) =>
      snapshot.ask.wordCellsAt(document.offsetAt(at), hidden),
    );

  return vscode.Disposable.from(
    vscode.languages.registerDocumentHighlightProvider(SELECTOR, {
      async provideDocumentHighlights(document, position, token) {
        const cells = await cellsAt(document, position, token);
        // With no answer at all, the editor would highlight matching text by itself.
        if (!cells) return [];
        const { Read, Write } = vscode.DocumentHighlightKind;
        const as = (kind: vscode.DocumentHighlightKind) => (span: Span) =>
          new vscode.DocumentHighlight(rangeOf(document, span), kind);
        // Themes draw a write more strongly, which shows where the word starts.
        return [...cells.firstCells.map(as(Write)), ...[...cells.otherCells, cells.word].map(as(Read))];
      },
    }),
    vscode.languages.registerDefinitionProvider(SELECTOR, {
      async provideDefinition(document, position, token) {
        const cells = await cellsAt(document, position, token);
        return cells?.firstCells.map((cell) => ({
          originSelectionRange: rangeOf(document, cells.word),
          targetUri: document.uri,
          targetRange: rangeOf(document, cell),
        }));
      },
    }),
  );
}
