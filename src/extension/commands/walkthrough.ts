/** The commands behind the walkthrough and File > New File. None needs a puzzle to be open. */
import * as vscode from 'vscode';
import { registerCommands, type Command, type CommandContext } from '../command';
import { exists, readText } from '../documents/disk';
import {
  columnBesideWalkthrough,
  columnShowing,
  isPuzzleDocument,
  LANGUAGE,
  openNewPuzzleFile,
  reveal,
} from '../documents/documents';
import { editFile } from '../documents/edits';
import { BUILT_IN, installedPuzzle } from '../files/built-in-puzzles';

const WORD = 'UNDERFUND';
const MISSPELT = 'UNDERFOND';

let opening: Promise<vscode.TextDocument> | undefined;

const PLAYGROUND_NAME = 'Word Search Playground';

export function registerWalkthrough(commandContext: CommandContext): vscode.Disposable {
  return registerCommands(commandContext, {
    'wsp.newFile': async ({ context }) => {
      await openNewPuzzleFile(await readText(installedPuzzle(context, 'starter.wsp')));
    },
    'wsp.openSample': async (context) => {
      await showSample(context);
    },
    'wsp.openPlayground': openPlayground,
    'wsp.walkthrough.solve': solveSample,
    'wsp.walkthrough.misspell': misspellSample,
    'wsp.walkthrough.play': ({ games, models }) =>
      games.play({ puzzle: models.puzzleAt({ uri: BUILT_IN.files[0], index: 0 }) }),
  });
}

const solveSample: Command = async (context) => {
  const { uri } = await showSample(context);
  const puzzle = await context.targets.resolveValid({ uri, index: 0 });
  // The next click in the walkthrough may already have taken the focus from the sample.
  const textColumn = columnShowing(uri);
  if (puzzle) await context.preview.show(puzzle, { message: { type: 'solve' }, textColumn });
};

const misspellSample: Command = async (context) => {
  const document = await showSample(context);
  const start = document.getText().replace(MISSPELT, WORD).indexOf(WORD);
  await editFile(context.models.of(document), () => ({
    edits: [{ start, end: start + WORD.length, text: MISSPELT }],
  }));
  await reveal(new vscode.Location(document.uri, document.positionAt(start)));
};

/** Shares the promise of a call that is under way, so that a double click doesn't open two copies. */
function showSample(context: CommandContext): Promise<vscode.TextDocument> {
  return (opening ??= openSample(context).finally(() => (opening = undefined)));
}

/**
 * Opens an untitled copy of the sample. A copy that is already open is reused, if its only change is the walkthrough's
 * misspelling.
 */
async function openSample({ context }: CommandContext): Promise<vscode.TextDocument> {
  const content = await readText(installedPuzzle(context, 'sample.wsp'));
  const normalised = (text: string): string => text.replace(MISSPELT, WORD).replaceAll('\r', '');
  const isCopy = (open: vscode.TextDocument): boolean =>
    open.isUntitled &&
    isPuzzleDocument(open) &&
    open.lineCount < content.length &&
    normalised(open.getText()) === normalised(content);
  const free = columnBesideWalkthrough();
  const document =
    vscode.workspace.textDocuments.find(isCopy) ??
    (await vscode.workspace.openTextDocument({ language: LANGUAGE, content }));
  await vscode.window.showTextDocument(document, columnShowing(document.uri) ?? free);
  return document;
}

/**
 * The playground opens as a workspace of its own. Inside the user's, its data folder would be taken for part of their
 * tests.
 */
const openPlayground: Command = async ({ context, homeFolder }) => {
  const { fs, workspaceFolders = [] } = vscode.workspace;
  const has = (folder: vscode.Uri, name: string): Promise<boolean> =>
    exists(vscode.Uri.joinPath(folder, name));
  const current = workspaceFolders.at(0)?.uri;
  if (current && (await has(current, 'crowded.wsp')) && (await has(current, 'solution.py'))) {
    await vscode.window.showTextDocument(vscode.Uri.joinPath(current, 'solution.py'), {
      viewColumn: columnBesideWalkthrough(),
    });
    return;
  }
  const folder = vscode.Uri.joinPath(homeFolder, PLAYGROUND_NAME);
  // An earlier copy is kept, because it may have the user's edits in it.
  if (!(await exists(folder)))
    await fs.copy(vscode.Uri.joinPath(context.extensionUri, 'media', 'playground'), folder);
  await vscode.commands.executeCommand('vscode.openFolder', folder, {
    forceNewWindow: current !== undefined,
  });
};
