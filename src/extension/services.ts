import * as vscode from 'vscode';
import type { Runner } from '../runner/runner';
import type { WorkerClient } from '../worker/client';
import type { Engine } from './documents/analyser';
import type { LocalDisk } from './documents/disk';
import type { FileModels } from './documents/file-models';
import type { HiddenAnswers } from './documents/puzzle-ref';
import type { RulesFiles } from './documents/rules-files';
import type { Workspace } from './documents/workspace';
import type { Library } from './library/library';

/** All that differs between the Node and the web entry points. */
export interface Platform extends Engine {
  /** Where a worker can load a script of `dist/` from. */
  readonly scriptUrl: (name: string) => Promise<string>;
  /** Where a save dialog starts when no folder is open. */
  readonly homeFolder: vscode.Uri;
  /** Opens a local file in the program that belongs to it. */
  readonly openFile: (uri: vscode.Uri) => PromiseLike<unknown>;
  /** It is absent on the web. */
  readonly disk?: LocalDisk;
  /** Starts users' programs. It is absent on the web. */
  readonly runner?: Runner;
}

/** What every feature may use. */
export interface Services extends Platform {
  readonly context: vscode.ExtensionContext;
  readonly workspace: Workspace;
  readonly models: FileModels;
  readonly rules: RulesFiles;
  readonly hiddenAnswers: HiddenAnswers;
  readonly library: Library;
  /**
   * Runs long jobs, such as generating. The models have workers of their own, so that diagnostics never wait behind a
   * job.
   */
  readonly worker: WorkerClient;
}

export function canRunPrograms({ runner }: Services): boolean {
  return runner !== undefined && vscode.workspace.isTrusted;
}
