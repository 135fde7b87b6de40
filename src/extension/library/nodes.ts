import type * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { CommandArgument } from '../commands/targets';
import type { PuzzleRef } from '../documents/puzzle-ref';

/** A row of the tree. A file or a puzzle is an address, so any command that takes one takes the row. */
export type LibraryNode = GroupNode | FileNode | PuzzleNode | NoteNode;

export interface GroupNode {
  readonly kind: 'group';
  /** Unique in the tree. VS Code remembers by it which groups are open. */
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

export interface NoteNode {
  readonly kind: 'note';
  readonly label: string;
  readonly tooltip?: string;
}

const PAGE = 100;

export function fileNode(uri: vscode.Uri): FileNode {
  return { kind: 'file', uri, index: 0 };
}

/** A file is read when its row is shown, so a long run of rows is folded into pages. */
export function paged<Row extends LibraryNode>(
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

/** The row that a command was given. A key binding passes nothing, and nor does a row that is being redrawn. */
export function addressOf(argument: CommandArgument): Pick<PuzzleRef, 'uri' | 'index'> {
  if (!argument || !('index' in argument))
    throw new UserError('Choose a puzzle in the library, and try again.');
  return { uri: argument.uri, index: argument.index };
}
