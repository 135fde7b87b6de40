/** What a folder's context menu does to its inputs. From the palette, they act on the data folder in use. */
import * as vscode from 'vscode';
import { UserError } from '../../../core/user-error';
import { counted, listedUpTo } from '../../../core/wording';
import type { Command, CommandContext } from '../../commands/command';
import { fileNameOf, isPuzzleDocument } from '../../documents/documents';
import { asPlainText } from '../../failures';
import { answerFileOf, writeAnswers } from './answers';
import type { FolderChecks } from './folder-checks';
import type { Inputs } from './inputs';
import { dataFolderOf, isFolder } from './listing';

const MOST_FILES_SEARCHED = 500;

/** What a menu was opened on: the Explorer's whole selection, if there is one. */
export function selectionOf(argument: unknown, more: unknown): vscode.Uri[] {
  const chosen = [more].flat().filter((uri) => uri instanceof vscode.Uri);
  return chosen.length === 0 && argument instanceof vscode.Uri ? [argument] : chosen;
}

/** The inputs that a selection stands for. With none, all that are known, or else all in the workspace. */
export async function inputsOf(inputs: Inputs, selection: readonly vscode.Uri[]): Promise<vscode.Uri[]> {
  const found: vscode.Uri[] = [];
  for (const uri of selection) {
    found.push(...((await isFolder(uri)) ? await inputs.addFolder({ uri, isRecursive: true }) : [uri]));
  }
  if (selection.length === 0) {
    const active = vscode.window.activeTextEditor?.document;
    if (active && isPuzzleDocument(active)) inputs.addSingle(active.uri);
    await (inputs.all.length > 0 ? inputs.refresh() : searchWorkspace(inputs));
    found.push(...inputs.all);
  }
  if (found.length > 0) return found;
  const where = selection.length > 0 ? fileNameOf(selection[0]) : 'this workspace';
  throw new UserError(`Found no word search input in ${where}. Expected files that end in .in or .wsp.`);
}

export async function searchWorkspace(inputs: Inputs): Promise<void> {
  const files = await vscode.workspace.findFiles('**/*.in', '**/node_modules/**', MOST_FILES_SEARCHED);
  const folders = new Map(files.map(dataFolderOf).map((folder) => [String(folder.uri), folder]));
  await Promise.all([...folders.values()].map((folder) => inputs.addFolder(folder)));
}

function inWindow<T>(title: string, work: () => Promise<T>): Thenable<T> {
  return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, work);
}

export function checkInputs(inputs: Inputs, checks: FolderChecks): Command {
  return async (_, argument, more) => {
    const files = await inWindow('Checking the inputs', async () => {
      const found = await inputsOf(inputs, selectionOf(argument, more));
      await checks.checkNow(found);
      return found;
    });
    const problems = files
      .flatMap((uri) => [uri, answerFileOf(uri)])
      .flatMap((uri) => vscode.languages.getDiagnostics(uri));
    const found = problems.length > 0 ? counted(problems.length, 'problem') : 'no problems';
    void vscode.window.showInformationMessage(`Checked ${counted(files.length, 'input')}: ${found}.`);
    if (problems.length > 0) await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  };
}

export function updateAnswers(inputs: Inputs): Command {
  return async ({ models }: CommandContext, argument, more) => {
    const outcomes = { written: [] as string[], same: [] as string[], invalid: [] as string[] };
    await inWindow('Updating the answers', async () => {
      for (const uri of await inputsOf(inputs, selectionOf(argument, more))) {
        if (uri.scheme !== 'untitled') outcomes[await writeAnswers(models, uri)].push(fileNameOf(uri));
      }
    });
    const { written, invalid } = outcomes;
    const done =
      written.length > 0 ? `Wrote ${counted(written.length, 'answer file')}.` : 'No answer file was changed.';
    if (invalid.length === 0) return void vscode.window.setStatusBarMessage(done, 10_000);
    const names = listedUpTo(3, invalid, String);
    void vscode.window.showWarningMessage(
      asPlainText(`${done} Fix the errors in ${names} to get answers there too.`),
    );
  };
}
