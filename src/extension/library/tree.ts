/** The library's tree view: when its rows are drawn, how they look, and what they offer. */
import * as vscode from 'vscode';
import { counted, formatNumber } from '../../core/wording';
import type { Catalogue, CatalogueEntry } from '../../language/views/catalogue';
import { fileNameOf } from '../documents/workspace';
import { explainFailure } from '../failures';
import { isBuiltIn } from '../files/built-in-puzzles';
import type { Library } from './library';
import {
  puzzleNodes,
  sourceNodes,
  type FileNode,
  type GroupNode,
  type LibraryNode,
  type PuzzleNode,
} from './nodes';

export const VIEW_ID = 'wsp.library';

/** Rows wait this long for their files, then show without them and are filled in later. */
const WAIT_FOR_FILES_MS = 700;
/** Redraws are throttled to one in this time, since a checkout changes many files at once. */
const REDRAW_MS = 250;

const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

const ICONS = {
  reading: new vscode.ThemeIcon('loading~spin'),
  file: new vscode.ThemeIcon('files'),
  puzzle: new vscode.ThemeIcon('circle-large-outline'),
  finished: new vscode.ThemeIcon('pass-filled', new vscode.ThemeColor('testing.iconPassed')),
  problems: new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground')),
  broken: new vscode.ThemeIcon('error', new vscode.ThemeColor('list.errorForeground')),
};

interface RowContent {
  readonly label: string;
  readonly description?: string;
  readonly problems?: number;
  readonly gridError?: string;
  /** The puzzles that the row stands for. It is undefined until the file has been read. */
  readonly puzzles?: readonly CatalogueEntry[];
}

export function registerTree(library: Library): vscode.Disposable {
  const changed = new vscode.EventEmitter<LibraryNode[] | undefined>();
  const sources = sourceNodes(library);
  const stale = new Set<LibraryNode | 'all'>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** VS Code drops a click on a row whose parent is being redrawn, so as little is redrawn as can be. */
  function redrawSoon(node: LibraryNode | 'all'): void {
    stale.add(node);
    timer ??= setTimeout(() => {
      const nodes = stale.has('all') ? undefined : [...stale].filter((row) => row !== 'all');
      timer = undefined;
      stale.clear();
      changed.fire(nodes);
    }, REDRAW_MS);
  }

  async function fillIn(node: LibraryNode, uri: vscode.Uri): Promise<void> {
    const { puzzles } = await library.catalogues.read(uri);
    if (node.kind === 'file' || library.isFinished(puzzles)) redrawSoon(node);
  }

  async function childrenOf(parent: LibraryNode | undefined): Promise<LibraryNode[]> {
    if (!parent) return sources;
    if (parent.kind === 'file') return puzzleNodes(parent.uri, await library.catalogues.read(parent.uri));
    return parent.kind === 'group' ? parent.children() : [];
  }

  async function getChildren(parent: LibraryNode | undefined): Promise<LibraryNode[]> {
    const children = await childrenOf(parent).catch((error: unknown): LibraryNode[] => [
      { kind: 'note', label: explainFailure(error) },
    ]);
    const { catalogues } = library;
    const files = children.flatMap(filesShownBy);
    await Promise.race([
      Promise.all(files.map((uri) => catalogues.read(uri))),
      new Promise((resume) => setTimeout(resume, WAIT_FOR_FILES_MS)),
    ]);
    for (const child of children) {
      for (const uri of filesShownBy(child)) if (!catalogues.cached(uri)) void fillIn(child, uri);
    }
    return children;
  }

  return vscode.Disposable.from(
    changed,
    library.onDidChange((source) => redrawSoon(sources.find(({ label }) => label === source?.name) ?? 'all')),
    vscode.window.createTreeView<LibraryNode>(VIEW_ID, {
      treeDataProvider: {
        onDidChangeTreeData: changed.event,
        getChildren,
        getTreeItem: (node) => itemFor(library, node),
      },
    }),
    { dispose: () => clearTimeout(timer) },
  );
}

function filesShownBy(node: LibraryNode): readonly vscode.Uri[] {
  return node.kind === 'file' ? [node.uri] : node.kind === 'group' ? (node.counts ?? []) : [];
}

function itemFor(library: Library, node: LibraryNode): vscode.TreeItem {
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
  const finished = counts.filter((uri) => library.isFinished(library.catalogues.cached(uri)?.puzzles)).length;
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

function entryItem(library: Library, node: FileNode | PuzzleNode): vscode.TreeItem {
  const isMine = library.mine.has(node.uri);
  // A workspace file is labelled with its name, and a click opens it. The others are labelled with their title, and a
  // click plays them.
  const isInWorkspace = !isMine && !isBuiltIn(node.uri);
  const content = contentOf(node, library.catalogues.cached(node.uri), !isInWorkspace);
  const { label, description, gridError, puzzles = [] } = content;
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
    iconPath: isFinished ? ICONS.finished : iconOf(content),
    collapsibleState: puzzles.length > 1 ? Collapsed : None,
    contextValue: offers.filter(Boolean).join(' '),
    command: puzzles.length > 1 ? undefined : { title: label, command, arguments: [node] },
  });
}

function contentOf(
  node: FileNode | PuzzleNode,
  catalogue: Catalogue | undefined,
  isTitled: boolean,
): RowContent {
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

function iconOf({ puzzles, gridError, problems }: RowContent): vscode.ThemeIcon {
  if (!puzzles) return ICONS.reading;
  if (gridError) return ICONS.broken;
  if (problems) return ICONS.problems;
  return puzzles.length === 1 ? ICONS.puzzle : ICONS.file;
}

function treeItem(fields: Partial<vscode.TreeItem>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(''), fields);
}

export function puzzleLabel({ title }: CatalogueEntry, index: number): string {
  return title ?? `Puzzle ${formatNumber(index + 1)}`;
}

/** For example `6×12 · 5 words · 1 problem`. */
export function describePuzzle({ size, wordCount, problems }: CatalogueEntry): string {
  if (!size) return withProblems('broken grid', problems);
  return withProblems(`${size} · ${wordCount === 0 ? 'no words' : counted(wordCount, 'word')}`, problems);
}

function describeFile({ puzzles, total, problems, gridError }: Catalogue): string {
  // A row has room only for the end of "Expected ...; found ...". Its tooltip has the whole message.
  if (total === 0) return gridError?.replace(/^Expected .*?; found /, '') ?? 'no puzzle yet';
  return total === 1
    ? describePuzzle({ ...puzzles[0], problems })
    : withProblems(counted(total, 'puzzle'), problems);
}

function withProblems(description: string, problems: number): string {
  return problems === 0 ? description : `${description} · ${counted(problems, 'problem')}`;
}
