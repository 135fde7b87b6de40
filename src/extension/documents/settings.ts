import * as vscode from 'vscode';
import type { AnalysisOptions } from '../../language/analysis';
import type { FileText } from './file-text';

type Scope = vscode.ConfigurationScope | undefined;
type Switch =
  'strict' | 'flagBlockedWords' | 'inlayHints' | 'detectInputs' | 'updateAnswersOnSave' | 'exactOutput';

export function isSwitchedOn(name: Switch, scope: Scope): boolean {
  return vscode.workspace.getConfiguration('wsp', scope).get(name) === true;
}

/** The words to block besides the built-in ones. A settings file can hold anything, so the rest is passed over. */
export function blockedWordsFor(scope: Scope): string[] {
  const words = vscode.workspace.getConfiguration('wsp', scope).get('blockedWords');
  return Array.isArray(words) ? words.filter((word) => typeof word === 'string') : [];
}

/** How a file should be checked. A closed one outside the workspace, such as a built-in puzzle, is no business of its settings. */
export function analysisOptionsFor({ uri, document }: FileText): AnalysisOptions {
  if (!document && !vscode.workspace.getWorkspaceFolder(uri)) return {};
  const scope = document ?? uri;
  return {
    strict: isSwitchedOn('strict', scope),
    // An editor leaves the mark out of the text.
    hasByteOrderMark: /^utf(8bom|16)/.test(document?.encoding ?? ''),
    blockedWords: isSwitchedOn('flagBlockedWords', scope) ? blockedWordsFor(scope) : undefined,
  };
}
