import * as vscode from 'vscode';
import { READ_ONLY } from './read-only-files';

/** VS Code decodes a file as `files.encoding` says, unless it starts with a byte order mark. */
function encode(text: string): Uint8Array {
  const encoding = vscode.workspace.getConfiguration('files').get<string>('encoding', 'utf8');
  const isSameInAscii = !encoding.startsWith('utf16') && !/[\u0080-\uffff]/.test(text);
  return new TextEncoder().encode(encoding.startsWith('utf8') || isSameInAscii ? text : `\ufeff${text}`);
}

/** Read-only files whose text is worked out from their address. A mere content provider's tabs don't outlive a reload. */
export class ComputedFiles {
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  private readonly registration: vscode.Disposable;
  /** An open file is read again only if this has grown. */
  private mtime = Date.now();

  constructor(
    private readonly scheme: string,
    textOf: (address: vscode.Uri) => Promise<string>,
  ) {
    const provider: vscode.FileSystemProvider = {
      readFile: async (address) => encode(await textOf(address)),
      stat: ({ path }) => ({
        type: path === '/' ? vscode.FileType.Directory : vscode.FileType.File,
        ctime: 0,
        mtime: this.mtime,
        size: 0,
      }),
      readDirectory: () => [],
      onDidChangeFile: this.changed.event,
      ...READ_ONLY,
    };
    this.registration = vscode.workspace.registerFileSystemProvider(scheme, provider, {
      isCaseSensitive: true,
      isReadonly: true,
    });
  }

  /** The addresses of those that are open. */
  get open(): vscode.Uri[] {
    return vscode.workspace.textDocuments
      .map(({ uri }) => uri)
      .filter(({ scheme }) => scheme === this.scheme);
  }

  refresh(addresses: readonly vscode.Uri[]): void {
    if (addresses.length === 0) return;
    this.mtime++;
    this.changed.fire(addresses.map((uri) => ({ type: vscode.FileChangeType.Changed, uri })));
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }
}
