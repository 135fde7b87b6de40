import * as vscode from 'vscode';
import type { AnalysisOptions } from '../../language/analysis';
import { readText } from '../files/files';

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
export async function analysisOptionsFor(
  uri: vscode.Uri,
  document?: vscode.TextDocument,
): Promise<AnalysisOptions> {
  if (!document && !vscode.workspace.getWorkspaceFolder(uri)) return {};
  const scope = document ?? uri;
  const strict = isSwitchedOn('strict', scope);
  const blockedWords = isSwitchedOn('flagBlockedWords', scope) ? blockedWordsFor(scope) : undefined;
  return { strict, blockedWords, ...(strict && document && (await hiddenByEditor(document))) };
}

/** An editor leaves a byte order mark out of the text, and evens out mixed line ends. */
async function hiddenByEditor({
  uri,
  encoding,
  eol,
  isDirty,
  isUntitled,
}: vscode.TextDocument): Promise<AnalysisOptions> {
  const mayHideReturns = eol === vscode.EndOfLine.LF && !isDirty && !isUntitled;
  const onDisk = mayHideReturns ? await readText(uri).catch(() => '') : '';
  return {
    hasByteOrderMark: /^utf(8bom|16)/.test(encoding),
    hiddenCarriageReturns: onDisk.match(/\r/g)?.length,
  };
}
