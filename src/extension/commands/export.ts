import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { shortened } from '../../core/wording';
import { stemFor } from '../../language/edits/file-name';
import type { PictureForm } from '../../render/export';
import type { PrintOptions } from '../../render/printable';
import { fileNameOf, stemOf } from '../documents/documents';
import { asPlainText, inBackground } from '../failures';
import { saveAs } from '../files/files';
import type { Command } from './command';
import { problemIn, showProblem } from './placed-problem';

interface FormItem extends vscode.QuickPickItem {
  readonly form?: PictureForm;
  readonly isWholeFile?: boolean;
}

const LAST_OPTIONS = 'lastPrintOptions';

function formsFor(total: number): FormItem[] {
  const printable = {
    label: '$(file) Printable page',
    form: 'html',
    detail: 'One HTML file to print from a browser, on A4 or Letter',
  } as const;
  return [
    ...(total > 1 ? [{ ...printable, description: `all ${total} puzzles`, isWholeFile: true }] : []),
    { ...printable, description: total > 1 ? 'this puzzle' : '' },
    {
      label: '$(file-media) Picture',
      description: total > 1 ? 'this puzzle' : '',
      form: 'svg',
      detail: 'An SVG file for a document or a web page',
    },
    { label: '$(arrow-swap) Another layout...', detail: 'Rewrite the text as contest, dash or plain' },
  ];
}

async function pickOptions(memory: vscode.Memento, form: PictureForm): Promise<PrintOptions | undefined> {
  const last = memory.get<PrintOptions>(LAST_OPTIONS, { answers: true });
  const offered: (vscode.QuickPickItem & { option: keyof PrintOptions })[] = [
    {
      option: 'answers',
      label: 'Answers',
      description: form === 'html' ? 'on pages of their own' : 'drawn on the grid',
    },
    { option: 'lowerCase', label: 'Lower case' },
    ...(form === 'html' ? [{ option: 'largePrint', label: 'Large print' } as const] : []),
  ];
  const items = offered.map((item) => ({ ...item, picked: last[item.option] }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Export',
    placeHolder: 'Tick what you want, then press Enter',
    canPickMany: true,
  });
  if (!picked) return undefined;
  const options: PrintOptions = Object.fromEntries(picked.map(({ option }) => [option, true]));
  await memory.update(LAST_OPTIONS, options);
  return options;
}

async function confirmDespite(missingWord: string): Promise<boolean> {
  const warning = `${shortened(missingWord)} is listed, but is not in the grid.`;
  const options = { modal: true, detail: 'Nobody could finish the puzzle as it is.' };
  return (await vscode.window.showWarningMessage(warning, options, 'Export Anyway')) !== undefined;
}

/** A page in the editor can't print, so a browser has to. Only a local file can be handed to one. */
async function offerToOpen(saved: vscode.Uri): Promise<void> {
  const name = asPlainText(fileNameOf(saved));
  if (saved.scheme !== 'file' || vscode.env.remoteName) {
    await vscode.window.showInformationMessage(
      `Saved ${name}. Download it from the Explorer, and open it in a browser to print.`,
    );
  } else if (await vscode.window.showInformationMessage(`Saved ${name}.`, 'Open to Print')) {
    await vscode.env.openExternal(saved);
  }
}

export const exportPuzzles: Command = async ({ context, targets }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (!puzzle) return;
  const { file } = puzzle;
  const total = await file.ask('countPuzzles');
  const item = await vscode.window.showQuickPick(formsFor(total), { title: 'Export' });
  if (!item) return;
  if (!item.form) return vscode.commands.executeCommand('wsp.convert', file.uri);

  const gridError = item.isWholeFile ? await problemIn(file, 'firstGridError') : undefined;
  if (gridError) return showProblem("One puzzle's grid can't be read", gridError);
  const { form, isWholeFile } = item;
  const missing = await puzzle.read((snapshot, index) =>
    snapshot.ask('firstMissingWord', isWholeFile ? undefined : index),
  );
  if (missing !== undefined && !(await confirmDespite(missing))) return;
  const options = await pickOptions(context.globalState, item.form);
  if (!options) return;
  const result = await puzzle.read((snapshot, index) =>
    snapshot.ask('pictureOf', isWholeFile ? undefined : index, form, options),
  );
  if ('refusal' in result) throw new UserError(`Can't export ${fileNameOf(file.uri)}. ${result.refusal}`);
  const suffix = item.isWholeFile || total === 1 ? '' : `-${puzzle.origin.index + 1}`;
  const title = file.uri.scheme === 'untitled' ? await puzzle.ask('titleOf') : undefined;
  const stem = title === undefined ? stemOf(file.uri) : stemFor(title);
  const saved = await saveAs(file.uri, `${stem}${suffix}.${item.form}`, result.text);
  if (saved && item.form === 'html') inBackground(offerToOpen(saved));
};
