/** The commands of the library view. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted, listedUpTo, shortened } from '../../core/wording';
import { registerCommands, type Command, type CommandContext } from '../command';
import { readBytes, unsavedDocumentAt, writeWhole } from '../documents/disk';
import { reveal } from '../documents/documents';
import { fileNameOf, stemOf } from '../documents/workspace';
import { asPlainText, explainFailure, inBackground } from '../failures';
import { registerBuiltInFiles } from '../files/built-in-puzzles';
import { pickFolder } from '../files/dialogs';
import { randomBelow } from '../panels/collection';
import type { Platform } from '../services';
import { addressOf } from './nodes';
import { search } from './search';
import { registerTree, VIEW_ID } from './tree';

const RENAME = 'Rename...';

const REPLACE = 'Replace';
const NAMES_SHOWN = 5;

export function registerLibrary(commandContext: CommandContext): vscode.Disposable {
  const { context, library } = commandContext;
  return vscode.Disposable.from(
    registerBuiltInFiles(context),
    registerTree(library),
    vscode.commands.registerCommand('wsp.library.refresh', () => library.refresh()),
    registerCommands(commandContext, {
      'wsp.saveToLibrary': saveToLibrary,
      'wsp.randomPuzzle': randomPuzzle,
      'wsp.library.open': openEntry,
      'wsp.library.preview': previewEntry,
      'wsp.library.play': playEntry,
      'wsp.library.rename': renameSaved,
      'wsp.library.delete': deleteSaved,
      'wsp.library.copyAll': copyAllSaved,
      'wsp.library.search': () => search(library),
    }),
  );
}

const openEntry: Command = async ({ library, targets }, argument) => {
  const address = addressOf(argument);
  // `vscode.open` can show something even for a binary or a huge file.
  if ((await library.catalogues.read(address.uri)).total === 0)
    return vscode.commands.executeCommand('vscode.open', address.uri);
  const location = await targets
    .resolve(address)
    .read(async (snapshot, index) =>
      snapshot.locationOf((await snapshot.ask.spanOfLocation({ puzzle: index })) ?? { start: 0, end: 0 }),
    );
  await reveal(location, { viewColumn: vscode.ViewColumn.One });
};

const previewEntry: Command = async ({ targets, preview }, argument) => {
  await preview.show(targets.resolve(addressOf(argument)), { isInLibrary: true });
};

const playEntry: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(addressOf(argument));
  if (puzzle) await games.play({ puzzle, isInLibrary: true });
};

/** Plays a built-in or saved puzzle other than the current one. It picks an unfinished one while any is left. */
const randomPuzzle: Command = async (context) => {
  const { library, hiddenAnswers } = context;
  const files = [...(await library.builtIn.files()), ...(await library.mine.files())];
  const catalogues = await Promise.all(files.map((uri) => library.catalogues.read(uri)));
  const others = files
    .flatMap((uri, at) => catalogues[at].puzzles.map((puzzle, index) => ({ uri, index, puzzle })))
    .filter(
      ({ puzzle }) => !puzzle.gridError && puzzle.key !== hiddenAnswers.puzzle?.origin.fingerprint?.key,
    );
  const unfinished = others.filter(({ puzzle }) => !library.isFinished([puzzle]));
  const pool = unfinished.length > 0 ? unfinished : others;
  await playEntry(context, pool[randomBelow(pool.length)]);
};

const saveToLibrary: Command = async (context, argument) => {
  const { targets, library } = context;
  const target = await targets.resolveValid(argument);
  if (!target) return;
  const puzzle = await target.ask.standalone(stemOf(target.uri));
  if (!puzzle) throw new UserError('That puzzle is no longer in the file.');
  const uri = await library.mine.add(puzzle.title, puzzle.text);
  const message = asPlainText(`Saved "${shortened(puzzle.title, 60)}" to My puzzles.`);
  inBackground(
    vscode.window.showInformationMessage(message, 'Show', RENAME).then(async (choice) => {
      if (choice === RENAME) await renameSaved(context, { uri, index: 0 });
      else if (choice) await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
    }),
  );
};

