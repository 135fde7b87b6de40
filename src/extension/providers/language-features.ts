/** Registers the language's providers, and holds the small ones: inlay hints, hovers, the outline and folding. */
import * as vscode from 'vscode';
import type { Hover } from '../../language/features/hover';
import type { OutlineEntry } from '../../language/features/outline';
import { rangeOf, SELECTOR, spanOfRange } from '../documents/documents';
import { isBuiltIn } from '../files/built-in-puzzles';
import type { Services } from '../services';
import { readSetting } from '../settings';
import { registerCodeActions, registerFormatting } from './code-actions';
import { registerCompletion } from './completion';
import { registerSkippedText, registerWordCells } from './decorations';
import { registerManual } from './diagnostics';
import { onDidOutdateAnswers, provide } from './provide';

const SYMBOL_KINDS = { puzzle: vscode.SymbolKind.Struct, word: vscode.SymbolKind.String };

export function registerLanguageFeatures(services: Services): vscode.Disposable {
  const features = [
    registerCodeActions,
    registerCompletion,
    registerFolding,
    registerFormatting,
    registerHints,
    registerHover,
    registerManual,
    registerOutline,
    registerSkippedText,
    registerWordCells,
  ];
  return vscode.Disposable.from(...features.map((register) => register(services)));
}

function registerHints(services: Services): vscode.Disposable {
  return vscode.languages.registerInlayHintsProvider(SELECTOR, {
    onDidChangeInlayHints: onDidOutdateAnswers(services),
    provideInlayHints(document, range, token) {
      // Hints would give away the answers of a built-in puzzle, which the user may still want to play.
      if (!readSetting('inlayHints', document) || isBuiltIn(document.uri)) return [];
      return provide(services, document, token, async ({ snapshot, hidden }) =>
        (await snapshot.ask.hintsIn(spanOfRange(document, range), hidden)).map(({ offset, label }) =>
          Object.assign(new vscode.InlayHint(document.positionAt(offset), label), { paddingLeft: true }),
        ),
      );
    },
  });
}

function registerHover(services: Services): vscode.Disposable {
  return vscode.languages.registerHoverProvider(SELECTOR, {
    provideHover: (document, position, token) =>
      provide(services, document, token, async ({ snapshot, hidden }) => {
        const hover = await snapshot.ask.hoverAt(document.offsetAt(position), hidden);
        return hover && new vscode.Hover(markdownOf(hover), snapshot.rangeOf(hover.span));
      }),
  });
}

function markdownOf({ subject, text, items }: Hover): vscode.MarkdownString {
  const list = items.map((item) => `\n- ${escaped(item)}`).join('');
  return new vscode.MarkdownString(`**${escaped(subject)}** ${escaped(text)}\n${list}`.trimEnd());
}

/** Escapes Markdown. `MarkdownString.appendText` does too, but it turns spaces into non-breaking ones. */
function escaped(text: string): string {
  return text.replace(/[\\`*_{}[\]()#+!~<>&|$@]/g, '\\$&');
}

function registerOutline(services: Services): vscode.Disposable {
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

function symbolOf(document: vscode.TextDocument, entry: OutlineEntry): vscode.DocumentSymbol {
  const range = rangeOf(document, entry.span);
  const firstLine = range.intersection(document.lineAt(range.start).range) ?? range;
  const symbol = new vscode.DocumentSymbol(
    entry.name,
    entry.detail,
    SYMBOL_KINDS[entry.kind],
    range,
    firstLine,
  );
  symbol.children = entry.children.map((child) => symbolOf(document, child));
  return symbol;
}

function registerFolding(services: Services): vscode.Disposable {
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
