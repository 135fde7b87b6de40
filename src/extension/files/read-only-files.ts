import * as vscode from 'vscode';
import { reveal } from '../documents/documents';
import type { ComputedText, Note, ReadOnlyFiles } from '../documents/workspace';
import { withoutIcons } from '../failures';

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}

/** The part of a file system that is the same for all whose files can only be read. */
export const READ_ONLY = {
  watch: (): vscode.Disposable => vscode.Disposable.from(),
  createDirectory: refuse,
  writeFile: refuse,
  delete: refuse,
  rename: refuse,
} satisfies Partial<vscode.FileSystemProvider>;

/** Serves computed texts as a file system, because the tabs of a mere content provider don't outlive a reload. */
export function provideFiles(
  scheme: string,
  read: (uri: vscode.Uri) => Promise<ComputedText>,
): ReadOnlyFiles {
  const filesChanged = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const notesChanged = new vscode.EventEmitter<undefined>();
  const goToCause = `${scheme}.goToCause`;
  /** VS Code reads an open file again only if this has grown. */
  let mtime = Date.now();
  /** The targets of our own renames, which VS Code must not find taken. */
  const targets = new Set<string>();

  const fileSystem: vscode.FileSystemProvider = {
    ...READ_ONLY,
    onDidChangeFile: filesChanged.event,
    readDirectory: () => [],
    readFile: async (uri) => encode((await read(uri)).text),
    stat: (uri) => {
      if (targets.has(String(uri))) throw vscode.FileSystemError.FileNotFound(uri);
      const type = uri.path === '/' ? vscode.FileType.Directory : vscode.FileType.File;
      // Each file is read-only, rather than the whole file system, which would forbid renames.
      return { type, ctime: 0, mtime, size: 0, permissions: vscode.FilePermission.Readonly };
    },
    rename: (from, to) => {
      if (!targets.delete(String(to))) refuse(from);
    },
  };
  const lensOf = ({ message, isWarning, cause }: Note): vscode.CodeLens =>
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title: `${isWarning ? '$(warning) ' : ''}${withoutIcons(message)}`,
      tooltip: cause?.message ?? message,
      command: cause ? goToCause : '',
      arguments: cause && [cause.location],
    });
  const registrations = vscode.Disposable.from(
    vscode.workspace.registerFileSystemProvider(scheme, fileSystem, { isCaseSensitive: true }),
    vscode.commands.registerCommand(goToCause, reveal),
    vscode.languages.registerCodeLensProvider(
      { scheme },
      {
        onDidChangeCodeLenses: notesChanged.event,
        provideCodeLenses: async ({ uri }) => (await read(uri)).notes?.map(lensOf),
      },
    ),
    // The mark on the tab stays in view when the notes are scrolled away, or lenses are turned off.
    vscode.window.registerFileDecorationProvider({
      onDidChangeFileDecorations: notesChanged.event,
      async provideFileDecoration(uri) {
        const warning = uri.scheme === scheme && (await read(uri)).notes?.find(({ isWarning }) => isWarning);
        if (!warning) return undefined;
        return new vscode.FileDecoration(
          '!',
          warning.message,
          new vscode.ThemeColor('list.warningForeground'),
        );
      },
    }),
  );

  return {
    open: async (uri, viewColumn) => {
      await vscode.commands.executeCommand('vscode.open', uri, { viewColumn, preview: false });
    },
    refresh: (uri) => {
      mtime = Math.max(mtime + 1, Date.now());
      filesChanged.fire([{ type: vscode.FileChangeType.Changed, uri }]);
      notesChanged.fire(undefined);
    },
    rename: async (from, to) => {
      targets.add(String(to));
      await vscode.workspace.fs.rename(from, to);
    },
    dispose: () => void registrations.dispose(),
  };
}

/** VS Code decodes a file as `files.encoding` says, unless it starts with a byte order mark. */
function encode(text: string): Uint8Array {
  const encoding = vscode.workspace.getConfiguration('files').get<string>('encoding', 'utf8');
  const isSameInAscii = !encoding.startsWith('utf16') && !/[\u0080-\uffff]/.test(text);
  return new TextEncoder().encode(encoding.startsWith('utf8') || isSameInAscii ? text : `\ufeff${text}`);
}
