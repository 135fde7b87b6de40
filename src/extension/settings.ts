import type * as vscode from 'vscode';
import type { AnalysisOptions } from '../language/analysis';

/** How the settings say that a document should be checked. */
export function analysisOptionsFor(document: vscode.TextDocument): AnalysisOptions {
  return document.isClosed ? {} : {};
}
