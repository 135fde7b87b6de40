/** What the preview and the game share: a webview panel that follows one puzzle, and is restored after a reload. */
import * as vscode from 'vscode';
import type { CollectionPlace, NavigationStep, SavedPuzzle } from '../../protocol/navigation';
import { Disposable } from '../disposable';
import type { Snapshot } from '../documents/analyser';
import { mayExist } from '../documents/disk';
import { allTabs } from '../documents/documents';
import { LiveView, type ViewUpdate } from '../documents/live-view';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { MissingFile } from '../documents/workspace';
import { explainFailure, inBackground } from '../failures';
import { isBuiltIn } from '../files/built-in-puzzles';
import type { Services } from '../services';
import { moveFrom, placeIn, type Collection } from './collection';

/** Each puzzle's last known title, for the message that its file has been deleted. */
const TITLES = new WeakMap<PuzzleRef, string | undefined>();

/** What a panel is about. */
export interface PanelTarget {
  readonly puzzle: PuzzleRef;
  /** If true, Previous, Next and Random move through the puzzle's part of the library, and not only through its file. */
  readonly isInLibrary?: boolean;
}

/** What every page is told of its puzzle. */
export interface PanelContext {
  readonly origin: SavedPuzzle;
  readonly place: CollectionPlace;
  /** Says that the file has been deleted, while an editor still has its text. */
  readonly whyMissing?: string;
}

type Navigation = { readonly type: 'ready' } | { readonly type: 'move'; readonly move: NavigationStep };

/** A page that shows one puzzle and follows it. The preview and the game differ only in what they send and receive. */
export abstract class PuzzlePanel<Sent, Received extends { readonly type: string }> extends Disposable {
  private readonly view: LiveView<Sent | undefined>;
  /** A hidden page is destroyed, and says `ready` again when it is back. */
  private isReady = false;
  /** Messages to send once the page has been given its puzzle. */
  private waiting: Sent[] = [];

  constructor(
    protected readonly services: Services,
    readonly panel: vscode.WebviewPanel,
    private target: PanelTarget,
  ) {
    super();
    this.view = new LiveView({
      compute: (update) => this.compute(update),
      explain: (sentence, error) => this.explain(sentence, this.contextOf(undefined, 0), error),
      show: (content) => this.present(content),
    });
    this.own(
      this.view,
      panel.onDidChangeViewState(() => (this.isReady &&= panel.visible)),
      panel.webview.onDidReceiveMessage((message: Received | Navigation) =>
        inBackground(this.dispatch(message)),
      ),
    );
    panel.onDidDispose(() => {
      this.isReady = false;
      this.dispose();
    });
  }

  get puzzle(): PuzzleRef {
    return this.target.puzzle;
  }

  get isInLibrary(): boolean {
    // A built-in puzzle counts as being in the library, however it was opened.
    return this.target.isInLibrary === true || isBuiltIn(this.puzzle.uri);
  }

  /** Shows another puzzle. The messages in `then` are sent after it. */
  show(target: PanelTarget, ...then: readonly Sent[]): Promise<void> {
    this.target = target;
    this.waiting = [...then];
    return this.view.refresh();
  }

  /** The message that brings the page up to date. */
  protected abstract describe(snapshot: Snapshot, context: PanelContext, update: ViewUpdate): Promise<Sent>;

  /** The message to send instead, when the file is missing or its check has stopped. */
  protected abstract explain(sentence: string, context: PanelContext, error: unknown): Sent;

  protected abstract receive(message: Exclude<Received, Navigation>): Promise<unknown>;

  /** Is called when the page has just been loaded, and has no state yet. */
  protected onReady?(): void;

  protected post(message: Sent): void {
    if (this.isReady) void this.panel.webview.postMessage(message);
  }

  private contextOf(collection: Collection | undefined, total: number): PanelContext {
    return {
      origin: { ...this.puzzle.origin, isInLibrary: this.isInLibrary },
      place: placeIn(collection, this.puzzle, total),
    };
  }

  protected async move(move: NavigationStep): Promise<void> {
    const { target } = this;
    const { models } = this.services;
    const { uri, index } = target.puzzle;
    const address = await moveFrom(models, await this.collection(), { uri, index }, move);
    if (target === this.target) await this.show({ ...target, puzzle: models.puzzleAt(address) });
  }

  private async collection(): Promise<Collection | undefined> {
    return this.isInLibrary ? this.services.library.collectionOf(this.puzzle.uri) : undefined;
  }

