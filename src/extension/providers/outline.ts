import * as vscode from 'vscode';
import type { OutlineEntry } from '../../language/features/outline';
import { rangeOf, SELECTOR } from '../documents/documents';
import { isBuiltIn } from '../library/built-in';
import type { Services } from '../services';

const KINDS = { puzzle: vscode.SymbolKind.Struct, word: vscode.SymbolKind.String };

function symbolOf(document: vscode.TextDocument, entry: OutlineEntry): vscode.DocumentSymbol {
  const range = rangeOf(document, entry.span);
  const firstLine = range.intersection(document.lineAt(range.start).range) ?? range;
  const symbol = new vscode.DocumentSymbol(entry.name, entry.detail, KINDS[entry.kind], range, firstLine);
  symbol.children = entry.children.map((child) => symbolOf(document, child));
  return symbol;
}

export function registerOutline({ store, hiddenAnswers }: Services): vscode.Disposable {
  const register = (): vscode.Disposable =>
    vscode.languages.registerDocumentSymbolProvider(SELECTOR, {
      async provideDocumentSymbols(document) {
        const hidden = isBuiltIn(document.uri) ? 0 : hiddenAnswers.indexIn(document.uri);
        const entries = await store.ask(document, 'outlineOf', hidden);
        return entries?.map((entry) => symbolOf(document, entry));
      },
    });
  let registration = register();
  /** Symbols have no change event. Only a new provider makes the editor ask again about the same text. */
  function renew(): void {
    registration.dispose();
    registration = register();
  }
  return vscode.Disposable.from(hiddenAnswers.onDidChange(renew), store.onDidResume(renew), {
    dispose: () => void registration.dispose(),
  });
}

export function registerFolding({ store }: Services): vscode.Disposable {
  return vscode.languages.registerFoldingRangeProvider(SELECTOR, {
    onDidChangeFoldingRanges: (listener) => store.onDidResume(() => void listener()),
    async provideFoldingRanges(document) {
      const ranges = (await store.ask(document, 'foldsOf'))?.map((span) => rangeOf(document, span));
      return ranges
        ?.filter(({ isSingleLine }) => !isSingleLine)
        .map(({ start, end }) => new vscode.FoldingRange(start.line, end.line));
    },
  });
}
