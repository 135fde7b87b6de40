import * as vscode from 'vscode';
import { registerCommands, type CommandContext } from '../commands/command';
import { registerBuiltInFiles } from './built-in';
import { openEntry, playEntry, previewEntry, randomPuzzle } from './entry-commands';
import { copyAllSaved, deleteSaved, renameSaved, saveToLibrary } from './my-commands';
import { search } from './search';
import { registerTree } from './tree';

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