  private async compute(update: ViewUpdate): Promise<Sent | undefined> {
    const { puzzle } = this;
    update.use(puzzle.file);
    if (this.isInLibrary) update.use(this.services.library.listing);
    const collection = await this.collection();
    try {
      // The puzzle is followed while the page is hidden too, so that commands and a reload find it.
      return await puzzle.read(async (snapshot, index) => {
        if (!this.isReady) return undefined;
        const context = this.contextOf(collection, (await snapshot.ask.describeFile()).puzzleCount);
        const title = (await snapshot.ask.describePuzzle(index))?.title;
        TITLES.set(puzzle, title);
        const whyMissing = (await isDeleted(snapshot))
          ? new MissingFile(snapshot.uri, title).message
          : undefined;
        return this.describe(snapshot, { ...context, whyMissing }, update);
      }, update.signal);
    } catch (error) {
      update.signal.throwIfAborted();
      const failure = error instanceof MissingFile ? new MissingFile(puzzle.uri, TITLES.get(puzzle)) : error;
      // The collection is passed on, so that Next still works when the file has been deleted.
      return this.explain(explainFailure(failure), this.contextOf(collection, 0), error);
    }
  }

  private present(content: Sent | undefined): void {
    if (content === undefined || !this.isReady) return;
    for (const message of [content, ...this.waiting.splice(0)]) this.post(message);
  }

  private dispatch(message: Received | Navigation): Promise<unknown> {
    if (message.type === 'move') return this.move((message as Navigation & { type: 'move' }).move);
    if (message.type !== 'ready') return this.receive(message as Exclude<Received, Navigation>);
    this.isReady = true;
    this.onReady?.();
    return this.view.refresh();
  }
}

async function isDeleted({ document }: Snapshot): Promise<boolean> {
  return document !== undefined && !document.isUntitled && !(await mayExist(document.uri));
}

/** Loads `dist/<name>.js` and `dist/<name>.css` into a panel. No text from a file is ever part of this markup. */
export function loadPage(
  panel: vscode.WebviewPanel,
  extensionUri: vscode.Uri,
  name: string,
  title: string,
): void {
  const { webview } = panel;
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const nonce = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('');
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; font-src ${webview.cspSource}`;

  panel.iconPath = {
    light: vscode.Uri.joinPath(extensionUri, 'media', 'file-light.svg'),
    dark: vscode.Uri.joinPath(extensionUri, 'media', 'file-dark.svg'),
  };
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${address(`${name}.css`)}">
  </head>
  <body><script nonce="${nonce}" src="${address(`${name}.js`)}"></script></body>
</html>`;
}

/** A window's one panel of a kind: opens it, and brings it back after a reload. */
export class PanelSlot<
  Panel extends Pick<PuzzlePanel<never, never>, 'panel' | 'puzzle' | 'show'>,
> extends Disposable {
  private open?: Panel;

  /** After a reload, `restoredPuzzle` wins over the page's saved state, because it has followed any edits made since. */
  constructor(
    { models }: Services,
    private readonly viewType: string,
    private readonly create: (panel: vscode.WebviewPanel, target: PanelTarget) => Panel,
    restoredPuzzle?: () => PuzzleRef | undefined,
  ) {
    super();
    const serializer = vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel: async (panel, saved: Partial<SavedPuzzle> | undefined) => {
        const { uri, index = 0, fingerprint, isInLibrary } = saved ?? {};
        if (!uri || this.open) return void panel.dispose();
        const target = {
          puzzle: restoredPuzzle?.() ?? models.puzzleFrom({ uri, index, fingerprint }),
          isInLibrary,
        };
        await this.adopt(panel, target).show(target);
      },
    });
    this.own(serializer);
  }

  get current(): Panel | undefined {
    return this.open;
  }

  get puzzleIfFocused(): PuzzleRef | undefined {
    return this.open?.panel.active ? this.open.puzzle : undefined;
  }

  /** The tabs of this kind of panel. After a reload, a tab has no panel until it is shown. */
  get tabs(): vscode.Tab[] {
    // VS Code puts a prefix of its own before the type.
    return allTabs().filter(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(this.viewType),
    );
  }

  /** The panel that is open, or a new one in place of a tab that has not been restored. */
  async ensure(
    target: PanelTarget,
    title: string,
    where: { viewColumn: vscode.ViewColumn; preserveFocus?: boolean },
  ): Promise<Panel> {
    if (!this.open && this.tabs.length > 0) await vscode.window.tabGroups.close(this.tabs, true);
    return this.open ?? this.adopt(vscode.window.createWebviewPanel(this.viewType, title, where), target);
  }

  private adopt(panel: vscode.WebviewPanel, target: PanelTarget): Panel {
    panel.onDidDispose(() => (this.open = undefined));
    return (this.open = this.create(panel, target));
  }
}
