import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { stemFor } from '../../language/edits/file-name';
import { PDF_FILES } from '../../render/pdf/load';
import type { Exported, PrintOptions } from '../../render/printable';
import { fileNameOf, stemOf } from '../documents/documents';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { asPlainText, inBackground } from '../failures';
import { saveAs } from '../files/dialogs';
import { readBytes } from '../files/files';
import { runLongJob } from '../long-job';
import type { Platform, Services } from '../services';
import type { Command } from './command';
import { problemIn, showProblem } from './placed-problem';
import { pickPrintOptions, type PrintForm } from './print-options';

/** What to export. */
interface ExportChoice {
  readonly form: PrintForm;
  readonly isWholeFile: boolean;
}

interface FormItem extends vscode.QuickPickItem {
  readonly choice?: ExportChoice;
}

const FORMS = [
  { form: 'pdf', label: '$(file-pdf) PDF', detail: 'Pages that are ready to print' },
  {
    form: 'html',
    label: '$(file) Printable page',
    detail: 'One HTML file to print from a browser, in any script',
  },
  { form: 'svg', label: '$(file-media) Picture', detail: 'An SVG file for a document or a web page' },
] as const;

function formsFor(total: number): FormItem[] {
  const items = FORMS.flatMap(({ form, ...item }) => [
    ...(total > 1 && form !== 'svg'
      ? [{ ...item, description: `all ${total} puzzles`, choice: { form, isWholeFile: true } }]
      : []),
    { ...item, description: total > 1 ? 'this puzzle' : '', choice: { form, isWholeFile: false } },
  ]);
  return [
    ...items,
    { label: '$(arrow-swap) Another layout...', detail: 'Rewrite the text as contest, dash or plain' },
  ];
}

async function confirmDespite([first, ...others]: readonly string[]): Promise<boolean> {
  const detail = [...others, 'A solver needs each word to be in the grid once.'].join('\n');
  return (
    (await vscode.window.showWarningMessage(first, { modal: true, detail }, 'Export Anyway')) !== undefined
  );
}

/** A page in the editor can't print, so another program has to. Only a local file can be handed to one. */
async function offerToOpen({ openFile }: Platform, saved: vscode.Uri): Promise<void> {
  const name = asPlainText(fileNameOf(saved));
  if (saved.scheme !== 'file' || vscode.env.remoteName) {
    await vscode.window.showInformationMessage(
      `Saved ${name}. Download it from the Explorer, and open it to print.`,
    );
  } else if (await vscode.window.showInformationMessage(`Saved ${name}.`, 'Open to Print')) {
    await openFile(saved);
  }
}

async function render(
  { context, worker, scriptUrl }: Services,
  puzzle: PuzzleRef,
  { form, isWholeFile }: ExportChoice,
  options: PrintOptions,
): Promise<Exported<string | Uint8Array>> {
  if (form !== 'pdf') {
    return puzzle.read((snapshot, index) =>
      snapshot.ask.pictureOf(isWholeFile ? undefined : index, form, options),
    );
  }
  const puzzles = await puzzle.read((snapshot, index) =>
    snapshot.ask.puzzlesToPrint(isWholeFile ? undefined : index),
  );
  if ('refusal' in puzzles) return puzzles;
  const [regular, bold] = await Promise.all(
    [PDF_FILES.regular, PDF_FILES.bold].map((font) =>
      readBytes(vscode.Uri.joinPath(context.extensionUri, 'dist', font)),
    ),
  );
  const request = {
    puzzles,
    options,
    fonts: { regular, bold },
    writerUrl: await scriptUrl(PDF_FILES.writer),
  };
  return runLongJob(worker, 'Making the PDF', 'makePdf', request);
}

async function renderAndSave(
  services: Services,
  puzzle: PuzzleRef,
  choice: ExportChoice,
  options: PrintOptions,
): Promise<void> {
  const { file } = puzzle;
  const result = await render(services, puzzle, choice, options);
  if ('refusal' in result) {
    const message = `Can't export ${fileNameOf(file.uri)}. ${result.refusal}`;
    if (!result.lacksLetters) throw new UserError(message);
    const accepted = await vscode.window.showErrorMessage(asPlainText(message), 'Export as HTML');
    return accepted && renderAndSave(services, puzzle, { ...choice, form: 'html' }, options);
  }
  const isOneOfMany = !choice.isWholeFile && (await file.ask.describeFile()).puzzleCount > 1;
  const title = file.uri.scheme === 'untitled' ? (await puzzle.ask.describePuzzle())?.title : undefined;
  const stem =
    (title === undefined ? stemOf(file.uri) : stemFor(title)) +
    (isOneOfMany ? `-${puzzle.origin.index + 1}` : '');
  const saved = await saveAs(services, file.uri, `${stem}.${choice.form}`, result.content);
  if (!saved) return;
  if (result.notes.length > 0) void vscode.window.showWarningMessage(asPlainText(result.notes.join(' ')));
  if (choice.form !== 'svg') inBackground(offerToOpen(services, saved));
}

/** Warns of what would spoil the sheets, asks for the options, and saves. */
export async function exportAs(services: Services, puzzle: PuzzleRef, choice: ExportChoice): Promise<void> {
  const { form, isWholeFile } = choice;
  const gridError = isWholeFile ? await problemIn(puzzle.file, 'firstGridError') : undefined;
  if (gridError) return showProblem("One puzzle's grid can't be read", gridError);
  const { warnings, hasClues } = await puzzle.read((snapshot, index) =>
    snapshot.ask.reviewForPrint(isWholeFile ? undefined : index),
  );
  if (warnings.length > 0 && !(await confirmDespite(warnings))) return;
  const options = await pickPrintOptions(services.context.globalState, {
    form,
    hasClues,
    isSet: isWholeFile,
  });
  if (options) await renderAndSave(services, puzzle, choice, options);
}

export const exportPuzzles: Command = async (context, argument) => {
  const puzzle = await context.targets.resolveValid(argument);
  if (!puzzle) return;
  const item = await vscode.window.showQuickPick(
    formsFor((await puzzle.file.ask.describeFile()).puzzleCount),
    {
      title: 'Export',
    },
  );
  if (item?.choice) await exportAs(context, puzzle, item.choice);
  else if (item) await vscode.commands.executeCommand('wsp.convert', puzzle.uri);
};
