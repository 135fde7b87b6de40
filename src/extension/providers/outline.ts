import * as vscode from 'vscode';
import type { OutlineEntry } from '../../language/features/outline';
import { rangeOf, SELECTOR } from '../documents/documents';
import { isBuiltIn } from '../library/built-in';
import type { Services } from '../services';
import { onDidOutdateAnswers, provide } from './provide';

const KINDS = { puzzle: vscode.SymbolKind.Struct, word: vscode.SymbolKind.String };

function symbolOf(document: vscode.TextDocument, entry: OutlineEntry): vscode.DocumentSymbol {
  const range = rangeOf(document, entry.span);
  const firstLine = range.intersection(document.lineAt(range.start).range) ?? range;
  const symbol = new vscode.DocumentSymbol(entry.name, entry.detail, KINDS[entry.kind], range, firstLine);
  symbol.children = entry.children.map((child) => symbolOf(document, child));
  return symbol;
}

export function registerOutline(services: Services): vscode.Disposable {
  const register = (): vscode.Disposable =>
    vscode.languages.registerDocumentSymbolProvider(SELECTOR, {
      provideDocumentSymbols: (document, token) =>
        provide(services, document, token, async ({ snapshot, hidden }) => {
          const entries = await snapshot.ask.outlineOf(isBuiltIn(document.uri) ? 0 : hidden);
          return entries.map((entry) => symbolOf(document, entry));
        }),
    });
  let registration = register();
  // Symbols have no change event. Only a new provider makes the editor ask again about the same text.
  const listener = onDidOutdateAnswers(services)(() => {
    registration.dispose();
    registration = register();
  });
  return vscode.Disposable.from(listener, { dispose: () => void registration.dispose() });
}

export function registerFolding(services: Services): vscode.Disposable {
  return vscode.languages.registerFoldingRangeProvider(SELECTOR, {
    onDidChangeFoldingRanges: services.models.onDidRecheck,
    provideFoldingRanges: (document, _, token) =>
      provide(services, document, token, async ({ snapshot }) =>
        (await snapshot.ask.foldsOf())
          .map((span) => snapshot.rangeOf(span))
          .filter(({ isSingleLine }) => !isSingleLine)
          .map(({ start, end }) => new vscode.FoldingRange(start.line, end.line)),
      ),
  });
}
