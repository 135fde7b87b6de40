import * as vscode from 'vscode';
import { completionsAfter } from '../../language/features/completion';
import { SELECTOR } from '../documents/documents';

const KINDS = { directive: vscode.CompletionItemKind.Keyword, value: vscode.CompletionItemKind.EnumMember };
const SUGGEST_AGAIN = { title: 'Suggest values', command: 'editor.action.triggerSuggest' };

function provideCompletionItems(
  document: vscode.TextDocument,
  position: vscode.Position,
  _: vscode.CancellationToken,
  { triggerCharacter }: vscode.CompletionContext,
): vscode.CompletionItem[] {
  const line = document.lineAt(position).text.slice(0, position.character);
  // A space that indents a row asks for nothing.
  if (triggerCharacter && line.trim() === '') return [];
  const { typed, items } = completionsAfter(line);
  const inserting = new vscode.Range(position.translate(0, -typed), position);
  const replacing = inserting.union(document.getWordRangeAtPosition(position) ?? inserting);
  return items.map(({ kind, label, description, text, leadsOn }, index) => {
    const item = new vscode.CompletionItem({ label, description }, KINDS[kind]);
    item.insertText = text;
    item.range = { inserting, replacing: replacing.with(inserting.start) };
    item.sortText = String(index).padStart(2, '0');
    if (leadsOn) item.command = SUGGEST_AGAIN;
    return item;
  });
}

export function registerCompletion(): vscode.Disposable {
  return vscode.languages.registerCompletionItemProvider(SELECTOR, { provideCompletionItems }, '@', ' ');
}
