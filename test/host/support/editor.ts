import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';

export const run = vscode.commands.executeCommand;

const folders = [];
after(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** Writes a file into a folder of its own. */
export function makeFile(name, content) {
  folders.push(mkdtempSync(join(tmpdir(), 'wsp-')));
  const path = join(folders.at(-1), name);
  writeFileSync(path, content);
  return vscode.Uri.file(path);
}

/** Shows a new file, with the extension running. */
export async function showFile(name, content) {
  await vscode.extensions.getExtension('wsp.wsp-word-search').activate();
  return (await vscode.window.showTextDocument(makeFile(name, content), { preview: false })).document;
}

export async function closeEditors() {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await run('workbench.action.revertAndCloseActiveEditor');
  }
}

/** Waits until a file's diagnostics, as `line code`, are exactly these. */
export function whenProblemsAre(uri, expected) {
  const current = () =>
    vscode.languages.getDiagnostics(uri).map(({ range, code }) => `${range.start.line + 1} ${code?.value}`);
  return new Promise((resolve) => {
    const check = () => {
      if (current().join() !== expected.join()) return;
      listener.dispose();
      resolve(vscode.languages.getDiagnostics(uri));
    };
    const listener = vscode.languages.onDidChangeDiagnostics(check);
    check();
  });
}

export function wholeOf(document) {
  return new vscode.Range(0, 0, document.lineCount, 0);
}

export function replaceLine(document, line, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, document.lineAt(line).range, text);
  return vscode.workspace.applyEdit(edit);
}

export function actionsOnLine(document, line) {
  return run('vscode.executeCodeActionProvider', document.uri, document.lineAt(line).range, 'quickfix', 10);
}

/** Waits until `holds` is true, trying it now and after each event. */
export function until(event, holds) {
  return new Promise((resolve, reject) => {
    const check = async () => {
      const result = await holds();
      if (!result) return;
      listener.dispose();
      resolve(result);
    };
    const listener = event(() => check().catch(reject));
    check().catch(reject);
  });
}

export function whenTextIs(document, pattern) {
  return until(vscode.workspace.onDidChangeTextDocument, () => pattern.test(document.getText()));
}

export async function rename(from, to) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(from, to);
  await vscode.workspace.applyEdit(edit);
}
