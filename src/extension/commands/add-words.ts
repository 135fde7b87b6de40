import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import type { AnalysisStore } from '../documents/analysis-store';
import { applyToDocument } from '../documents/edits';
import type { Target } from './target';

/** Appends words to a puzzle's list as one undoable edit, and says how many were new. */
export async function addToList(
  store: AnalysisStore,
  { document, index }: Target,
  words: readonly string[],
): Promise<void> {
  const { edits, added } = await store.askLatest(document, 'editsToAddWords', index, words);
  await applyToDocument(document, { edits });
  const repeats = words.length - added;
  const note = repeats > 0 ? ` ${counted(repeats, 'word was', 'words were')} already listed.` : '';
  if (repeats > 0) void vscode.window.showInformationMessage(`Added ${counted(added, 'word')}.${note}`);
  else vscode.window.setStatusBarMessage(`Added ${counted(added, 'word')}`, 4000);
}
