import type * as vscode from 'vscode';
import type { WorkerClient } from '../worker/client';
import type { AnalysisStore } from './documents/analysis-store';
import type { EditHistory } from './documents/edit-history';
import type { HiddenAnswers } from './documents/hidden-answers';
import type { Library } from './library/library';

/** What every feature may use. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly store: AnalysisStore;
  readonly history: EditHistory;
  readonly hiddenAnswers: HiddenAnswers;
  readonly library: Library;
  /** For long jobs. The store has a worker of its own, so that diagnostics never wait behind one. */
  readonly worker: WorkerClient;
}
