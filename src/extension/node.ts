import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type * as vscode from 'vscode';
import type { StartThread } from '../worker/client';
import { activateWith } from './activate';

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
  activateWith(context, startThread, (name) =>
    Promise.resolve(pathToFileURL(context.asAbsolutePath(`dist/${name}`)).href),
  );
}
