import * as vscode from 'vscode';
import { fileNameOf } from '../documents/documents';
import { withoutIcons } from '../failures';

/** A file in a picker: its name, and its folder beside it. */
export function itemForFile(uri: vscode.Uri): vscode.QuickPickItem {
  const name = fileNameOf(uri);
  return {
    label: withoutIcons(name),
    description: withoutIcons(vscode.workspace.asRelativePath(uri).slice(0, -name.length)),
    iconPath: new vscode.ThemeIcon('file'),
  };
}
