/** Export: asks for a form and its options, and saves puzzles as a PDF, a printable page or a picture. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { stemFor } from '../../language/edits/standalone';
import type { PictureForm } from '../../render/export';
import { PDF_FILES } from '../../render/pdf/load';
import { MOST_KEYS_PER_PAGE, type Exported, type PrintOptions } from '../../render/printable';
import type { Command } from '../command';
import { readFromDist } from '../documents/disk';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { problemIn, showProblem } from '../documents/targets';
import { fileNameOf, stemOf } from '../documents/workspace';
import { asPlainText, inBackground } from '../failures';
import { saveAs } from '../files/dialogs';
import { runLongJob } from '../long-job';
import type { Platform, Services } from '../services';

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

type PrintForm = PictureForm | 'pdf';

interface PrintJob {
  readonly form: PrintForm;
  readonly hasClues: boolean;
  readonly isSet: boolean;
}

type Tick =
  'words' | 'clues' | 'wordsWithClues' | 'answers' | 'sharedPages' | 'lowerCase' | 'largePrint' | 'letter';
type Ticks = Partial<Record<Tick, boolean>>;

interface TickItem extends vscode.QuickPickItem {
  readonly tick: Tick;
}

const LAST_TICKS = 'lastPrintOptions';
const LETTER_REGIONS = /-(?:US|CA|MX|CL|CO|VE|PH|CR|GT|DO|PR)\b/;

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

async function confirmDespite([first, ...others]: readonly string[]): Promise<boolean> {
  const detail = [...others, 'A solver needs each word to be in the grid once.'].join('\n');
  return (
    (await vscode.window.showWarningMessage(first, { modal: true, detail }, 'Export Anyway')) !== undefined
  );
}

async function pickPrintOptions(
  globalState: vscode.Memento,
  job: PrintJob,
): Promise<PrintOptions | undefined> {
  const stored = globalState.get<Ticks>(LAST_TICKS, { answers: true });
  const letter = LETTER_REGIONS.test(Intl.DateTimeFormat().resolvedOptions().locale);
  const last: Ticks = { words: true, clues: true, sharedPages: true, letter, ...stored };
  const items = tickItemsFor(job).map((item) => ({ ...item, picked: last[item.tick] }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Export',
    placeHolder: 'Tick what you want, then press Enter',
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (!picked) return undefined;
  const ticks: Ticks = Object.fromEntries(items.map((item) => [item.tick, picked.includes(item)]));
  await globalState.update(LAST_TICKS, { ...stored, ...ticks });

  const showsWords = ticks.words ?? ticks.wordsWithClues;
  return {
    list: ticks.clues ? (showsWords ? 'both' : 'clues') : showsWords ? 'words' : 'none',
    answers: ticks.answers,
    lowerCase: ticks.lowerCase,
    largePrint: ticks.largePrint,
    keysPerPage: ticks.sharedPages ? MOST_KEYS_PER_PAGE : 1,
    paper: job.form === 'pdf' ? (ticks.letter ? 'letter' : 'a4') : undefined,
  };
}

function tickItemsFor({ form, hasClues, isSet }: PrintJob): TickItem[] {
  const isPaged = form !== 'svg';
  const items: (TickItem | false)[] = [
    hasClues && { tick: 'clues', label: 'Clues' },
    {
      // The choice is remembered separately for a list with clues, which is usually printed without its words.
      tick: hasClues ? 'wordsWithClues' : 'words',
      label: 'Words',
      description: hasClues
        ? 'with neither, only a count is printed'
        : 'without them, only a count is printed',
    },
    {
      tick: 'answers',
      label: 'Answers',
      description: isPaged ? 'on pages of their own' : 'drawn on the grid',
    },
    isPaged && isSet && { tick: 'sharedPages', label: 'Four keys to a page' },
    { tick: 'lowerCase', label: 'Lower case' },
    isPaged && { tick: 'largePrint', label: 'Large print' },
    form === 'pdf' && { tick: 'letter', label: 'Letter paper', description: 'instead of A4' },
  ];
  return items.filter((item) => item !== false);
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
    (title === undefined ? stemOf(file.uri) : stemFor(title)) + (isOneOfMany ? `-${puzzle.index + 1}` : '');
  const saved = await saveAs(services, file.uri, `${stem}.${choice.form}`, result.content);
  if (!saved) return;
  if (result.notes.length > 0) void vscode.window.showWarningMessage(asPlainText(result.notes.join(' ')));
  if (choice.form !== 'svg') inBackground(offerToOpen(services, saved));
}

async function render(
  services: Services,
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
  const request = { puzzles, options, ...(await loadPdfAssets(services)) };
  return runLongJob(services.worker, 'Making the PDF', 'makePdf', request);
}

/** Gets what a worker needs to write a PDF: the fonts, and the URL of the script that writes it. */
export async function loadPdfAssets({
  context,
  scriptUrl,
}: Services): Promise<{ fonts: Record<'regular' | 'bold', Uint8Array>; writerUrl: string }> {
  const [regular, bold] = await Promise.all(
    [PDF_FILES.regular, PDF_FILES.bold].map((font) => readFromDist(context, font)),
  );
  return { fonts: { regular, bold }, writerUrl: await scriptUrl(PDF_FILES.writer) };
}

/** A webview can't print, so this offers to open the file in another program. That works only for a local file. */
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
