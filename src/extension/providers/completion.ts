/**
 * Completes directives, and turns a run such as `L 4 5 40` (a direction, a row, a column and a length) into the word that it
 * spells.
 */
import * as vscode from 'vscode';
import { shortened } from '../../core/wording';
import { completionsAfter, endsWithRun, type WordCompletion } from '../../language/features/completion';
import type { Snapshot } from '../documents/analyser';
import { SELECTOR } from '../documents/documents';
import { textEditsOf } from '../documents/edits';
import type { Services } from '../services';
import { provide } from './provide';

const KINDS = { directive: vscode.CompletionItemKind.Keyword, value: vscode.CompletionItemKind.EnumMember };
const SUGGEST_AGAIN = { title: 'Suggest values', command: 'editor.action.triggerSuggest' };
/** Digits are triggers because a run ends in one. */
const TRIGGERS = '@ 0123456789'.split('');

export function registerCompletion(services: Services): vscode.Disposable {
  const provider: vscode.CompletionItemProvider = {
    provideCompletionItems(document, position, token, { triggerCharacter }) {
      const line = document.lineAt(position).text.slice(0, position.character);
      // A space that only indents a row should not open the list.
      if (triggerCharacter && line.trim() === '') return [];
      if (!endsWithRun(line)) return directiveItems(document, position, line);
      return provide(services, document, token, async ({ snapshot }) => {
        const completion = await snapshot.ask.completeWord(document.offsetAt(position));
        // The list is marked as incomplete, so that VS Code asks again: the next digit makes it another word.
        return new vscode.CompletionList(
          completion ? [wordItem(snapshot, position, line, completion)] : [],
          true,
        );
      });
    },
  };
  return vscode.languages.registerCompletionItemProvider(SELECTOR, provider, ...TRIGGERS);
}

function directiveItems(
  document: vscode.TextDocument,
  position: vscode.Position,
  line: string,
): vscode.CompletionItem[] {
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

/** A run that spells no word still gets an item, which says why and changes nothing. */
function wordItem(
  snapshot: Snapshot,
  position: vscode.Position,
  line: string,
  completion: WordCompletion,
): vscode.CompletionItem {
  const { typed, word, verdict, edits } = completion;
  const run = line.slice(-typed);
  const label = word === undefined ? verdict : { label: shortened(word, 20), description: verdict };
  const item = new vscode.CompletionItem(label, vscode.CompletionItemKind.Text);
  item.detail = word;
  item.documentation = verdict;
  item.filterText = run;
  item.insertText = word ?? run;
  item.range = new vscode.Range(position.translate(0, -typed), position);
  item.additionalTextEdits = textEditsOf(snapshot, { edits });
  return item;
}
