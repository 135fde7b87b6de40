import type * as vscode from 'vscode';
import { WorkerClient, type StartThread } from '../worker/client';
import { AnalysisStore } from './analysis-store';
import { registerCommands } from './commands/command';
import { saveAnswers, showPreview, solve, solveAll } from './commands/solve';
import { EditHistory } from './edit-history';
import { HiddenAnswers } from './hidden-answers';
import { Preview } from './preview/preview';
import { registerDiagnostics } from './providers/diagnostics';
import { registerLenses } from './providers/lenses';
import { registerReportDocuments } from './reports';
import type { Services } from './services';
import { Targets } from './target';

/** Wires the features together. The Node and web entry points differ only in how they start a worker. */
export function activateWith(context: vscode.ExtensionContext, startThread: StartThread): void {
  // The history listens first, so that it has an edit before anyone who hears of it from the store asks.
  const history = new EditHistory();
  const store = new AnalysisStore(startThread);
  const worker = new WorkerClient(startThread);
  const hiddenAnswers = new HiddenAnswers();
  const services: Services = { context, store, history, hiddenAnswers, worker };

  const preview = new Preview(services);
  const targets = new Targets(services);
  targets.addPage(() => preview.puzzleIfFocused);
  const commandContext = { ...services, targets, preview };

  context.subscriptions.push(
    history,
    store,
    hiddenAnswers,
    worker,
    preview,
    registerDiagnostics(services),
    registerLenses(services),
    registerReportDocuments(store),
    registerCommands(commandContext, {
      'wsp.solve': solve,
      'wsp.solveAll': solveAll,
      'wsp.saveAnswers': saveAnswers,
      'wsp.preview': showPreview,
    }),
  );
}
