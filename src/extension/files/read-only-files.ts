import * as vscode from 'vscode';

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
