/** Make a Judge's Package: `wsp package`, with the heavy work in a worker. */
import * as vscode from 'vscode';
import { makePackage } from '../../contest/package/make-package';
import type { Command, CommandContext } from '../command';
import { loadPdfAssets } from '../commands/export';
import { isFolder, readFromDist } from '../documents/disk';
import { folderOf } from '../documents/workspace';
import { asPlainText, inBackground } from '../failures';
import { folderNear, pickFolder } from '../files/dialogs';
import { runLongJob } from '../long-job';
import { editorFiles } from './data/editor-files';

export const makeJudgesPackage: Command = async (context, argument) => {
  const folder =
    argument instanceof vscode.Uri && (await isFolder(argument)) ? argument : await chooseFolder(context);
  if (!folder) return;
  const { warnings, summary } = await makePackage(editorFiles(context), folder, {
    contest: await context.rules.contestIn(folder),
    readFromDist: (name) => readFromDist(context.context, name),
    plan: async (request) => {
      const input = { request, ...(await loadPdfAssets(context)) };
      return runLongJob(context.worker, 'Making the package', 'planPackageWithFigure', input);
    },
  });
  inBackground(showResult(folder, summary, warnings));
};

/** From the palette, the package goes beside the `wsp.json` of the active file. Only without one is there a question. */
async function chooseFolder({ rules }: CommandContext): Promise<vscode.Uri | undefined> {
  const near = vscode.window.activeTextEditor?.document.uri;
  const rulesFile = near && (await rules.fileAbove(near));
  if (rulesFile) return folderOf(rulesFile);
  return pickFolder({
    title: "Choose the Package's Folder",
    openLabel: 'Make the Package',
    defaultUri: near && folderNear(near),
  });
}

async function showResult(folder: vscode.Uri, summary: string, warnings: readonly string[]): Promise<void> {
  const message = asPlainText([summary, ...warnings].join(' '));
  const show = warnings.length > 0 ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
  if (await show(message, 'Open problem.yaml'))
    await vscode.window.showTextDocument(vscode.Uri.joinPath(folder, 'problem.yaml'));
}
