/** The commands that take an entry out of the library. */
import * as vscode from 'vscode';
import type { Command } from '../commands/command';
import { reveal } from '../documents/documents';
import { randomBelow } from '../panels/collection';
import { addressOf } from './nodes';

export const openEntry: Command = async ({ library, targets }, argument) => {
  const address = addressOf(argument);
  // VS Code's own command has something to show even for a binary or a huge file.
  if ((await library.catalogues.read(address.uri)).total === 0)
    return vscode.commands.executeCommand('vscode.open', address.uri);
  const location = await targets
    .resolve(address)
    .read(async (snapshot, index) =>
      snapshot.locationOf((await snapshot.ask.spanOfLocation({ puzzle: index })) ?? { start: 0, end: 0 }),
    );
  await reveal(location, { viewColumn: vscode.ViewColumn.One });
};

export const previewEntry: Command = async ({ targets, preview }, argument) => {
  await preview.show(targets.resolve(addressOf(argument)), { isInLibrary: true });
};

export const playEntry: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(addressOf(argument));
  if (puzzle) await games.play({ puzzle, isInLibrary: true });
};

/** A built-in or saved puzzle other than the one being played, and an unfinished one while any is left. */
export const randomPuzzle: Command = async (context) => {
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
