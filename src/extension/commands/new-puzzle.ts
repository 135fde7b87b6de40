/** The commands that make a puzzle: New Puzzle from Words, New Puzzle from Dashes, and Shuffle. */
import * as vscode from 'vscode';
import { freshSeed, isRefusal, type GeneratorRequest, type Refusal } from '../../core/generator/request';
import { gridFromRows } from '../../core/grid';
import { UserError } from '../../core/user-error';
import { describeSize } from '../../core/wording';
import { checkDashes, DASH_RULES, dashRows, writeDash } from '../../format/layouts/dash';
import { stemFor } from '../../language/edits/standalone';
import type { Command } from '../command';
import { isPuzzleDocument, openNewPuzzleFile } from '../documents/documents';
import { editPuzzle } from '../documents/edits';
import type { FileModels } from '../documents/file-models';
import { fileNameOf } from '../documents/workspace';
import { asPlainText } from '../failures';
import { runLongJob } from '../long-job';
import { readSetting } from '../settings';
import { exportAs } from './export';
import { pickDesign } from './puzzle-design';
import { pickWordFile, reviewWords, typeWords, wordsIn, type ReadWords } from './word-sources';

const PROGRESS_TITLE = 'Making the puzzle';

const DASHES_TITLE = 'New Puzzle from Dashes';

export const newPuzzle: Command = async (services) => {
  const { context, worker, preview, models } = services;
  const editor = vscode.window.activeTextEditor;
  const read = await chooseWords(models, editor);
  const list = read && (await reviewWords(read));
  const design = list && (await pickDesign(context.globalState, list.words));
  if (!design) return;
  const request = {
    ...design,
    ...list,
    seed: freshSeed(),
    blocked: readSetting('blockedWords', editor?.document.uri),
  };
  const made = await untilItFits(request, (asked) =>
    runLongJob(worker, PROGRESS_TITLE, 'makePuzzleFile', asked),
  );
  if (!made) return;
  // The file gets a name, because an unnamed one's tab would show its first line, which is a comment with the seed.
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri ?? services.homeFolder;
  const { document } = await openNewPuzzleFile(made.text, {
    folder,
    stem: stemFor(design.title ?? 'word search'),
  });
  const first = models.puzzleAt({ uri: document.uri, index: 0 });
  await preview.show(first, { message: { type: 'solve' } });
  if (made.notes.length > 0) void vscode.window.showInformationMessage(asPlainText(made.notes.join(' ')));
  if (design.count !== undefined) await exportAs(services, first, { form: 'pdf', isWholeFile: true });
};

export const shuffle: Command = async ({ targets, worker }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  const seed = freshSeed();
  const request = await puzzle?.ask.requestToShuffle(seed);
  if (!puzzle || !request) return;
  const made = await untilItFits({ ...request, blocked: readSetting('blockedWords', puzzle.uri) }, (asked) =>
    runLongJob(worker, PROGRESS_TITLE, 'makePuzzles', asked),
  );
  if (!made) return;
  await editPuzzle(puzzle, async (snapshot, index) => {
    if (JSON.stringify(await snapshot.ask.requestToShuffle(index, seed)) !== JSON.stringify(request))
      throw new UserError('The puzzle changed while it was being shuffled, so it was left as it is.');
    const result = await snapshot.ask.shuffledEdits(index, made.puzzles[0]);
    if ('refusal' in result) throw new UserError(`Not shuffled. ${result.refusal}`);
    return result;
  });
};

export const newFromDashes: Command = async ({ preview, models }) => {
  const text = await vscode.window.showInputBox({
    title: DASHES_TITLE,
    prompt: 'The rows of the grid, joined by dashes.',
    placeHolder: 'row-row-row',
    ignoreFocusOut: true,
    validateInput: (typed) => {
      const reason = checkDashes(typed);
      return reason && asPlainText(`Wrong input format. ${reason}`);
    },
  });
  if (text === undefined) return;
  const words = (await typeWords(DASHES_TITLE, { mayBeEmpty: true }))?.words;
  if (!words) return;

  const grid = gridFromRows(dashRows({ start: 0, end: text.length, text }).map(({ packed }) => packed));
  const { document } = await openNewPuzzleFile(writeDash([{ grid, words, rules: DASH_RULES }]));
  await preview.show(models.puzzleAt({ uri: document.uri, index: 0 }), { message: { type: 'solve' } });
};

async function chooseWords(
  models: FileModels,
  editor: vscode.TextEditor | undefined,
): Promise<ReadWords | undefined> {
  if (editor && !editor.selection.isEmpty) {
    return wordsIn(editor.document.getText(editor.selection), 'The selection', editor.selection.start.line);
  }
  const open = editor && !isPuzzleDocument(editor.document) ? [editor.document] : [];
  const source = await vscode.window.showQuickPick(
    [
      ...open.map((document) => {
        const name = fileNameOf(document.uri);
        return {
          label: '$(file) Use this file',
          description: name,
          read: () => wordsIn(document.getText(), name),
        };
      }),
      { label: '$(keyboard) Type the words...', read: () => typeWords('New Puzzle') },
      { label: '$(folder-opened) Choose a file...', read: () => pickWordFile(models, editor?.document.uri) },
    ],
    { title: 'New Puzzle', placeHolder: 'Where are the words?', ignoreFocusOut: true },
  );
  return source?.read();
}

/** Runs the generator. When the words don't fit, says why and offers the size that would do. */
async function untilItFits<Made extends { readonly notes: readonly string[] }>(
  request: GeneratorRequest,
  make: (request: GeneratorRequest) => Promise<Made | Refusal>,
): Promise<Made | undefined> {
  const result = await make(request);
  if (!isRefusal(result)) return result;
  const size = result.sizeThatFits;
  if (!size) throw new UserError(result.reason);
  const accepted = await vscode.window.showErrorMessage(
    asPlainText(result.reason),
    `Use ${describeSize(size)}`,
  );
  return accepted ? untilItFits({ ...request, size }, make) : undefined;
}
