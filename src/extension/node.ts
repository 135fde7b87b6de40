import { Worker } from 'node:worker_threads';
import type * as vscode from 'vscode';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, ({ onMessage, onDeath }) => {
    const worker = new Worker(context.asAbsolutePath('dist/worker.js'))
      .on('message', onMessage)
      .on('error', (error) => onDeath(error.message))
      .on('exit', (code) => onDeath(`exit code ${code}`));
    return Promise.resolve({
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
    });
  });
}
