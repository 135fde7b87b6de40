import * as vscode from 'vscode';
import type { Services } from '../services';

const COMMAND = 'wsp.openManual';

/** A diagnostic's code, as a link to a heading of a page in `docs`, which ships with the extension. */
export function codeLinkedTo(value: string, page: string, heading: string): vscode.Diagnostic['code'] {
  const query = JSON.stringify([page, heading]);
  return { value, target: vscode.Uri.from({ scheme: 'command', path: COMMAND, query }) };
}

export function registerManual({ context }: Services): vscode.Disposable {
  return vscode.commands.registerCommand(
    COMMAND,
    async (page: string = 'getting-started', heading: string = '') => {
      const uri = vscode.Uri.joinPath(context.extensionUri, 'docs', `${page}.md`);
      try {
        await vscode.commands.executeCommand('markdown.showPreviewToSide', uri.with({ fragment: heading }));
      } catch {
        // The built-in Markdown extension can be switched off.
        await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside });
      }
    },
  );
}
