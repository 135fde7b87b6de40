/** The extension's side of the preview: opens its panel, follows the cursor, and handles the page's messages. */
import * as vscode from 'vscode';
import { Limiter } from '../../core/limiter';
import { UserError } from '../../core/user-error';
import type { Span } from '../../format/text/span';
import type { NavigationStep } from '../../protocol/navigation';
import type {
  FromPreview,
  PreviewContent,
  ReportAction,
  ToPreview,
  WordMistake,
} from '../../protocol/preview';
import { Cancelled } from '../../worker/client';
import { Disposable, Emitter } from '../disposable';
import { CheckStopped, type Snapshot } from '../documents/analyser';
import { editorsOf, isPuzzleDocument, openDocument, reveal } from '../documents/documents';
import { addToList } from '../documents/edits';
import type { FileModel } from '../documents/file-model';
import type { ViewUpdate } from '../documents/live-view';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { fileNameOf, sameUri } from '../documents/workspace';
import { inBackground } from '../failures';
import type { Reports } from '../files/reports';
import type { Services } from '../services';
import { DictionarySearch } from './dictionary-search';
import { loadPage, PanelSlot, PuzzlePanel, type PanelContext, type PanelTarget } from './puzzle-panel';

interface ShowOptions {
  readonly isInLibrary?: boolean;
  readonly message?: ToPreview;
  /** The column of the editor that the preview must not cover. By default it is the active editor's. */
  readonly textColumn?: vscode.ViewColumn;
}

/** The window's one preview, which follows the cursor. */
export class Preview extends Disposable {
  readonly wrongAnswers = new WrongAnswers();
  private readonly slot: PanelSlot<PreviewPanel>;

  constructor(services: Services, reports: Reports) {
    super();
    this.slot = new PanelSlot(
      services,
      'wsp.preview',
      (panel, target) => new PreviewPanel(services, panel, target, reports, this.wrongAnswers),
    );
    this.own(
      this.slot,
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // Without a kind the editor moved the cursor itself, as when it restores a file after a reload.
        if (kind !== undefined) this.follow(textEditor);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        const { current } = this.slot;
        if (editor && current && !sameUri(editor.document.uri, current.puzzle.uri)) this.follow(editor);
      }),
    );
  }

  get puzzleIfFocused(): PuzzleRef | undefined {
    return this.slot.puzzleIfFocused;
  }

  get isOpen(): boolean {
    return this.slot.current !== undefined;
  }

  async show(puzzle: PuzzleRef, { isInLibrary, message, textColumn }: ShowOptions = {}): Promise<void> {
    const target = { puzzle, isInLibrary };
    const beside = {
      viewColumn: columnAfter(textColumn),
      preserveFocus: true,
    };
    const panel = this.slot.current?.panel;
    if (panel && !panel.visible) {
      const wouldCoverText = panel.viewColumn === (textColumn ?? vscode.window.activeTextEditor?.viewColumn);
      panel.reveal(wouldCoverText ? beside.viewColumn : panel.viewColumn, true);
    }
    const preview = await this.slot.ensure(target, `Preview ${fileNameOf(puzzle.uri)}`, beside);
    await preview.show(target, ...(message ? [message] : []));
  }

  private follow(editor: vscode.TextEditor): void {
    const { current } = this.slot;
    if (current && isPuzzleDocument(editor.document)) inBackground(current.followCursor(editor));
  }
}

function columnAfter(column: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const { Two, Three, Four, Five, Six, Seven, Eight, Nine, Beside } = vscode.ViewColumn;
  return [Two, Three, Four, Five, Six, Seven, Eight, Nine].find((next) => column && next > column) ?? Beside;
}

/** One open preview, and the messages to and from its page. */
class PreviewPanel extends PuzzlePanel<ToPreview, FromPreview> {
  private readonly search: DictionarySearch;
  /**
   * Where Previous or Next put the text cursor. That selection is not followed, because doing so could undo a later
   * step.
   */
  private selectionFromStep?: vscode.Selection;
  private following?: AbortController;
  /** Edits wait for each other, because VS Code refuses the second of two that were made for the same text. */
  private readonly editQueue = new Limiter();

  constructor(
    services: Services,
    panel: vscode.WebviewPanel,
    target: PanelTarget,
    private readonly reports: Reports,
    private readonly wrongAnswers: WrongAnswers,
  ) {
    super(services, panel, target);
    this.search = this.own(new DictionarySearch(services, () => this.post({ type: 'dictionaryChanged' })));
    loadPage(panel, services.context.extensionUri, 'preview', 'Word search preview');
  }

  async followCursor(editor: vscode.TextEditor): Promise<void> {
    const { models } = this.services;
    const { document, selection } = editor;
    // A long file's answer may come after the cursor has gone to another file.
    this.following?.abort(new Cancelled());
    const { signal } = (this.following = new AbortController());
    if (this.selectionFromStep?.isEqual(selection) && sameUri(document.uri, this.puzzle.uri)) return;
    this.selectionFromStep = undefined;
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

  /** If the puzzle's text is on screen, the editor moves to the new puzzle too. */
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
    const selection = (this.selectionFromStep = new vscode.Selection(
      location.range.start,
      location.range.start,
    ));
    const editor = await vscode.window.showTextDocument(await openDocument(location.uri), {
      viewColumn,
      selection,
      preserveFocus: true,
    });
    editor.revealRange(selection, vscode.TextEditorRevealType.AtTop);
  }

  protected async describe(
    snapshot: Snapshot,
    context: PanelContext,
    { use }: ViewUpdate,
  ): Promise<ToPreview> {
    const { index } = context.origin;
    const isBeingPlayed = (await use(this.services.hiddenAnswers).indexIn(snapshot)) === index;
    const mistakes = use(this.wrongAnswers)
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
        return this.editQueue.run(() => addToList(puzzle, message.words));
      case 'history':
        return this.editQueue.run(() => this.runInText(message.command));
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

  /** Undo and Redo act on the editor that has the focus, so the text gets the focus for a moment. */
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

/**
 * The wrong answers that the preview draws beside the right ones. For each input, they come from the output that was
 * judged last.
 */
class WrongAnswers {
  private readonly byInput = new Map<FileModel, readonly WordMistake[]>();
  private readonly changed = new Emitter();

  readonly onDidChange = this.changed.event;

  about(uri: vscode.Uri): readonly WordMistake[] {
    return [...this.byInput].findLast(([input]) => sameUri(input.uri, uri))?.[1] ?? [];
  }

  /** An empty list clears them. */
  set(input: FileModel, mistakes: readonly WordMistake[]): void {
    if (!this.byInput.delete(input) && mistakes.length === 0) return;
    if (mistakes.length > 0) this.byInput.set(input, mistakes);
    this.changed.fire();
  }
}
