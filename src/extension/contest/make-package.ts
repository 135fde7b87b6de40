/** Make a Judge's Package: `wsp package`, with the heavy work in a worker. */
import * as vscode from 'vscode';
import { makePackage } from '../../contest/package/make-package';
import { PDF_FILES } from '../../render/pdf/load';
import type { Command } from '../command';
import { isFolder, readBytes } from '../documents/disk';
import { asPlainText, inBackground } from '../failures';
import { folderNear } from '../files/dialogs';
import { runLongJob } from '../long-job';
import { editorFiles } from './data/editor-files';

export const makeJudgesPackage: Command = async (context, argument) => {
  const folder =
    argument instanceof vscode.Uri && (await isFolder(argument)) ? argument : await askForFolder();
  if (!folder) return;
  const readFromDist = (name: string): Promise<Uint8Array> =>
    readBytes(vscode.Uri.joinPath(context.context.extensionUri, 'dist', name));
  const { warnings, summary } = await makePackage(editorFiles(context), folder, {
    contest: await context.rules.contestIn(folder),
    readFromDist,
    plan: async (request) => {
      const [regular, bold] = await Promise.all([PDF_FILES.regular, PDF_FILES.bold].map(readFromDist));
      const writerUrl = await context.scriptUrl(PDF_FILES.writer);
      const input = { request, fonts: { regular, bold }, writerUrl };
      return runLongJob(context.worker, 'Making the package', 'planPackageWithFigure', input);
    },
  });
  inBackground(showResult(folder, summary, warnings));
};

async function askForFolder(): Promise<vscode.Uri | undefined> {
  const near = vscode.window.activeTextEditor?.document.uri;
  const chosen = await vscode.window.showOpenDialog({
    title: "Choose the Package's Folder",
    openLabel: 'Make the Package',
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: near && folderNear(near),
  });
  return chosen?.at(0);
}

async function showResult(folder: vscode.Uri, summary: string, warnings: readonly string[]): Promise<void> {
  const message = asPlainText([summary, ...warnings].join(' '));
  const show = warnings.length > 0 ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
  if (await show(message, 'Open problem.yaml'))
    await vscode.window.showTextDocument(vscode.Uri.joinPath(folder, 'problem.yaml'));
}
