import * as vscode from 'vscode';
import { UserError } from '../../../core/user-error';
import type { Span } from '../../../format/text/span';
import type { NavigationStep } from '../../../protocol/navigation';
import type { FromPreview, PreviewContent, ReportAction, ToPreview } from '../../../protocol/preview';
import { Cancelled } from '../../../worker/client';
import { CheckStopped } from '../../documents/analyser';
import { editorsOf, fileNameOf, openDocument, reveal, sameUri } from '../../documents/documents';
import { addToList } from '../../documents/edits';
import type { ViewUpdate } from '../../documents/live-view';
import type { Snapshot } from '../../documents/snapshot';
import type { Reports } from '../../files/reports';
import type { Services } from '../../services';
import { loadPage } from '../page';
import { PuzzlePanel, type Shown, type PanelContext } from '../puzzle-panel';
import type { Claims } from './claims';
import { DictionarySearch } from './dictionary-search';

/** One open preview, and its talk with the page. */
export class PreviewPanel extends PuzzlePanel<ToPreview, FromPreview> {
  private readonly search: DictionarySearch;
  /** Where a move put the text cursor. Following it there could undo a later move. */
  private broughtTo?: vscode.Selection;
  private following?: AbortController;
  private lastEdit: Promise<unknown> = Promise.resolve();

  constructor(
    services: Services,
    panel: vscode.WebviewPanel,
    shown: Shown,
    private readonly reports: Reports,
    private readonly claims: Claims,
  ) {
    super(services, panel, shown);
    this.search = this.own(new DictionarySearch(services, () => this.post({ type: 'dictionaryChanged' })));
    loadPage(panel, services.context.extensionUri, 'preview', 'Word search preview');
  }

  async followCursor(editor: vscode.TextEditor): Promise<void> {
    const { models } = this.services;
    const { document, selection } = editor;
    // A long file's answer may come after the cursor has gone to another file.
    this.following?.abort(new Cancelled());
    const { signal } = (this.following = new AbortController());
    if (this.broughtTo?.isEqual(selection) && sameUri(document.uri, this.puzzle.uri)) return;
    this.broughtTo = undefined;
    const isSameFile = sameUri(document.uri, this.puzzle.uri);
    const found = await models
      .of(document)
      .read(
        async (snapshot) => ({
          location: await snapshot.ask.locate(document.offsetAt(editor.selection.active)),
          shownIndex: isSameFile ? await this.puzzle.indexIn(snapshot) : undefined,
        }),
        signal,
      )
      // The page already says why a file can't be checked.
      .catch(() => undefined);
    if (!found || signal.aborted || !editor.selection.isEqual(selection)) return;
    const { puzzle: index, word, cell } = found.location;
    const cursor: ToPreview = { type: 'cursor', target: { word, cell } };
    if (index === found.shownIndex) this.post(cursor);
    else
      await this.show(
        {
          puzzle: models.puzzleAt({ uri: document.uri, index }),
          isInLibrary: isSameFile && this.isInLibrary,
        },
        cursor,
      );
  }

  /** If the puzzle's text is on screen, it goes along to the next one. */
  protected override async move(move: NavigationStep): Promise<void> {
    const viewColumn = editorsOf(this.puzzle.uri).at(0)?.viewColumn;
    await super.move(move);
    if (viewColumn === undefined) return;
    const { puzzle } = this;
    const location = await puzzle.read(async (snapshot, index) => {
      const span = await snapshot.ask.spanOfLocation({ puzzle: index });
      return span && snapshot.locationOf(span);
    });
    if (!location || puzzle !== this.puzzle) return;
    const selection = (this.broughtTo = new vscode.Selection(location.range.start, location.range.start));
    const editor = await vscode.window.showTextDocument(await openDocument(location.uri), {
      viewColumn,
      selection,
      preserveFocus: true,
    });
    editor.revealRange(selection, vscode.TextEditorRevealType.AtTop);
  }

