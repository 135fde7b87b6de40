/** The entry point in a browser, where there is no disk and no program can be run. */
import * as vscode from 'vscode';
import type { FromWorker } from '../protocol/worker';
import type { StartThread } from '../worker/client';
import * as heldAnalyses from '../worker/held-analyses';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  const urls = new Map<string, string>();
  // A web worker can't load a script from another origin, so each script is copied into a blob URL.
  const scriptUrl = async (name: string): Promise<string> => {
    const known = urls.get(name);
    if (known) return known;
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist', name));
    const url = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'text/javascript' }));
    urls.set(name, url);
    return url;
  };
  const startThread: StartThread = async ({ onMessage, onDeath }) => {
    const worker = new Worker(await scriptUrl('worker-web.js'));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => onMessage(data);
    worker.onerror = ({ message }) => onDeath(message);
    return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
  };
  // A browser's save picker takes only the name from its default.
  const homeFolder = vscode.Uri.file('/');
  activateWith(context, {
    startThread,
    loadInPlace: () => heldAnalyses,
    scriptUrl,
    homeFolder,
    openFile: (uri) => vscode.env.openExternal(uri),
  });
}
