import * as vscode from 'vscode';
import { isPuzzleDocument } from '../documents/documents';
import { LiveView } from '../documents/live-view';
import { inBackground } from '../failures';
import type { Services } from '../services';

const EXPLANATION =
  'Skipped: this was read as a label, an instruction, an answer key or a footer. To make it a word to find, start the line with `- `.';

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
