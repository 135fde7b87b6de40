/** The commands that take an entry out of the library. */
import * as vscode from 'vscode';
import type { Command } from '../commands/command';
import { revealSpan } from '../documents/documents';
import { randomBelow } from '../panels/collection';
import { addressOf } from './nodes';

export const openEntry: Command = async ({ library, targets, store }, argument) => {
  const { uri, index } = addressOf(argument);
  // VS Code's own command has something to show even for a binary or a huge file.
  if ((await library.catalogues.read(uri)).total === 0)
    return vscode.commands.executeCommand('vscode.open', uri);
  const { document } = await targets.resolve({ uri, index });
  const span = await store.askLatest(document, 'spanOfLocation', { puzzle: index });
  await revealSpan(document, span ?? { start: 0, end: 0 }, { viewColumn: vscode.ViewColumn.One });
};

export const previewEntry: Command = async ({ library, preview }, argument) => {
  const address = addressOf(argument);
  await preview.show(address, { collection: await library.collectionOf(address.uri) });
};

export const playEntry: Command = async ({ library, targets, games }, argument) => {
  const address = addressOf(argument);
  if (await targets.resolveValid(address)) await games.play(address, await library.collectionOf(address.uri));
};

/** A built-in or saved puzzle other than the one being played, and an unfinished one while any is left. */
export const randomPuzzle: Command = async (context) => {
  const { library, hiddenAnswers } = context;
  const files = [...(await library.builtIn.files()), ...(await library.mine.files())];
  const catalogues = await Promise.all(files.map((uri) => library.catalogues.read(uri)));
  const others = files
    .flatMap((uri, at) => catalogues[at].puzzles.map((puzzle, index) => ({ uri, index, puzzle })))
    .filter(({ uri, index, puzzle }) => !puzzle.gridError && hiddenAnswers.indexIn(uri) !== index);
  const unfinished = others.filter(({ puzzle }) => !library.isFinished([puzzle]));
  const pool = unfinished.length > 0 ? unfinished : others;
  await playEntry(context, pool[randomBelow(pool.length)]);
};
