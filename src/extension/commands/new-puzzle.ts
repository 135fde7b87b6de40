import * as vscode from 'vscode';
import { freshSeed, isRefusal, type GeneratorRequest, type Refusal } from '../../core/generator/request';
import { UserError } from '../../core/user-error';
import { describeSize } from '../../core/wording';
import { fileNameOf, isPuzzleDocument, openNewPuzzleFile } from '../documents/documents';
import { applyToDocument } from '../documents/edits';
import { blockedWordsFor } from '../documents/settings';
import { asPlainText } from '../failures';
import { runLongJob } from '../long-job';
import type { Command } from './command';
import { pickDesign } from './puzzle-design';
import { pickWordFile, typeWords, wordsIn } from './word-sources';

const PROGRESS_TITLE = 'Making the puzzle';

async function chooseWords(editor: vscode.TextEditor | undefined): Promise<readonly string[] | undefined> {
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
      { label: '$(folder-opened) Choose a file...', read: () => pickWordFile(editor?.document.uri) },
    ],
    { title: 'New Puzzle', placeHolder: 'Where are the words?' },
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

export const newPuzzle: Command = async ({ context, worker, preview }) => {
  const editor = vscode.window.activeTextEditor;
  const words = await chooseWords(editor);
  const design = words && (await pickDesign(context.globalState, words.length));
  if (!design) return;
  const request = { ...design, words, seed: freshSeed(), blocked: blockedWordsFor(editor?.document.uri) };
  const made = await untilItFits(request, (asked) =>
    runLongJob(worker, PROGRESS_TITLE, 'makePuzzleFile', asked),
  );
  if (!made) return;
  const { document } = await openNewPuzzleFile(made.text);
  await preview.show({ uri: document.uri, index: 0 }, { message: { type: 'solve' } });
  if (made.notes.length > 0) void vscode.window.showInformationMessage(asPlainText(made.notes.join(' ')));
};

export const shuffle: Command = async ({ targets, store, worker }, argument) => {
  const target = await targets.resolveValid(argument);
  if (!target) return;
  const { document, index } = target;
  const request = await store.askLatest(document, 'requestToShuffle', index, freshSeed());
  if (!request) return;
  const { version } = document;
  const made = await untilItFits({ ...request, blocked: blockedWordsFor(document.uri) }, (asked) =>
    runLongJob(worker, PROGRESS_TITLE, 'makePuzzles', asked),
  );
  if (!made) return;
  const edits = await store.askLatest(document, 'editsToShuffle', index, made.puzzles[0]);
  if (document.version !== version)
    throw new UserError('The file changed while it was being shuffled, so it was left as it is.');
  await applyToDocument(document, { edits });
};
