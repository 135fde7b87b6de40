/** Shows texts that the extension computes, such as reports, in read-only tabs with notes above them. */
import * as vscode from 'vscode';
import { withoutIcons } from '../failures';
import { reveal, tabsOf } from './documents';
import type { ComputedText, FileNote, ReadOnlyFiles } from './workspace';

/** The methods that every read-only file system shares. */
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

  const fileSystem: vscode.FileSystemProvider = {
    ...READ_ONLY,
    onDidChangeFile: filesChanged.event,
    readDirectory: () => [],
    readFile: async (uri) => encode((await read(uri)).text),
    stat: ({ path }) => ({
      type: path === '/' ? vscode.FileType.Directory : vscode.FileType.File,
      ctime: 0,
      mtime,
      size: 0,
    }),
  };
  const lensOf = ({ message, isWarning, cause }: FileNote): vscode.CodeLens =>
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title: `${isWarning ? '$(warning)\u00a0' : ''}${withoutIcons(message)}`,
      tooltip: cause?.message ?? message,
      command: cause ? goToCause : '',
      arguments: cause && [cause.location, { viewColumn: vscode.ViewColumn.Beside }],
    });
  const registrations = vscode.Disposable.from(
    vscode.workspace.registerFileSystemProvider(scheme, fileSystem, {
      isCaseSensitive: true,
      isReadonly: true,
    }),
    vscode.commands.registerCommand(goToCause, reveal),
    vscode.languages.registerCodeLensProvider(
      { scheme },
      {
        onDidChangeCodeLenses: notesChanged.event,
        provideCodeLenses: async ({ uri }) => (await read(uri)).notes?.map(lensOf),
      },
    ),
    // The tab's colour stays in view when the notes are scrolled away, or lenses are turned off.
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
    rename: replaceTabs,
    dispose: () => void registrations.dispose(),
  };
}

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}

/**
 * `workspace.fs.rename` would rename the tabs too, but it activates their group, so that the next Ctrl+S
 * would miss the text that the user is typing in.
 */
async function replaceTabs(from: vscode.Uri, to: vscode.Uri): Promise<void> {
  for (const { group, isActive } of tabsOf(from)) {
    const options = { viewColumn: group.viewColumn, preview: false, preserveFocus: true };
    if (isActive) await vscode.window.showTextDocument(to, options);
    else await vscode.commands.executeCommand('vscode.open', to, { ...options, background: true });
  }
  await vscode.window.tabGroups.close(tabsOf(from), true);
}

/** VS Code decodes a file as `files.encoding` says, unless it starts with a byte order mark. */
function encode(text: string): Uint8Array {
  const encoding = vscode.workspace.getConfiguration('files').get<string>('encoding', 'utf8');
  const isSameInAscii = !encoding.startsWith('utf16') && !/[\u0080-\uffff]/.test(text);
  return new TextEncoder().encode(encoding.startsWith('utf8') || isSameInAscii ? text : `\ufeff${text}`);
}
