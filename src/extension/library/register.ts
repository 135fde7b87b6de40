import * as vscode from 'vscode';
import type { StartThread } from '../../worker/client';
import { registerCommands, type Command, type CommandContext } from '../commands/command';
import { registerBuiltInFiles } from './built-in';
import type { LibraryCommand } from './context';
import { openEntry, playEntry, previewEntry, randomPuzzle } from './entry-commands';
import { Library } from './library';
import { copyAllSaved, deleteSaved, renameSaved, saveToLibrary } from './my-commands';
import { search } from './search';
import { registerTree } from './tree';

export function registerLibrary(commandContext: CommandContext, startThread: StartThread): vscode.Disposable {
  const { context, savedGames } = commandContext;
  const library = new Library(context, savedGames, startThread);
  const withLibrary =
    (run: LibraryCommand): Command =>
    (given, argument) =>
      run({ ...given, library }, argument);
  return vscode.Disposable.from(
    library,
    registerBuiltInFiles(context),
    registerTree(library),
    vscode.commands.registerCommand('wsp.library.refresh', () => library.refresh()),
    registerCommands(commandContext, {
      'wsp.saveToLibrary': withLibrary(saveToLibrary),
      'wsp.randomPuzzle': withLibrary(randomPuzzle),
      'wsp.library.open': withLibrary(openEntry),
      'wsp.library.preview': withLibrary(previewEntry),
      'wsp.library.play': withLibrary(playEntry),
      'wsp.library.rename': withLibrary(renameSaved),
      'wsp.library.delete': withLibrary(deleteSaved),
      'wsp.library.copyAll': withLibrary(copyAllSaved),
      'wsp.library.search': () => search(library),
    }),
  );
}
