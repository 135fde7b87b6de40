/**
 * Keeps the `.ans` file beside each input up to date: warns when it is stale, and rewrites it on request or on save.
 * Also saves a new test with its answers.
 */
import * as vscode from 'vscode';
import { answerFileOf, AnswerFiles, type AnswerStatus } from '../../../contest/answer-file';
import { hasInEnding } from '../../../contest/data-folder';
import { counted, listedUpTo } from '../../../core/wording';
import type { Command } from '../../command';
import { readText, writeNewFile } from '../../documents/disk';
import { isPuzzleDocument, LANGUAGE } from '../../documents/documents';
import { fileNameOf, folderOf } from '../../documents/workspace';
import { asPlainText, explainFailure, inBackground } from '../../failures';
import { codeLinkedTo } from '../../providers/diagnostics';
import type { Services } from '../../services';
import { readSetting } from '../../settings';
import { editorFiles, URI_PATHS } from './editor-files';
import type { Inputs } from './inputs';

export const UPDATE_ANSWERS = 'wsp.updateAnswers';

const STALE = 'stale-answer';
const NAMES_SHOWN = 3;

export function registerAnswerUpdates(services: Services): vscode.Disposable {
  async function updateOnSave(document: vscode.TextDocument): Promise<void> {
    const { uri } = document;
    if (!isPuzzleDocument(document) || !readSetting('updateAnswersOnSave', uri)) return;
    // A `.wsp` file is seldom a test, so its answer file is updated only if it has one already.
    if (!hasInEnding(fileNameOf(uri)) && !(await editorFiles(services).exists(answerUriOf(uri)))) return;
    // If the answer file can't be replaced it already shows a warning, so the result is not reported at every save.
    await answerFilesOf(services).update(uri);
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

export function updateAnswersCommand(inputs: Inputs): Command {
  return async (services, argument, more) => {
    const { inputs: chosen } = await inputs.selectForCommand(argument, more);
    await updateAnswers(
      services,
      chosen.filter(({ scheme }) => scheme !== 'untitled'),
    );
  };
}

/**
 * Writes the answer files, and reports which were written and which kept. A file that can't be written doesn't stop the
 * rest.
 */
async function updateAnswers(
  services: Services,
  inputs: readonly vscode.Uri[],
  force = false,
): Promise<void> {
  const answerFiles = answerFilesOf(services);
  const states = new Map<vscode.Uri, string>();
  const failures: string[] = [];
  const progress = { location: vscode.ProgressLocation.Window, title: 'Updating the answers' };
  await vscode.window.withProgress(progress, async () => {
    for (const input of inputs) {
      services.models.get(input).renew();
      await answerFiles.update(input, { force }).then(
        ({ state }) => states.set(input, state),
        (error: unknown) => failures.push(explainFailure(error)),
      );
    }
  });

  const [written, invalid, taken, foreign] = ['written', 'invalid-input', 'taken', 'foreign'].map((state) =>
    inputs.filter((input) => states.get(input) === state),
  );
  const done =
    written.length > 0 ? `Wrote ${counted(written.length, 'answer file')}.` : 'No answer file was changed.';
  const warnings = [
    invalid.length > 0 && `Fix the errors in ${namesOf(invalid)} to get answers there too.`,
    taken.length > 0 && `Rename ${namesOf(taken)}: another input of that name has the answer file.`,
    foreign.length > 0 &&
      `Kept ${namesOf(foreign.map(answerUriOf))}, which may hold another problem's answers or another wording.`,
    ...failures.slice(0, NAMES_SHOWN),
  ].filter(Boolean);
  if (warnings.length === 0) return void vscode.window.setStatusBarMessage(done, 10_000);
  const actions = foreign.length > 0 ? [`Replace ${counted(foreign.length, 'Kept File')}`] : [];
  inBackground(
    vscode.window
      .showWarningMessage(asPlainText([done, ...warnings].join(' ')), ...actions)
      .then((choice) => (choice ? updateAnswers(services, foreign, true) : undefined)),
  );
}

/**
 * The warning to show on an answer file that doesn't match. Different line ends get none, since Git on Windows may have
 * changed them all.
 */
export function answerDiagnostics(input: vscode.Uri, status: AnswerStatus<vscode.Uri>): vscode.Diagnostic[] {
  if (status.state !== 'stale' && status.state !== 'foreign') return [];
  const diagnostic = new vscode.Diagnostic(
    new vscode.Range(status.line, 0, status.line, Number.MAX_SAFE_INTEGER),
    status.state === 'stale'
      ? `From this line on, these answers no longer match ${fileNameOf(input)}.`
      : `This does not look like answers to ${fileNameOf(input)}, so it can't be checked. It is replaced only if you ask.`,
    vscode.DiagnosticSeverity.Warning,
  );
  diagnostic.source = LANGUAGE;
  diagnostic.code = codeLinkedTo(STALE, 'problems', STALE);
  const location = new vscode.Location(input, new vscode.Position(0, 0));
  diagnostic.relatedInformation = [new vscode.DiagnosticRelatedInformation(location, 'The input')];
  return [diagnostic];
}

/** Writes `STEM-1.in`, or the next free name, with its answers. A file that already has this text is used instead. */
export async function saveNewTest(
  services: Services,
  folder: vscode.Uri,
  stem: string,
  text: string,
): Promise<vscode.Uri> {
  await vscode.workspace.fs.createDirectory(folder);
  const names = new Set((await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name));
  for (let number = 1; ; number++) {
    const name = `${stem}-${number}`;
    const uri = vscode.Uri.joinPath(folder, `${name}.in`);
    if (names.has(`${name}.in`) && (await readText(uri)) === text) return uri;
    if (names.has(`${name}.in`) || names.has(`${name}.ans`)) continue;
    await writeNewFile(uri, text);
    services.models.get(uri).renew();
    await answerFilesOf(services).update(uri);
    return uri;
  }
}

/** Chooses the folder of the other tests, but never `sample`, which contestants see. */
export function folderForNewTests(inputs: readonly vscode.Uri[]): vscode.Uri | undefined {
  const folders = inputs
    .filter(({ scheme }) => vscode.workspace.fs.isWritableFileSystem(scheme))
    .map(folderOf);
  const folder = folders.find((uri) => fileNameOf(uri) !== 'sample') ?? folders.at(0);
  return folder && fileNameOf(folder) === 'sample' ? vscode.Uri.joinPath(folder, '..', 'secret') : folder;
}

export function answerUriOf(input: vscode.Uri): vscode.Uri {
  return answerFileOf(URI_PATHS, input);
}

export function answerFilesOf(services: Services): AnswerFiles<vscode.Uri> {
  return new AnswerFiles(editorFiles(services), (input, saved) =>
    services.models.get(input).ask.compareWithSavedAnswers(saved),
  );
}

export function namesOf(uris: readonly vscode.Uri[]): string {
  return listedUpTo(NAMES_SHOWN, uris, shortPathOf);
}

/** The file's name with its folder's, such as `secret/1.in`, because a sample may have the same name. */
export function shortPathOf({ path }: vscode.Uri): string {
  return path.split('/').slice(-2).join('/');
}