const renameSaved: Command = async (context, argument) => {
  const { uri } = addressOf(argument);
  const { name, isReadable } = await savedEntry(context, uri);
  const typed = await vscode.window.showInputBox({
    title: 'Rename Puzzle',
    value: name,
    validateInput: (value) => (value.trim() ? undefined : 'Type a title.'),
  });
  const title = typed?.trim();
  if (!title || title === name) return;
  if (unsavedDocumentAt(uri))
    throw new UserError(`"${name}" has unsaved changes. Save or close it, then rename it.`);
  const text = isReadable ? await context.models.get(uri).renew().ask.withTitle(title) : undefined;
  await context.library.mine.rename(uri, title, text);
};

const deleteSaved: Command = async (context, argument) => {
  const { uri } = addressOf(argument);
  const { name } = await savedEntry(context, uri);
  const isSure = await vscode.window.showWarningMessage(
    asPlainText(`Delete "${name}" from My puzzles?`),
    { modal: true, detail: "This can't be undone." },
    'Delete',
  );
  if (isSure) await context.library.mine.delete(uri);
};

async function savedEntry(
  { library }: CommandContext,
  uri: vscode.Uri,
): Promise<{ name: string; isReadable: boolean }> {
  if (!library.mine.has(uri)) throw new UserError(`${fileNameOf(uri)} is not in My puzzles.`);
  const { puzzles } = await library.catalogues.read(uri);
  return {
    name: (puzzles.length === 1 ? puzzles[0].title : undefined) ?? stemOf(uri),
    isReadable: puzzles.length > 0,
  };
}

const copyAllSaved: Command = async ({ library, disk }) => {
  if ((await library.mine.files()).length === 0)
    throw new UserError(
      'My puzzles is empty. Put the cursor in a puzzle and run "Save to My Puzzles" first.',
    );
  const folder = await pickFolder({
    title: 'Copy My Puzzles to a Folder',
    openLabel: 'Copy Here',
    defaultUri: vscode.workspace.workspaceFolders?.at(0)?.uri,
  });
  if (folder) await copyInto({ disk }, folder, await library.mine.files());
};

/** Asks before any file is replaced, and carries on past one that can't be copied. */
export async function copyInto(
  platform: Pick<Platform, 'disk'>,
  folder: vscode.Uri,
  files: readonly vscode.Uri[],
): Promise<void> {
  const copyOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(folder, fileNameOf(uri));
  if (files.some((uri) => uri.path === copyOf(uri).path))
    throw new UserError('That is the folder of My puzzles itself. Choose another.');
  const present = new Set(
    (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase()),
  );
  const clashes = files.filter((uri) => present.has(fileNameOf(uri).toLowerCase()));
  const choice = clashes.length === 0 ? REPLACE : await askAbout(clashes);
  if (!choice) return;

  const wanted = choice === REPLACE ? files : files.filter((uri) => !clashes.includes(uri));
  const failures: string[] = [];
  for (const uri of wanted) {
    await copyFile(platform, uri, copyOf(uri)).catch((error: unknown) =>
      failures.push(explainFailure(error)),
    );
  }
  const outcome = `Copied ${counted(wanted.length - failures.length, 'file')} to ${fileNameOf(folder)}.`;
  if (failures.length > 0) throw new UserError([outcome, ...failures.slice(0, NAMES_SHOWN)].join(' '));
  void vscode.window.showInformationMessage(asPlainText(outcome));
}

/**
 * `workspace.fs.copy` deletes its target first, which loses the file if both URIs name the same one, as through a link.
 * Reading before writing loses nothing even then.
 */
export async function copyFile(
  platform: Pick<Platform, 'disk'>,
  from: vscode.Uri,
  to: vscode.Uri,
): Promise<void> {
  await writeWhole(platform, to, await readBytes(from));
}

function askAbout(clashes: readonly vscode.Uri[]): Thenable<string | undefined> {
  return vscode.window.showWarningMessage(
    `The folder already has ${counted(clashes.length, 'file')} of the same name.`,
    { modal: true, detail: listedUpTo(NAMES_SHOWN, clashes, fileNameOf) },
    'Skip',
    REPLACE,
  );
}
