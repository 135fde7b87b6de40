/** The rows of the library's tree, and which go under which. `tree.ts` decides how they look. */
import * as vscode from 'vscode';
import { PRESETS } from '../../core/generator/request';
import { UserError } from '../../core/user-error';
import { counted, formatNumber } from '../../core/wording';
import type { Catalogue } from '../../language/views/catalogue';
import type { PuzzleRef } from '../documents/puzzle-ref';
import type { CommandArgument } from '../documents/targets';
import { fileNameOf } from '../documents/workspace';
import { builtInFiles } from '../files/built-in-puzzles';
import type { Library } from './library';

/**
 * A row of the tree. File and puzzle rows have a `uri` and an `index`, so they can be passed to any command as its
 * argument.
 */
export type LibraryNode = GroupNode | FileNode | PuzzleNode | NoteNode;

export interface GroupNode {
  readonly kind: 'group';
  /** It is unique in the tree. VS Code uses it to remember which groups are open. */
  readonly id: string;
  readonly label: string;
  readonly icon?: string;
  readonly tooltip?: string;
  readonly isOpen?: boolean;
  /** The files whose finished games the row counts. */
  readonly counts?: readonly vscode.Uri[];
  readonly children: () => LibraryNode[] | Promise<LibraryNode[]>;
}

export interface FileNode extends Pick<PuzzleRef, 'uri' | 'index'> {
  readonly kind: 'file';
}

export interface PuzzleNode extends Pick<PuzzleRef, 'uri' | 'index'> {
  readonly kind: 'puzzle';
}

interface NoteNode {
  readonly kind: 'note';
  readonly label: string;
  readonly tooltip?: string;
}

const PAGE = 100;

/** Icon themes may hide the icon `folder`, and the rows below it then lose their indentation. */
const FOLDER_ICON = 'symbol-folder';
const NO_WORKSPACE_FILES: LibraryNode = { kind: 'note', label: 'No .wsp files' };
const NOTHING_SAVED: LibraryNode = {
  kind: 'note',
  label: 'Nothing saved yet',
  tooltip: 'Put the cursor in a puzzle and run "Word Search: Save to My Puzzles".',
};

interface Nested {
  readonly uri: vscode.Uri;
  /** The names on the way from the folder that is being listed down to the file. */
  readonly path: readonly string[];
}

export function sourceNodes({ builtIn, workspace, mine }: Library): GroupNode[] {
  const source = (id: string, label: string, icon: string, children: GroupNode['children']): GroupNode => ({
    kind: 'group',
    id,
    label,
    icon,
    children,
    isOpen: true,
  });
  return [
    source('builtIn', builtIn.name, 'library', levelNodes),
    source('workspace', workspace.name, 'root-folder', async () => {
      const files = await workspace.files();
      return files.length === 0 ? [NO_WORKSPACE_FILES] : folderContents('workspace', files.map(withPath));
    }),
    source('mine', mine.name, 'star-empty', async () => {
      const files = await mine.files();
      return files.length === 0 ? [NOTHING_SAVED] : fileNodes('mine', files);
    }),
  ];
}

export function puzzleNodes(uri: vscode.Uri, { puzzles, total }: Catalogue): LibraryNode[] {
  const rows = puzzles.map((_, index): PuzzleNode => ({ kind: 'puzzle', uri, index }));
  const pages = paged(uri.toString(), rows, ({ index }) => formatNumber(index + 1));
  if (total === rows.length) return pages;
  return [...pages, { kind: 'note', label: `${counted(total - rows.length, 'more puzzle')} in the file` }];
}

/** The row that a command was given. A key binding passes nothing, and nor does a row that is being redrawn. */
export function addressOf(argument: CommandArgument): Pick<PuzzleRef, 'uri' | 'index'> {
  if (!argument || !('index' in argument))
    throw new UserError('Choose a puzzle in the library, and try again.');
  return { uri: argument.uri, index: argument.index };
}

function fileNode(uri: vscode.Uri): FileNode {
  return { kind: 'file', uri, index: 0 };
}

/** Groups a long list of rows into pages, because each file is read as soon as its row is shown. */
function paged<Row extends LibraryNode>(
  id: string,
  rows: Row[],
  nameOf: (row: Row) => string,
): LibraryNode[] {
  if (rows.length <= PAGE) return rows;
  return Array.from({ length: Math.ceil(rows.length / PAGE) }, (_, number) => {
    const page = rows.slice(number * PAGE, (number + 1) * PAGE);
    const label = `${nameOf(page[0])} – ${nameOf(page[page.length - 1])}`;
    return { kind: 'group', id: `${id} page ${number}`, label, icon: 'list-flat', children: () => page };
  });
}

function levelNodes(): GroupNode[] {
  return PRESETS.map((level, index) => ({
    kind: 'group',
    id: `level ${level.name}`,
    label: level.label,
    icon: FOLDER_ICON,
    tooltip: level.description,
    isOpen: index === 0,
    counts: builtInFiles(level),
    children: () => builtInFiles(level).map(fileNode),
  }));
}

function fileNodes(id: string, files: readonly vscode.Uri[]): LibraryNode[] {
  return paged(id, files.map(fileNode), ({ uri }) => fileNameOf(uri));
}

function withPath(uri: vscode.Uri): Nested {
  return { uri, path: vscode.workspace.asRelativePath(uri).split('/') };
}

function folderContents(id: string, files: readonly Nested[]): LibraryNode[] {
  const here: vscode.Uri[] = [];
  const folders = new Map<string, Nested[]>();
  for (const {
    uri,
    path: [name, ...path],
  } of files) {
    if (path.length === 0) here.push(uri);
    else if (folders.has(name)) folders.get(name)?.push({ uri, path });
    else folders.set(name, [{ uri, path }]);
  }
  const groups = Array.from(folders, ([label, inside]): GroupNode => {
    const inner = `${id}/${label}`;
    return {
      kind: 'group',
      id: inner,
      label,
      icon: FOLDER_ICON,
      children: () => folderContents(inner, inside),
    };
  });
  return [...groups, ...fileNodes(id, here)];
}