  protected async describe(snapshot: Snapshot, context: PanelContext, { use }: ViewUpdate): Promise<ToPreview> {
    const { index } = context.origin;
    const isBeingPlayed = (await use(this.services.hiddenAnswers).indexIn(snapshot)) === index;
    const mistakes = use(this.claims)
      .about(snapshot.uri)
      .filter(({ puzzle }) => puzzle === index);
    return this.content({
      ...context,
      view: await snapshot.ask.viewPuzzle(index),
      mistakes,
      isBeingPlayed,
    });
  }

  protected explain(sentence: string, context: PanelContext, error: unknown): ToPreview {
    const view = { index: context.origin.index, total: 0 };
    const why = error instanceof CheckStopped ? { whyUnchecked: sentence } : { whyMissing: sentence };
    return this.content({ ...context, ...why, view, mistakes: [], isBeingPlayed: false });
  }

  protected async receive(message: Exclude<FromPreview, { type: 'ready' | 'move' }>): Promise<void> {
    const { puzzle } = this;
    switch (message.type) {
      case 'reveal':
        return this.reveal(
          (snapshot, index) => snapshot.ask.spanOfLocation({ puzzle: index, ...message.target }),
          true,
        );
      case 'revealGridError':
        return this.reveal(async (snapshot, index) => (await snapshot.ask.gridErrorOf(index))?.span, false);
      case 'checkAgain':
        puzzle.file.renew();
        this.post({ type: 'checking' });
        return;
      case 'export':
        return vscode.commands.executeCommand('wsp.export', puzzle);
      case 'findWords':
        this.post({ type: 'found', id: message.id, outcome: await this.search.find(puzzle, message.bounds) });
        return;
      case 'saveFound':
        return this.search.save(puzzle, message.bounds, message.words);
      case 'addWords':
        return this.inTurn(() => addToList(puzzle, message.words));
      case 'history':
        return this.inTurn(() => this.runInText(message.command));
      case 'report':
        return this.handleReport(message.action);
    }
  }

  private content(content: Omit<PreviewContent, 'fileName'>): ToPreview {
    const fileName = fileNameOf(this.puzzle.uri);
    this.panel.title = `Preview ${fileName}`;
    return { type: 'content', content: { ...content, fileName } };
  }

  /** Text opens beside the panel, never over it. */
  private get textColumn(): vscode.ViewColumn {
    return this.panel.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  }

  private async reveal(
    find: (snapshot: Snapshot, index: number) => Promise<Span | undefined>,
    preserveFocus: boolean,
  ): Promise<void> {
    const location = await this.puzzle.read(async (snapshot, index) => {
      const span = await find(snapshot, index);
      return span && snapshot.locationOf(span);
    });
    if (location) await reveal(location, { preserveFocus, viewColumn: this.textColumn });
  }

  /** Edits wait for each other. VS Code would refuse the second of two that were made for the same text. */
  private inTurn(edit: () => Promise<void>): Promise<void> {
    const done = this.lastEdit.then(edit);
    this.lastEdit = done.catch(() => undefined);
    return done;
  }

  /** Undo and Redo act on the editor that has the focus, so the text borrows it for a moment. */
  private async runInText(command: 'undo' | 'redo'): Promise<void> {
    const { uri } = this.puzzle;
    const viewColumn = editorsOf(uri).at(0)?.viewColumn ?? this.textColumn;
    await vscode.window.showTextDocument(await openDocument(uri), { viewColumn });
    await vscode.commands.executeCommand(command);
    this.panel.reveal();
  }

  private async handleReport(action: ReportAction): Promise<void> {
    const { puzzle, reports } = this;
    if ((await puzzle.ask.answersOf()) === '')
      throw new UserError('This puzzle has no report until its grid is fixed.');
    return action === 'open' ? reports.open(puzzle, this.textColumn) : reports[action](puzzle);
  }
}
