/** The puzzles that ship with the extension, served as a read-only file system. */
import * as vscode from 'vscode';
import { PRESETS, type Preset } from '../../core/generator/request';
import { READ_ONLY } from '../documents/read-only-files';
import { fileNameOf } from '../documents/workspace';
import { BUILT_IN_NAMES } from './built-in-names';

/** Under a scheme of their own the puzzles are read-only, and keep their URIs when the extension updates. */
const SCHEME = 'wsp-built-in';

export function isBuiltIn(uri: vscode.Uri): boolean {
  return uri.scheme === SCHEME;
}

export function builtInFiles({ name: level }: Preset): vscode.Uri[] {
  return BUILT_IN_NAMES[level].map((name) =>
    vscode.Uri.from({ scheme: SCHEME, path: `/${level}-${name}.wsp` }),
  );
}

export const BUILT_IN = { name: 'Built in', files: PRESETS.flatMap(builtInFiles) };

export function installedPuzzle({ extensionUri }: vscode.ExtensionContext, name: string): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, 'media', 'puzzles', name);
}

export function registerBuiltInFiles(context: vscode.ExtensionContext): vscode.Disposable {
  const readFile = async (uri: vscode.Uri): Promise<Uint8Array> => {
    if (!BUILT_IN.files.some(({ path }) => path === uri.path)) throw vscode.FileSystemError.FileNotFound(uri);
    return vscode.workspace.fs.readFile(installedPuzzle(context, fileNameOf(uri)));
  };
  const provider: vscode.FileSystemProvider = {
    readFile,
    stat: async (uri) =>
      uri.path === '/'
        ? { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 }
        : { type: vscode.FileType.File, ctime: 0, mtime: 0, size: (await readFile(uri)).length },
    readDirectory: () => BUILT_IN.files.map((uri) => [fileNameOf(uri), vscode.FileType.File]),
    onDidChangeFile: () => vscode.Disposable.from(),
    ...READ_ONLY,
  };
  return vscode.workspace.registerFileSystemProvider(SCHEME, provider, {
    isCaseSensitive: true,
    isReadonly: new vscode.MarkdownString(
      'This puzzle is built in. To change it, run **Save to My Puzzles** and open the copy.',
    ),
  });
}
