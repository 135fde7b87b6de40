import * as vscode from 'vscode';
import { isPuzzleDocument } from '../documents/documents';
import { LiveView } from '../documents/live-view';
import { inBackground } from '../failures';
import type { Services } from '../services';

type FileKind = 'contest' | 'puzzle' | undefined;

const DEBOUNCE_MS = 500;

/**
 * Keeps the context key `wsp.activeFile` up to date, so that the palette offers the contest's tools only for contest
 * input, and Shuffle only for other puzzles. `package.json` uses it only to hide commands, so nothing is missing while
 * it is unknown.
 */
export function registerPaletteContext({ models }: Services): vscode.Disposable {
  const show = (kind: FileKind): void =>
    void vscode.commands.executeCommand('setContext', 'wsp.activeFile', kind);
  const view = new LiveView<FileKind>({
    compute: async ({ use, signal }) => {
      const document = vscode.window.activeTextEditor?.document;
      if (!document || !isPuzzleDocument(document)) return undefined;
      const { puzzleCount, layout } = await use(models.get(document.uri)).read(
        ({ ask }) => ask.describeFile(),
        signal,
      );
      if (puzzleCount === 0) return undefined;
      return layout === 'contest' ? 'contest' : 'puzzle';
    },
    explain: () => undefined,
    show,
    debounceMs: DEBOUNCE_MS,
  });
  const refresh = (): void => {
    show(undefined);
    inBackground(view.refresh());
  };
  refresh();
  return vscode.Disposable.from(
    view,
    vscode.window.onDidChangeActiveTextEditor(refresh),
    // A change of language opens the document again, in the same editor.
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (document === vscode.window.activeTextEditor?.document) refresh();
    }),
  );
}
