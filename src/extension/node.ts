import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type * as vscode from 'vscode';
import { Runner } from '../cli/runner/runner';
import type { StartThread } from '../worker/client';
import { activateWith } from './activate';
import type { ScriptUrl } from './services';

export function activate(context: vscode.ExtensionContext): void {
  const startThread: StartThread = ({ onMessage, onDeath }) => {
    const worker = new Worker(context.asAbsolutePath('dist/worker.js'))
      .on('message', onMessage)
      .on('error', (error) => onDeath(error.message))
      .on('exit', (code) => onDeath(`exit code ${code}`));
    return Promise.resolve({
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
    });
  };
  const scriptUrl: ScriptUrl = (name) =>
    Promise.resolve(pathToFileURL(context.asAbsolutePath(`dist/${name}`)).href);
  const runner = new Runner();
  activateWith(context, startThread, scriptUrl, runner);
  context.subscriptions.push(runner);
}
