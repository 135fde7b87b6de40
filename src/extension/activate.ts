/** Creates the services and registers every feature. The entry points `node.ts` and `web.ts` both end here. */
import * as vscode from 'vscode';
import { WorkerClient } from '../worker/client';
import { registerCommands } from './command';
import { changeRules } from './commands/change-rules';
import { convertLayout } from './commands/convert';
import { exportPuzzles } from './commands/export';
import { newFromDashes, newPuzzle, shuffle } from './commands/new-puzzle';
import { registerPaletteContext } from './commands/palette';
import { findWords, hunt, play, saveAnswers, showPreview, solve, solveAll } from './commands/solve-and-play';
import { registerWalkthrough } from './commands/walkthrough';
import { addWordsFromFile } from './commands/word-sources';
import { registerContestTools } from './contest/register';
import { FileModels } from './documents/file-models';
import { HiddenAnswers } from './documents/puzzle-ref';
import { Targets } from './documents/targets';
import { VsCodeWorkspace } from './documents/vscode-workspace';
import { displayFailuresWith } from './failures';
import { Reports } from './files/reports';
import { registerLibrary } from './library/commands';
import { Library } from './library/library';
import { Games } from './panels/game';
import { Preview } from './panels/preview';
import { SavedGames } from './panels/saved-games';
import { registerDiagnostics } from './providers/diagnostics';
import { registerLanguageFeatures } from './providers/language-features';
import { registerLenses } from './providers/lenses';
import type { Platform, Services } from './services';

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
    registerWalkthrough(commandContext),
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
