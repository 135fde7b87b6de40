import * as vscode from 'vscode';
import type { Span } from '../../format/text/span';
import type { WordCells } from '../../language/features/word-places';
import { rangeOf, SELECTOR } from '../documents/documents';
import type { Services } from '../services';

/** From a word in the list to its cells in the grid: highlights, and Go to Definition. */
export function registerWordCells({ store, hiddenAnswers }: Services): vscode.Disposable {
  const cellsAt = (document: vscode.TextDocument, at: vscode.Position): Promise<WordCells | undefined> =>
    store.ask(document, 'wordCellsAt', document.offsetAt(at), hiddenAnswers.indexIn(document.uri));

  return vscode.Disposable.from(
    vscode.languages.registerDocumentHighlightProvider(SELECTOR, {
      async provideDocumentHighlights(document, position) {
        const cells = await cellsAt(document, position);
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
      async provideDefinition(document, position) {
        const cells = await cellsAt(document, position);
        return cells?.firstCells.map((cell) => ({
          originSelectionRange: rangeOf(document, cells.word),
          targetUri: document.uri,
          targetRange: rangeOf(document, cell),
        }));
      },
    }),
  );
}
