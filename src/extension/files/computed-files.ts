import * as vscode from 'vscode';
import { LiveView, type Run } from '../documents/live-view';
import { READ_ONLY } from './read-only-files';

/** VS Code decodes a file as `files.encoding` says, unless it starts with a byte order mark. */
function encode(text: string): Uint8Array {
  const encoding = vscode.workspace.getConfiguration('files').get<string>('encoding', 'utf8');
  const isSameInAscii = !encoding.startsWith('utf16') && !/[\u0080-\uffff]/.test(text);
  return new TextEncoder().encode(encoding.startsWith('utf8') || isSameInAscii ? text : `\ufeff${text}`);
}

interface Opened {
  view?: LiveView<string>;
  text?: string;
  /** An open file is read again only if this has grown. */
  mtime: number;
}

/**
 * Read-only files whose text is worked out from their address, and kept current while they are open.
 * A mere content provider's tabs don't outlive a reload.
 */
export class ComputedFiles {
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  private readonly opened = new Map<string, Opened>();
  private readonly listeners: vscode.Disposable;

  /** `writerFor` is called each time that a file is asked for. What it holds then follows renames. */
  constructor(
    scheme: string,
    private readonly writerFor: (address: vscode.Uri) => (run: Run) => Promise<string>,
    private readonly pauseMs?: number,
  ) {
    const provider: vscode.FileSystemProvider = {
      readFile: async (address) =>
        encode(this.opened.get(String(address))?.text ?? (await this.write(address))),
      stat: (address) => ({
        type: address.path === '/' ? vscode.FileType.Directory : vscode.FileType.File,
        ctime: 0,
        mtime: this.opened.get(String(address))?.mtime ?? Date.now(),
        size: 0,
      }),
      readDirectory: () => [],
      onDidChangeFile: this.changed.event,
      ...READ_ONLY,
    };
    this.listeners = vscode.Disposable.from(
      vscode.workspace.registerFileSystemProvider(scheme, provider, {
        isCaseSensitive: true,
        isReadonly: true,
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
        if (!isClosed) return;
        this.opened.get(String(uri))?.view?.dispose();
        this.opened.delete(String(uri));
      }),
      this.changed,
    );
  }

  /** Opens one, with its text as of now. VS Code may still have an older one, from a tab that was closed. */
  async show(address: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
    if (this.opened.has(String(address))) await this.write(address);
    await vscode.window.showTextDocument(address, { ...options, preview: false });
  }

  dispose(): void {
    for (const { view } of this.opened.values()) view?.dispose();
    this.listeners.dispose();
  }

  /** Starts afresh, because the address may by now name another file than it did. */
  private async write(uri: vscode.Uri): Promise<string> {
    const file: Opened = this.opened.get(String(uri)) ?? { mtime: Date.now() };
    this.opened.set(String(uri), file);
    const show = (text: string): void => {
      const isNews = file.text !== undefined && file.text !== text;
      file.text = text;
      if (!isNews) return;
      file.mtime = Math.max(file.mtime + 1, Date.now());
      this.changed.fire([{ type: vscode.FileChangeType.Changed, uri }]);
    };
    const compute = this.writerFor(uri);
    file.view?.dispose();
    file.view = new LiveView({
      compute,
      explain: (sentence) => `${sentence}\n`,
      show,
      pauseMs: this.pauseMs,
    });
    await file.view.refresh();
    return file.text ?? '';
  }
}
