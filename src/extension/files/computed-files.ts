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
  readonly view: LiveView<string>;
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

  /** `writerFor` is called once for an address, so that what it holds can follow a rename. */
  constructor(
    scheme: string,
    private readonly writerFor: (address: vscode.Uri) => (run: Run) => Promise<string>,
    private readonly pauseMs?: number,
  ) {
    const provider: vscode.FileSystemProvider = {
      readFile: async (address) =>
        encode(this.opened.get(String(address))?.text ?? (await this.refresh(address))),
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
        this.opened.get(String(uri))?.view.dispose();
        this.opened.delete(String(uri));
      }),
      this.changed,
    );
  }

  /** Opens one, with its text as of now. VS Code may still have an older one, from a tab that was closed. */
  async show(address: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
    if (this.opened.has(String(address))) await this.refresh(address);
    await vscode.window.showTextDocument(address, { ...options, preview: false });
  }

  dispose(): void {
    for (const { view } of this.opened.values()) view.dispose();
    this.listeners.dispose();
  }

  private async refresh(address: vscode.Uri): Promise<string> {
    const file = this.opened.get(String(address)) ?? this.open(address);
    await file.view.refresh();
    return file.text ?? '';
  }

  private open(uri: vscode.Uri): Opened {
    const show = (text: string): void => {
      const isNews = file.text !== undefined && file.text !== text;
      file.text = text;
      if (!isNews) return;
      file.mtime = Math.max(file.mtime + 1, Date.now());
      this.changed.fire([{ type: vscode.FileChangeType.Changed, uri }]);
    };
    const view = new LiveView({
      compute: this.writerFor(uri),
      explain: (sentence) => `${sentence}\n`,
      show,
      pauseMs: this.pauseMs,
    });
    const file: Opened = { view, mtime: Date.now() };
    this.opened.set(String(uri), file);
    return file;
  }
}
