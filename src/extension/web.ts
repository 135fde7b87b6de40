import * as vscode from 'vscode';
import type { FromWorker } from '../protocol/worker';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  let script: string | undefined;
  activateWith(context, async ({ onMessage, onDeath }) => {
    // A worker can't be started from the extension's own URI when that is remote.
    const bytes = await vscode.workspace.fs.readFile(
      vscode.Uri.joinPath(context.extensionUri, 'dist', 'worker-web.js'),
    );
    script ??= URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'text/javascript' }));
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => onMessage(data);
    worker.onerror = ({ message }) => onDeath(message);
    return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
  });
}
