/** How each row looks, and what it offers. */
import * as vscode from 'vscode';
import type { Catalogue, CatalogueEntry } from '../../language/views/catalogue';
import { fileNameOf } from '../documents/documents';
import { isBuiltIn } from './built-in';
import { describeFile, describePuzzle, puzzleLabel } from './labels';
import type { Library } from './library';
import type { FileNode, GroupNode, LibraryNode, PuzzleNode } from './nodes';

const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

const ICONS = {
  reading: new vscode.ThemeIcon('loading~spin'),
  file: new vscode.ThemeIcon('files'),
  puzzle: new vscode.ThemeIcon('circle-large-outline'),
  finished: new vscode.ThemeIcon('pass-filled', new vscode.ThemeColor('testing.iconPassed')),
  problems: new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground')),
  broken: new vscode.ThemeIcon('error', new vscode.ThemeColor('list.errorForeground')),
};

function treeItem(fields: Partial<vscode.TreeItem>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(''), fields);
}

export function itemFor(library: Library, node: LibraryNode): vscode.TreeItem {
  if (node.kind === 'note')
    return treeItem({
      description: node.label,
      tooltip: node.tooltip,
      accessibilityInformation: { label: node.label },
    });
  return node.kind === 'group' ? groupItem(library, node) : entryItem(library, node);
}

function groupItem(
  library: Library,
  { id, label, icon, tooltip, isOpen, counts = [] }: GroupNode,
): vscode.TreeItem {
  const finished = counts.filter((uri) => library.isFinished(library.catalogues.ifRead(uri)?.puzzles)).length;
  return treeItem({
    id,
    label,
    tooltip,
    accessibilityInformation: { label },
    description: finished > 0 && `${finished} of ${counts.length} finished`,
    iconPath: icon && new vscode.ThemeIcon(icon),
    collapsibleState: isOpen ? Expanded : Collapsed,
    contextValue: id === 'mine' ? 'myPuzzles' : undefined,
  });
}

interface Look {
  readonly label: string;
  readonly description?: string;
  readonly problems?: number;
  readonly gridError?: string;
  /** Those that the row stands for. A file has none until it is read. */
  readonly puzzles?: readonly CatalogueEntry[];
}

function lookOf(node: FileNode | PuzzleNode, catalogue: Catalogue | undefined, isTitled: boolean): Look {
  const name = fileNameOf(node.uri);
  if (!catalogue) return { label: name };
  const puzzle =
    node.kind === 'puzzle' || catalogue.total === 1 ? catalogue.puzzles.at(node.index) : undefined;
  if (puzzle && node.kind === 'puzzle')
    return {
      ...puzzle,
      label: puzzleLabel(puzzle, node.index),
      description: describePuzzle(puzzle),
      puzzles: [puzzle],
    };
  const label = (isTitled ? puzzle?.title : undefined) ?? name;
  return {
    ...catalogue,
    label,
    description: describeFile(catalogue),
    gridError: catalogue.gridError ?? puzzle?.gridError,
  };
}

function entryItem(library: Library, node: FileNode | PuzzleNode): vscode.TreeItem {
  const isMine = library.mine.has(node.uri);
  // A workspace's files are known by name and there to be edited. The others are known by title, and played.
  const isInWorkspace = !isMine && !isBuiltIn(node.uri);
  const look = lookOf(node, library.catalogues.ifRead(node.uri), !isInWorkspace);
  const { label, description, gridError, puzzles = [] } = look;
  const only = puzzles.length === 1 ? puzzles[0] : undefined;
  const isPlayable = puzzles.length > 0 && !gridError;
  const isFinished = library.isFinished(puzzles);
  const facts = [
    only?.title ?? label,
    description,
    gridError === description ? undefined : (gridError ?? only?.rules),
    isFinished && 'Finished',
  ].filter(Boolean);
  // The menus in package.json match on these.
  const offers = [
    'entry',
    isPlayable && 'playable',
    isPlayable && only && !isMine && 'savable',
    isMine && node.kind === 'file' && 'saved',
  ];
  const command = isInWorkspace || !isPlayable ? 'wsp.library.open' : 'wsp.library.play';
  return treeItem({
    id: `${node.kind} ${node.index} ${node.uri.toString()}`,
    label,
    description,
    tooltip: facts.join('\n'),
    accessibilityInformation: { label: [...new Set([label, ...facts])].join(', ') },
    iconPath: isFinished ? ICONS.finished : iconOf(look),
    collapsibleState: puzzles.length > 1 ? Collapsed : None,
    contextValue: offers.filter(Boolean).join(' '),
    command: puzzles.length > 1 ? undefined : { title: label, command, arguments: [node] },
  });
}

function iconOf({ puzzles, gridError, problems }: Look): vscode.ThemeIcon {
  if (!puzzles) return ICONS.reading;
  if (gridError) return ICONS.broken;
  if (problems) return ICONS.problems;
  return puzzles.length === 1 ? ICONS.puzzle : ICONS.file;
}
