/** A second extension in each test window. It does what `driver.ts` asks, and answers when VS Code has finished. */
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import * as vscode from 'vscode';

const { executeCommand } = vscode.commands;

const dirtyTab = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find(({ isDirty, input }) => isDirty && input instanceof vscode.TabInputText);

const ACTIONS = {
  execute: (command: string, ...args: unknown[]) => executeCommand(command, ...args),

  open: (path: string) => executeCommand('vscode.open', vscode.Uri.file(path)),

  async goTo(line: number, column: number) {
    const { document, viewColumn } = vscode.window.visibleTextEditors.find(
      (editor) => editor.viewColumn === vscode.ViewColumn.One,
    );
    const selection = new vscode.Range(line - 1, column - 1, line - 1, column - 1);
    await vscode.window.showTextDocument(document, { viewColumn, selection });
  },

  async closeAllEditors() {
    await executeCommand('notifications.clearAll');
    for (let tab = dirtyTab(); tab; tab = dirtyTab()) {
      const { uri } = tab.input as vscode.TabInputText;
      await vscode.window.showTextDocument(uri, { viewColumn: tab.group.viewColumn });
      await executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    await executeCommand('workbench.action.closeAllGroups');
  },

  /** JSON has no `undefined`, so `null` removes the setting. */
  updateSetting: (name: string, value: unknown) =>
    vscode.workspace
      .getConfiguration()
      .update(name, value ?? undefined, vscode.ConfigurationTarget.Workspace),
};

export type Actions = typeof ACTIONS;

export function activate({ extension, subscriptions }: vscode.ExtensionContext): void {
  const socket = connect(extension.packageJSON.driverPort, '127.0.0.1');
  subscriptions.push({ dispose: () => socket.destroy() });
  createInterface(socket).on('line', async (line) => {
    const { id, action, args } = JSON.parse(line);
    try {
      await ACTIONS[action](...args);
      socket.write(`${JSON.stringify({ id })}\n`);
    } catch (error) {
      socket.write(`${JSON.stringify({ id, error: String(error) })}\n`);
    }
  });
}
