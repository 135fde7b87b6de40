/** The `.ans` file beside each input. */
import * as vscode from 'vscode';
import { answerPathOf } from '../../../contest/answer-file';
import {
  fileNameOf,
  stemOf,
  isPuzzleDocument,
  LANGUAGE,
  MissingFile,
  sameUri,
} from '../../documents/documents';
import { editFile } from '../../documents/edits';
import type { FileModels } from '../../documents/file-models';
import { isSwitchedOn } from '../../documents/settings';
import { inBackground } from '../../failures';
import { writeChosen } from '../../files/files';
import { codeLinkedTo } from '../../providers/manual';
import { hasInEnding } from './listing';

export const UPDATE_ANSWERS = 'wsp.updateAnswers';

const STALE = 'stale-answer';

export function answerFileOf(input: vscode.Uri): vscode.Uri {
  return input.with({ path: answerPathOf(input.path) });
}

function savedAnswers(models: FileModels, input: vscode.Uri): Promise<string | undefined> {
  return models
    .get(answerFileOf(input))
    .read((snapshot) => snapshot.exactText())
    .catch((error: unknown) => {
      if (error instanceof MissingFile) return undefined;
      throw error;
    });
}

/** Beside `a.in`, `a.ans` is that file's, and no business of `a.wsp`. */
async function hasAnswersOfItsOwn(input: vscode.Uri): Promise<boolean> {
  if (hasInEnding(input)) return true;
  const namesake = vscode.Uri.joinPath(input, '..', `${stemOf(input)}.in`);
  return vscode.workspace.fs.stat(namesake).then(
    () => false,
    () => true,
  );
}

/** For the answer file. Its related information leads to the input. */
export async function staleAnswerOf(models: FileModels, input: vscode.Uri): Promise<vscode.Diagnostic[]> {
  const saved = (await hasAnswersOfItsOwn(input)) ? await savedAnswers(models, input) : undefined;
  const line = saved === undefined ? undefined : await models.get(input).ask('firstStaleLine', saved);
  if (line === undefined) return [];
  const diagnostic = new vscode.Diagnostic(
    new vscode.Range(line, 0, line, Number.MAX_SAFE_INTEGER),
    `From this line on, these answers no longer match ${fileNameOf(input)}.`,
    vscode.DiagnosticSeverity.Warning,
  );
  diagnostic.source = LANGUAGE;
  diagnostic.code = codeLinkedTo(STALE, 'problems', STALE);
  const location = new vscode.Location(input, new vscode.Position(0, 0));
  diagnostic.relatedInformation = [new vscode.DiagnosticRelatedInformation(location, 'The input')];
  return [diagnostic];
}

/** An input with errors keeps its old answers. */
export async function writeAnswers(
  models: FileModels,
  input: vscode.Uri,
): Promise<'written' | 'same' | 'invalid'> {
  if (!(await hasAnswersOfItsOwn(input))) return 'same';
  const right = await models.get(input).renew().ask('answersIfValid');
  if (right === undefined) return 'invalid';
  if (right === (await savedAnswers(models, input))) return 'same';
  const uri = answerFileOf(input);
  const edited = vscode.workspace.textDocuments.find((open) => open.isDirty && sameUri(open.uri, uri));
  if (edited) {
    await editFile(models.of(edited), ({ text }) => ({
      edits: [{ start: 0, end: text.length, text: right }],
      switchesToLf: true,
    }));
    await edited.save();
  } else {
    await writeChosen(uri, right);
    models.diskChanged(uri);
  }
  return 'written';
}

function fixFor(diagnostic: vscode.Diagnostic): vscode.CodeAction[] {
  const input = diagnostic.relatedInformation?.at(0)?.location.uri;
  if (!input || typeof diagnostic.code !== 'object' || diagnostic.code.value !== STALE) return [];
  const title = `Update the answers from ${fileNameOf(input)}`;
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.diagnostics = [diagnostic];
  action.isPreferred = true;
  action.command = { title, command: UPDATE_ANSWERS, arguments: [input] };
  return [action];
}

export function registerAnswerUpdates(models: FileModels): vscode.Disposable {
  async function updateOnSave(document: vscode.TextDocument): Promise<void> {
    const { uri } = document;
    if (!isPuzzleDocument(document) || !isSwitchedOn('updateAnswersOnSave', uri)) return;
    // A `.wsp` file is seldom a test, so it gets no answer file unasked.
    if (hasInEnding(uri) || (await savedAnswers(models, uri)) !== undefined) await writeAnswers(models, uri);
  }

  return vscode.Disposable.from(
    vscode.workspace.onDidSaveTextDocument((document) => inBackground(updateOnSave(document))),
    vscode.languages.registerCodeActionsProvider(
      { pattern: '**/*.ans' },
      { provideCodeActions: ({ uri }) => vscode.languages.getDiagnostics(uri).flatMap(fixFor) },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}
