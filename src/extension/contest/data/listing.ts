/** Finds a contest's inputs on disk. `.in` also names templates and other problems' data, so those are read to tell. */
import * as vscode from 'vscode';
import { HEAD_LENGTH, type Likeness } from '../../../language/features/recognise';
import type { Engine } from '../../documents/analyser';
import { fileNameOf } from '../../documents/documents';
import { readText } from '../../files/files';

export interface DataFolder {
  readonly uri: vscode.Uri;
  readonly isRecursive: boolean;
}

/** The last are the Kattis format's folders of deliberate errors. */
const SKIPPED_FOLDER = /^(?:\.|node_modules$|invalid_(?:input|answer|output)s?$)/;
/** A folder whose first `.in` files hold no word search is another problem's, and may be huge. */
const FILES_TRIED = 10;

export function hasInEnding({ path }: vscode.Uri): boolean {
  return /\.in$/i.test(path);
}

export function parentOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

export function isWithin(folder: vscode.Uri, uri: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(folder.toString().replace(/\/?$/, '/'));
}

export async function isFolder(uri: vscode.Uri): Promise<boolean> {
  const type = await vscode.workspace.fs.stat(uri).then(
    (stat) => stat.type,
    () => vscode.FileType.Unknown,
  );
  return (type & vscode.FileType.Directory) !== 0;
}

/** The Kattis format keeps inputs in `data/sample`, `data/secret` and groups below them. Elsewhere they are side by side. */
export function dataFolderOf(input: vscode.Uri): DataFolder {
  const folder = parentOf(input);
  const root = /^(.*)\/(?:sample|secret)(?:\/[^/]+)?$/.exec(folder.path)?.[1];
  const above = root?.endsWith('/data') ? folder.with({ path: root }) : undefined;
  const isGrouped =
    fileNameOf(parentOf(folder)) === 'data' && vscode.workspace.getWorkspaceFolder(parentOf(folder));
  const uri = above ?? (isGrouped ? parentOf(folder) : folder);
  return { uri, isRecursive: fileNameOf(uri) === 'data' };
}

async function filesIn({ uri, isRecursive }: DataFolder): Promise<vscode.Uri[]> {
  const entries = await vscode.workspace.fs.readDirectory(uri).then(undefined, () => []);
  const found: vscode.Uri[] = [];
  for (const [name, type] of entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const entry = vscode.Uri.joinPath(uri, name);
    if (type & vscode.FileType.File && /^[^.].*\.(?:in|wsp)$/i.test(name)) found.push(entry);
    // A link to a folder has another type, and could lead in a circle.
    else if (isRecursive && type === vscode.FileType.Directory && !SKIPPED_FOLDER.test(name))
      found.push(...(await filesIn({ uri: entry, isRecursive })));
  }
  return found;
}

/** Through the engine, which keeps the analysis out of what is loaded at activation. */
export function recognise(engine: Engine, text: string): Likeness {
  return engine.analyseInPlace(text.slice(0, HEAD_LENGTH), {})('likenessOf', []) as Likeness;
}

/** In name order. What `isKnown` to be an input is not read again. */
export async function inputsIn(
  engine: Engine,
  folder: DataFolder,
  isKnown: (uri: vscode.Uri) => boolean = () => false,
): Promise<vscode.Uri[]> {
  const groups = new Map<string, { hasWordSearch: boolean; tried: number }>();
  const likely = [];
  for (const uri of await filesIn(folder)) {
    const key = String(dataFolderOf(uri).uri);
    const group = groups.get(key) ?? { hasWordSearch: false, tried: 0 };
    groups.set(key, group);
    const isSure = isKnown(uri) || !hasInEnding(uri);
    if (!isSure && !group.hasWordSearch && group.tried++ >= FILES_TRIED) continue;
    const likeness = isSure
      ? 'yes'
      : await readText(uri).then(
          (text) => recognise(engine, text),
          () => 'no',
        );
    if (likeness === 'yes') group.hasWordSearch = true;
    if (likeness !== 'no') likely.push({ uri, group });
  }
  return likely.filter(({ group }) => group.hasWordSearch).map(({ uri }) => uri);
}
