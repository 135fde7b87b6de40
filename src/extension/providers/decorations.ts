/** Highlights the cells of the word at the cursor, and dims the text that the reader skipped. */
import * as vscode from 'vscode';
import type { Span } from '../../format/text/span';
import type { WordCells } from '../../language/features/locate';
import { isPuzzleDocument, rangeOf, SELECTOR } from '../documents/documents';
import { LiveView } from '../documents/live-view';
import { inBackground } from '../failures';
import type { Services } from '../services';
import { provide } from './provide';

const EXPLANATION =
  'Skipped: this was read as a label, an instruction, an answer key or a footer. To make it a word to find, start the line with `- `.';

/** Leads from a word in the list to its cells in the grid, with highlights and Go to Definition. */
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
        // Themes draw a `Write` highlight more strongly than a `Read`, which shows where the word starts.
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

/** Dims what the reader skipped, so that a misread file is seen at a glance. */
export function registerSkippedText({ workspace, models }: Services): vscode.Disposable {
  const dimmed = vscode.window.createTextEditorDecorationType({
    opacity: '0.55',
    fontStyle: 'italic',
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  const views = new Map<vscode.TextEditor, LiveView<vscode.Range[]>>();

  function follow(editor: vscode.TextEditor): LiveView<vscode.Range[]> {
    const view = new LiveView<vscode.Range[]>({
      compute: ({ use, signal }) =>
        use(models.get(editor.document.uri)).read(
          async (snapshot) => (await snapshot.ask.skippedText()).map((span) => snapshot.rangeOf(span)),
          signal,
        ),
      explain: () => [],
      show: (ranges) =>
        editor.setDecorations(
          dimmed,
          ranges.map((range) => ({ range, hoverMessage: EXPLANATION })),
        ),
    });
    inBackground(view.refresh());
    return view;
  }

  function followEditors(): void {
    const wanted = vscode.window.visibleTextEditors.filter(({ document }) => isPuzzleDocument(document));
    for (const [editor, view] of views) {
      if (wanted.includes(editor)) continue;
      views.delete(editor);
      view.dispose();
      if (vscode.window.visibleTextEditors.includes(editor)) editor.setDecorations(dimmed, []);
    }
    for (const editor of wanted) if (!views.has(editor)) views.set(editor, follow(editor));
  }

  followEditors();
  return vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(followEditors),
    // A change of language opens the document again, in the same editor.
    workspace.onDidChangeTabs(followEditors),
    { dispose: () => void vscode.Disposable.from(...views.values(), dimmed).dispose() },
  );
}
