import * as vscode from 'vscode';
import { explainFailure } from '../failures';
import { itemFor } from './items';
import type { Library } from './library';
import type { LibraryNode } from './nodes';
import { puzzleNodes, sourceNodes } from './outline';

export const VIEW_ID = 'wsp.library';

/** Rows wait this long for their files, then show without them and are filled in later. */
const PATIENCE_MS = 700;
/** A burst of changes, as from a checkout, redraws the tree once in this time. */
const REDRAW_MS = 250;

function filesShownBy(node: LibraryNode): readonly vscode.Uri[] {
  return node.kind === 'file' ? [node.uri] : node.kind === 'group' ? (node.counts ?? []) : [];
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
      new Promise((resume) => setTimeout(resume, PATIENCE_MS)),
    ]);
    for (const child of children) {
      for (const uri of filesShownBy(child)) if (!catalogues.ifRead(uri)) void fillIn(child, uri);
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
