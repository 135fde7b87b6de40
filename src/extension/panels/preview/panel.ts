import * as vscode from 'vscode';
import { UserError } from '../../../core/user-error';
import type { PuzzleView } from '../../../language/views/puzzle-view';
import type {
  CursorTarget,
  FromPreview,
  ReportAction,
  ToPreview,
  WordMistake,
} from '../../../protocol/preview';
import { addToList } from '../../commands/add-words';
import { fileNameOf, reopen, revealSpan, sameUri, type PuzzleAddress } from '../../documents/documents';
import { inBackground } from '../../failures';
import type { Collection } from '../../library/source';
import { copyReport, openReport, saveReport } from '../../providers/reports';
import type { Services } from '../../services';
import { loadPage } from '../page';
import { PuzzleTracker, type IsCurrent } from '../puzzle-tracker';
import { DictionarySearch } from './dictionary-search';

/** One open preview, and its talk with the page. */
export class PreviewPanel {
  private readonly search: DictionarySearch;
  private readonly tracker: PuzzleTracker;
  private judged?: { readonly uri: vscode.Uri; readonly mistakes: readonly WordMistake[] };
  /** Messages that wait for the page to load, and to get its puzzle. */
  private waiting: ToPreview[] = [];

  constructor(
    private readonly services: Services,
    readonly panel: vscode.WebviewPanel,
    address: PuzzleAddress,
  ) {
    this.search = new DictionarySearch(services);
    this.tracker = new PuzzleTracker(services, address, (isCurrent) => this.update(isCurrent));
    this.tracker.attachTo(panel);
    const listeners = vscode.Disposable.from(
      this.search,
      services.hiddenAnswers.onDidChange(() => inBackground(this.tracker.refresh())),
      services.store.onDidResume(({ uri }) => {
        if (sameUri(uri, this.address.uri)) this.post({ type: 'checking' });
      }),
      panel.webview.onDidReceiveMessage((message: FromPreview) => inBackground(this.receive(message))),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('wsp.dictionary')) this.post({ type: 'dictionaryChanged' });
      }),
    );
    panel.onDidDispose(() => void listeners.dispose());
    loadPage(panel, services.context.extensionUri, 'preview', 'Word search preview');
  }

  get address(): PuzzleAddress {
    return this.tracker.address;
  }

  /** `then` reaches the page after the puzzle does. */
  async show(
    address: PuzzleAddress,
    collection: Collection | undefined,
    ...then: readonly ToPreview[]
  ): Promise<void> {
    this.waiting = [...then];
    await this.tracker.show(address, collection);
  }

  async showMistakes(uri: vscode.Uri, mistakes: readonly WordMistake[]): Promise<void> {
    this.judged = { uri, mistakes };
    if (sameUri(uri, this.address.uri)) await this.tracker.refresh();
  }

  async followCursor(editor: vscode.TextEditor): Promise<void> {
    const { document, selection } = editor;
    const location = await this.services.store.ask(document, 'locate', document.offsetAt(selection.active));
    if (!location || !editor.selection.isEqual(selection)) return;
    const cursor: ToPreview = { type: 'cursor', target: { word: location.word, cell: location.cell } };
    const isSameFile = sameUri(document.uri, this.address.uri);
    if (isSameFile && location.puzzle === this.address.index) {
      this.post(cursor);
      return;
    }
    await this.show(
      { uri: document.uri, index: location.puzzle },
      isSameFile ? this.tracker.collection : undefined,
      cursor,
    );
  }

  private document(): Thenable<vscode.TextDocument> {
    return reopen(this.address.uri);
  }

  private post(message: ToPreview): void {
    if (this.tracker.isReady) void this.panel.webview.postMessage(message);
  }

  private async update(isCurrent: IsCurrent): Promise<void> {
    if (!this.tracker.isReady) return;
    const whyUnchecked = this.services.store.whyUnchecked(await this.document());
    const view = whyUnchecked ? { index: this.address.index, total: 0 } : await this.view(isCurrent);
    if (!view || !isCurrent()) return;
    const { uri } = this.address;
    this.panel.title = `Preview ${fileNameOf(uri)}`;
    const { origin, place } = this.tracker;
    const isBeingPlayed = this.services.hiddenAnswers.indexIn(uri) === view.index;
    const judged = this.judged && sameUri(this.judged.uri, uri) ? this.judged.mistakes : [];
    const mistakes = judged.filter(({ puzzle }) => puzzle === view.index);
    this.post({
      type: 'content',
      content: { origin, fileName: fileNameOf(uri), place, view, mistakes, isBeingPlayed, whyUnchecked },
    });
    for (const message of this.waiting.splice(0)) this.post(message);
  }

  private async view(isCurrent: IsCurrent): Promise<PuzzleView | undefined> {
    const document = await this.tracker.followEdits(isCurrent);
    if (!document || !isCurrent()) return undefined;
    return this.services.store.askLatest(document, 'viewPuzzle', this.address.index);
  }

  private async receive(message: FromPreview): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.tracker.pageIsReady();
      case 'move': {
        const address = await this.tracker.destinationOf(message.move);
        return address && this.show(address, this.tracker.collection);
      }
      case 'reveal':
        return this.reveal(message.target);
      case 'revealGridError':
        return this.revealGridError();
      case 'checkAgain':
        this.services.store.resume(await this.document());
        return;
      case 'export':
        return vscode.commands.executeCommand('wsp.export', this.address);
      case 'findWords': {
        this.post({
          type: 'found',
          id: message.id,
          outcome: await this.search.find(this.address, message.bounds),
        });
        return;
      }
      case 'saveFound':
        return this.search.save(this.address, message.bounds, message.words);
      case 'addWords':
        return addToList(
          this.services.store,
          { document: await this.document(), index: this.address.index },
          message.words,
        );
      case 'report':
        return this.handleReport(message.action);
    }
  }

  /** Text opens beside the panel, never over it. */
  private get textColumn(): vscode.ViewColumn {
    return this.panel.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  }

  private async reveal(target: CursorTarget): Promise<void> {
    const document = await this.document();
    const span = await this.services.store.askLatest(document, 'spanOfLocation', {
      puzzle: this.address.index,
      ...target,
    });
    if (span) await revealSpan(document, span, { preserveFocus: true, viewColumn: this.textColumn });
  }

  private async revealGridError(): Promise<void> {
    const document = await this.document();
    const gridError = await this.services.store.askLatest(document, 'gridErrorOf', this.address.index);
    if (gridError) await revealSpan(document, gridError.span, { viewColumn: this.textColumn });
  }

  private async handleReport(action: ReportAction): Promise<void> {
    const report = await this.services.store.askLatest(
      await this.document(),
      'answersOf',
      this.address.index,
    );
    if (report === '') throw new UserError('This puzzle has no report until its grid is fixed.');
    if (action === 'open') return openReport(this.address, this.textColumn);
    return (action === 'copy' ? copyReport : saveReport)(this.services.store, this.address);
  }
}
