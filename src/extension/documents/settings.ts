import * as vscode from 'vscode';
import type { AnalysisOptions } from '../../language/analysis';
import { hasByteOrderMark } from './byte-order-marks';

type Scope = vscode.ConfigurationScope | undefined;

export function isSwitchedOn(name: 'strict' | 'flagBlockedWords' | 'inlayHints', scope: Scope): boolean {
  return vscode.workspace.getConfiguration('wsp', scope).get(name) === true;
}

/** The words to block besides the built-in ones. A settings file can hold anything, so the rest is passed over. */
export function blockedWordsFor(scope: Scope): string[] {
  const words = vscode.workspace.getConfiguration('wsp', scope).get('blockedWords');
  return Array.isArray(words) ? words.filter((word) => typeof word === 'string') : [];
}

/** How the settings say that a document should be checked. */
export function analysisOptionsFor(document: vscode.TextDocument): AnalysisOptions {
  return {
    strict: isSwitchedOn('strict', document),
    hasByteOrderMark: hasByteOrderMark(document),
    blockedWords: isSwitchedOn('flagBlockedWords', document) ? blockedWordsFor(document) : undefined,
  };
}
