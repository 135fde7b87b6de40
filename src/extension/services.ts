import * as vscode from 'vscode';
import type { Runner } from '../cli/runner/runner';
import type { WorkerClient } from '../worker/client';
import type { FileModels } from './documents/file-models';
import type { HiddenAnswers } from './documents/hidden-answers';
import type { Library } from './library/library';

/** Where a worker can load a script of `dist/` from. */
export type ScriptUrl = (name: string) => Promise<string>;

/** What every feature may use. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly models: FileModels;
  readonly hiddenAnswers: HiddenAnswers;
  readonly library: Library;
  /** For long jobs. The models have workers of their own, so that diagnostics never wait behind one. */
  readonly worker: WorkerClient;
  readonly scriptUrl: ScriptUrl;
  /** Starts users' programs. The web has none. */
  readonly runner?: Runner;
}

export function canRunPrograms({ runner }: Services): boolean {
  return runner !== undefined && vscode.workspace.isTrusted;
}
