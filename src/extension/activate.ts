import type * as vscode from 'vscode';
import { WorkerClient, type StartThread } from '../worker/client';
import { AnalysisStore } from './documents/analysis-store';
import { addWordsFromFile } from './commands/add-words-from-file';
import { changeRules } from './commands/change-rules';
import { registerCommands } from './commands/command';
import { convertLayout } from './commands/convert';
import { exportPuzzles } from './commands/export';
import { findWords } from './commands/find-words';
import { registerFirstMinute } from './commands/first-minute';
import { newFromDashes } from './commands/new-from-dashes';
import { newPuzzle, shuffle } from './commands/new-puzzle';
import { play } from './commands/play';
import { saveAnswers, showPreview, solve, solveAll } from './commands/solve';
import { registerContestTools } from './contest/register';
import { EditHistory } from './documents/edit-history';
import { Games } from './panels/game/games';
import { SavedGames } from './panels/game/saved-games';
import { HiddenAnswers } from './documents/hidden-answers';
import { Library } from './library/library';
import { registerLibrary } from './library/register';
import { Preview } from './panels/preview/preview';
import { registerDiagnostics } from './providers/diagnostics';
import { registerLenses } from './providers/lenses';
import { registerLanguageFeatures } from './providers/register';
import { registerReportDocuments } from './providers/reports';
import type { Services } from './services';
import { Targets } from './commands/target';

/** Wires the features together. The Node and web entry points differ only in how they start a worker. */
export function activateWith(context: vscode.ExtensionContext, startThread: StartThread): void {
  // The history listens first, so that it has an edit before anyone who hears of it from the store asks.
  const history = new EditHistory();
  const store = new AnalysisStore(startThread);
  const worker = new WorkerClient(startThread);
  const hiddenAnswers = new HiddenAnswers();
  const savedGames = new SavedGames(context.globalState);
  const library = new Library(context, savedGames, startThread);
  const services: Services = { context, store, history, hiddenAnswers, library, worker };

  const preview = new Preview(services);
  const games = new Games(services, savedGames);
  const targets = new Targets(services);
  targets.addPage(() => preview.puzzleIfFocused);
  targets.addPage(() => games.puzzleIfFocused);
  const commandContext = { ...services, targets, preview, games };

  context.subscriptions.push(
    history,
    store,
    hiddenAnswers,
    worker,
    preview,
    savedGames,
    library,
    games,
    registerDiagnostics(services),
    registerLenses(services),
    registerLanguageFeatures(services),
    registerContestTools(commandContext),
    registerReportDocuments(services),
    registerLibrary(commandContext),
    registerFirstMinute(commandContext),
    registerCommands(commandContext, {
      'wsp.solve': solve,
      'wsp.play': play,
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
