import * as vscode from 'vscode';
import { WorkerClient } from '../worker/client';
import { addWordsFromFile } from './commands/add-words-from-file';
import { changeRules } from './commands/change-rules';
import { registerCommands } from './commands/command';
import { convertLayout } from './commands/convert';
import { exportPuzzles } from './commands/export';
import { findWords } from './commands/find-words';
import { registerFirstMinute } from './commands/first-minute';
import { newFromDashes } from './commands/new-from-dashes';
import { newPuzzle, shuffle } from './commands/new-puzzle';
import { registerPaletteContext } from './commands/palette';
import { hunt, play } from './commands/play';
import { saveAnswers, showPreview, solve, solveAll } from './commands/solve';
import { Targets } from './commands/targets';
import { registerContestTools } from './contest/register';
import { FileModels } from './documents/file-models';
import { HiddenAnswers } from './documents/hidden-answers';
import { VsCodeWorkspace } from './documents/vscode-workspace';
import { displayFailuresWith } from './failures';
import { Reports } from './files/reports';
import { Library } from './library/library';
import { registerLibrary } from './library/register';
import { Games } from './panels/game/games';
import { SavedGames } from './panels/game/saved-games';
import { Preview } from './panels/preview/preview';
import { registerDiagnostics } from './providers/diagnostics';
import { registerLenses } from './providers/lenses';
import { registerLanguageFeatures } from './providers/register';
import type { Platform, Services } from './services';

/** Wires the features together. */
export function activateWith(context: vscode.ExtensionContext, platform: Platform): void {
  displayFailuresInVsCode();
  const workspace = new VsCodeWorkspace();
  const models = new FileModels(workspace, platform);
  const worker = new WorkerClient(platform.startThread);
  const hiddenAnswers = new HiddenAnswers();
  const savedGames = new SavedGames(context.globalState);
  const library = new Library(context, platform, savedGames, models);
  const services: Services = {
    ...platform,
    context,
    workspace,
    models,
    rules: workspace.rules,
    hiddenAnswers,
    library,
    worker,
  };

  const reports = new Reports(services);
  const preview = new Preview(services, reports);
  const games = new Games(services, savedGames);
  const targets = new Targets(models, () => preview.puzzleIfFocused ?? games.puzzleIfFocused);
  const commandContext = { ...services, targets, preview, games, reports };

  context.subscriptions.push(
    workspace,
    models,
    reports,
    worker,
    preview,
    savedGames,
    library,
    games,
    registerDiagnostics(services),
    registerLenses(services),
    registerPaletteContext(services),
    registerLanguageFeatures(services),
    registerContestTools(commandContext),
    registerLibrary(commandContext),
    registerFirstMinute(commandContext),
    registerCommands(commandContext, {
      'wsp.solve': solve,
      'wsp.play': play,
      'wsp.hunt': hunt,
      'wsp.solveAll': solveAll,
      'wsp.saveAnswers': saveAnswers,
      'wsp.preview': showPreview,
      'wsp.changeRules': changeRules,
      'wsp.addWordsFromFile': addWordsFromFile,
      'wsp.newFromDashes': newFromDashes,
      'wsp.findWords': findWords,
      'wsp.newPuzzle': newPuzzle,
      'wsp.shuffle': shuffle,
      'wsp.convert': convertLayout,
      'wsp.export': exportPuzzles,
    }),
  );
}

function displayFailuresInVsCode(): void {
  let channel: vscode.LogOutputChannel | undefined;
  // The channel is made at the first failure, so that the Output panel lists no empty log.
  const log = (): vscode.LogOutputChannel =>
    (channel ??= vscode.window.createOutputChannel('Word Search', { log: true }));
  displayFailuresWith({
    log: (error) => log().error(error),
    notify: (message, offersLog) =>
      void vscode.window
        .showErrorMessage(message, ...(offersLog ? ['Show Log'] : []))
        .then((choice) => choice && log().show()),
  });
}
