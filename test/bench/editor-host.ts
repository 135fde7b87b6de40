/** The half of the editor benchmark that runs inside the extension host. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

const KEYSTROKE_MS = 30;
/** Long enough for VS Code to have asked for lenses, hints, outline and folding by itself. */
const SETTLE_MS = 2500;

const execute = vscode.commands.executeCommand;

async function analysed(uri) {
  await execute('vscode.executeCodeLensProvider', uri);
  await pause(SETTLE_MS);
}

/** The file is opened as plain text first, so that VS Code's own copying of it is not counted. */
async function longestBlock(path, keystrokes) {
  const { uri } = (await vscode.window.showTextDocument(vscode.Uri.file(path))).document;
  await pause(SETTLE_MS);
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();

  await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(uri), 'wsp');
  await execute('wsp.preview', uri);
  await analysed(uri);
  vscode.window.activeTextEditor.selection = new vscode.Selection(3, 1, 3, 1);
  for (let typed = 0; typed < keystrokes; typed++) {
    await (typed % 2 === 0 ? execute('type', { text: 'Q' }) : execute('deleteLeft'));
    await pause(KEYSTROKE_MS);
  }
  await analysed(uri);

  delays.disable();
  await execute('workbench.action.revertAndCloseActiveEditor');
  await execute('workbench.action.closeAllEditors');
  return delays.max / 1e6;
}

export async function run() {
  await pause(SETTLE_MS);
  const start = performance.now();
  await vscode.extensions.getExtension('wsp.wsp-word-search').activate();
  const activation = performance.now() - start;
  const blocks = [];
  for (const [index, keystrokes] of JSON.parse(
    readFileSync(join(__dirname, 'keystrokes.json'), 'utf8'),
  ).entries()) {
    blocks.push(await longestBlock(join(__dirname, `${index}.txt`), keystrokes));
  }
  writeFileSync(join(__dirname, 'blocks.json'), JSON.stringify([...blocks, activation]));
}
