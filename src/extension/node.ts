/** The entry point on a desktop or a remote machine, where Node can reach the disk and start programs. */
import { execFile } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { replaceFile } from '../disk/replace-file';
import { Runner } from '../runner/runner';
import type { StartThread } from '../worker/client';
import { activateWith } from './activate';
import type { HeldAnalyses } from './documents/analyser';
import { openerFor } from './files/opener';

export function activate(context: vscode.ExtensionContext): void {
  const workerScript = context.asAbsolutePath('dist/worker.js');
  const startThread: StartThread = ({ onMessage, onDeath }) => {
    const worker = new Worker(workerScript)
      .on('message', onMessage)
      .on('error', (error) => onDeath(error.message))
      .on('exit', (code) => onDeath(`exit code ${code}`));
    return Promise.resolve({
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
    });
  };
  const runner = new Runner();
  context.subscriptions.push(runner);
  activateWith(context, {
    startThread,
    // The engine is loaded lazily, because the extension also starts in windows that never open a puzzle.
    loadInPlace: () => createRequire(workerScript)(workerScript) as HeldAnalyses,
    scriptUrl: (name) => Promise.resolve(pathToFileURL(context.asAbsolutePath(`dist/${name}`)).href),
    homeFolder: vscode.Uri.file(homedir()),
    openFile,
    disk: {
      replaceFile,
      realPath: (path) => realpath(path),
      fromHome: (path) => resolve(homedir(), path.replace(/^~(?=$|[\\/])/, '.')),
    },
    runner,
  });
}

function openFile(uri: vscode.Uri): PromiseLike<unknown> {
  const opener = openerFor(process.platform, uri.fsPath);
  if (!opener) return vscode.env.openExternal(uri);
  return promisify(execFile)(opener.program, opener.args, {
    env: { ...process.env, ...opener.env },
    windowsHide: true,
  });
}
