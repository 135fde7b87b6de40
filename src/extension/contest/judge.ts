/** Judge an Output: keeps an output's mistakes and its verdict on screen as either file changes. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { WordMistake } from '../../protocol/preview';
import type { PlacedMistake, Ruling } from '../../worker/contest-jobs';
import type { Command, CommandContext } from '../command';
import { Disposable } from '../disposable';
import { columnShowing, openDocument, openNewPuzzleFile, reveal, tabsOf } from '../documents/documents';
import type { FileModel } from '../documents/file-model';
import { LiveView, type ViewUpdate } from '../documents/live-view';
import { problemIn, showProblem, type CommandArgument } from '../documents/targets';
import { fileNameOf, sameUri } from '../documents/workspace';
import { asPlainText, inBackground, withoutIcons } from '../failures';
import { fileNote } from '../providers/diagnostics';
import { readSetting } from '../settings';
import { asWordMistake, diagnosticsOf, JUDGE_SOURCE, minimalInputAction } from './mistakes';
import { pickFiles } from './pick-files';

const JUDGED = 'judged';
/**
 * A rename closes the old tab before it is reported. So an output whose tab has closed is released only after this
 * long, if it still has none.
 */
const RENAME_MS = 500;

const DEBOUNCE_MS = 200;

/** The judge's ruling, or the reason why the output can't be judged. */
type JudgeResult = Ruling | { readonly whyNot: string };

const VERDICT_ICONS = { accepted: 'pass', format: 'warning', wrong: 'error' };

/** Judges outputs, and keeps each judged until it is closed, through a reload too. */
export class Judge extends Disposable {
  private readonly judged = new Set<JudgedOutput>();
  private readonly status = new VerdictStatus(this.judged);
  private actions?: vscode.Disposable;

  constructor(private readonly context: CommandContext) {
    super();
    const { workspace, models } = context;
    this.own(
      this.status,
      workspace.onDidChangeTabs(() => this.releaseClosed()),
    );
    for (const pair of context.context.workspaceState.get<string[][]>(JUDGED, [])) {
      const [input, output] = pair.map((uri) => vscode.Uri.parse(uri));
      if (tabsOf(output).length > 0)
        inBackground(this.watch(models.get(input), models.get(output)).refresh());
    }
  }

  /** Runs the command. `argument` is the input or the output, and `more` is the other file, or the Explorer's selection. */
  async run(argument: CommandArgument, more?: unknown): Promise<void> {
    const { models } = this.context;
    const known = argument instanceof vscode.Uri ? argument : activeFile(this.context);
    const others = [more].flat().filter((uri) => uri instanceof vscode.Uri && !sameUri(uri, known));
    const files = await pickFiles(known, others.length === 1 ? (others[0] as vscode.Uri) : undefined);
    if (!files) return;
    const [input, output] = [files.input, files.output].map((uri) => models.get(uri).renew());
    const editor = await vscode.window.showTextDocument(await openDocument(output.uri), {
      viewColumn: columnShowing(output.uri),
      preview: false,
    });
    this.release((other) => sameUri(other.output.uri, output.uri));
    const judged = this.watch(input, output);
    await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Judging' }, () =>
      judged.refresh(),
    );

    const { latest, mistakes } = judged;
    if (!latest) return;
    if ('whyNot' in latest) {
      const error = await problemIn(input, 'firstError');
      if (!error) throw new UserError(`Can't judge. ${latest.whyNot}`);
      return showProblem(
        `Can't judge: ${fileNameOf(input.uri)} has errors, so it has no right output`,
        error,
      );
    }
    const drawn = mistakes.find((mistake) => asWordMistake(mistake).length > 0);
    const start = (drawn ?? mistakes.at(0))?.start;
    if (start)
      await reveal(new vscode.Location(editor.document.uri, new vscode.Position(start.line, start.column)));
    if (drawn) await judged.draw(asWordMistake(drawn)[0]);
    void vscode.window.showInformationMessage(
      asPlainText(
        [latest.headline, `${fileNameOf(output.uri)}: ${latest.summary}`].filter(Boolean).join(' '),
      ),
    );
  }

  override dispose(): void {
    this.judged.forEach((judged) => judged.dispose());
    super.dispose();
  }

  private watch(input: FileModel, output: FileModel): JudgedOutput {
    const judged = new JudgedOutput(this.context, input, output, () => this.record());
    this.judged.add(judged);
    // One provider serves all outputs, because registering or removing one cancels the editor's pending request for
    // actions.
    this.actions ??= this.own(
      vscode.languages.registerCodeActionsProvider(
        '*',
        {
          provideCodeActions: ({ uri }, { start }) =>
            [...this.judged].flatMap((each) => each.actionsAt(uri, start)),
        },
        { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
      ),
    );
    return judged;
  }

  private releaseClosed(): void {
    const isClosed = ({ output }: JudgedOutput): boolean => tabsOf(output.uri).length === 0;
    if ([...this.judged].some(isClosed)) setTimeout(() => this.release(isClosed), RENAME_MS);
  }

  private release(isOver: (judged: JudgedOutput) => boolean): void {
    for (const judged of this.judged) if (isOver(judged) && this.judged.delete(judged)) judged.dispose();
    this.record();
  }

  /** Saves the pairs of files in workspaceState for after a reload, and updates the status bar. */
  private record(): void {
    const pairs = [...this.judged].map(({ input, output }) => [String(input.uri), String(output.uri)]);
    void this.context.context.workspaceState.update(JUDGED, pairs.length > 0 ? pairs : undefined);
    this.status.update();
  }
}

export const openMinimalInput: Command = async ({ targets, rules }, argument, word) => {
  const puzzle = targets.resolve(argument);
  const text = await puzzle.ask.minimalInputOf(String(word));
  if (!text) throw new UserError(`${fileNameOf(puzzle.uri)} no longer has that puzzle.`);
  const rulesFile = await rules.fileAbove(puzzle.uri);
  await openNewPuzzleFile(
    text,
    rulesFile && { folder: vscode.Uri.joinPath(rulesFile, '..'), stem: 'minimal' },
  );
};

/** One output whose mistakes are on show, and are kept current as either file changes. */
class JudgedOutput extends Disposable {
  private result?: JudgeResult;
  private readonly view: LiveView<JudgeResult>;
  private readonly diagnostics = vscode.languages.createDiagnosticCollection(JUDGE_SOURCE);

  /** `onJudged` is called after each new result, and so also after either file is renamed. */
  constructor(
    private readonly context: CommandContext,
    readonly input: FileModel,
    readonly output: FileModel,
    private readonly onJudged: () => void,
  ) {
    super();
    this.view = new LiveView({
      compute: (update) => this.judge(update),
      explain: (sentence) => ({ whyNot: sentence }),
      show: (result) => this.show(result),
      debounceMs: DEBOUNCE_MS,
    });
    this.own(
      this.view,
      this.diagnostics,
      { dispose: () => context.preview.wrongAnswers.set(input, []) },
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (kind !== undefined && sameUri(textEditor.document.uri, output.uri))
          this.follow(textEditor.selection);
      }),
    );
  }

  get latest(): JudgeResult | undefined {
    return this.result;
  }

  get mistakes(): readonly PlacedMistake[] {
    return this.result && 'mistakes' in this.result ? this.result.mistakes : [];
  }

  actionsAt(uri: vscode.Uri, position: vscode.Position): vscode.CodeAction[] {
    if (!sameUri(uri, this.output.uri)) return [];
    return this.mistakesOn(position).flatMap((mistake) => minimalInputAction(this.input.uri, mistake));
  }

  refresh(): Promise<void> {
    return this.view.refresh();
  }

  /** Brings up the puzzle and the word in the preview. */
  draw({ puzzle: index, word }: WordMistake): Promise<void> {
    const { preview, models } = this.context;
    preview.wrongAnswers.set(this.input, this.mistakes.flatMap(asWordMistake));
    return preview.show(models.puzzleAt({ uri: this.input.uri, index }), {
      message: { type: 'cursor', target: { word } },
    });
  }

  private async judge({ use, signal }: ViewUpdate): Promise<JudgeResult> {
    const [input, output] = await Promise.all([
      use(this.input).read(({ text }) => text, signal),
      use(this.output).read((snapshot) => snapshot.exactText(), signal),
    ]);
    const outcome = await this.context.worker.run(
      'judgeOutput',
      {
        input,
        output,
        rules: await this.context.rules.above(this.input.uri),
        tokens: !readSetting('exactOutput', this.input.uri),
      },
      { unlessOutdated: signal },
    );
    return 'verdict' in outcome ? outcome : { whyNot: `${fileNameOf(this.input.uri)} has errors.` };
  }

  private show(result: JudgeResult): void {
    this.result = result;
    this.diagnostics.clear();
    this.diagnostics.set(
      this.output.uri,
      'verdict' in result ? diagnosticsOf(result) : [fileNote(`Not judged: ${result.whyNot}`, JUDGE_SOURCE)],
    );
    this.context.preview.wrongAnswers.set(this.input, this.mistakes.flatMap(asWordMistake));
    this.onJudged();
  }

  private mistakesOn({ line }: vscode.Position): PlacedMistake[] {
    return this.mistakes.filter(({ start, end }) => start.line <= line && line <= end.line);
  }

  /** Draws the mistake on the cursor's line, unless the user has closed the preview. */
  private follow({ active }: vscode.Selection): void {
    const mistake = this.mistakesOn(active).flatMap(asWordMistake).at(-1);
    if (mistake && this.context.preview.isOpen) inBackground(this.draw(mistake));
  }
}

/** The status bar item with the verdict on the output in the active editor. */
class VerdictStatus extends Disposable {
  private readonly item = vscode.window.createStatusBarItem('wsp.verdict', vscode.StatusBarAlignment.Left);

  constructor(private readonly judged: ReadonlySet<JudgedOutput>) {
    super();
    this.own(
      this.item,
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
    );
    this.item.name = 'Word Search Verdict';
    this.item.command = 'workbench.actions.view.problems';
  }

  update(): void {
    const active = vscode.window.activeTextEditor?.document.uri;
    const { input, latest } =
      [...this.judged].find(({ output }) => active && sameUri(output.uri, active)) ?? {};
    this.item.hide();
    if (!input || !latest) return;
    const [icon, text] =
      'verdict' in latest
        ? [VERDICT_ICONS[latest.verdict], latest.summary]
        : ['circle-slash', `Not judged: ${latest.whyNot}`];
    this.item.text = `$(${icon}) ${withoutIcons(text.replace(/\.$/, ''))}`;
    this.item.tooltip = `Judged against ${fileNameOf(input.uri)} until this file is closed`;
    this.item.show();
  }
}

function activeFile({ preview }: CommandContext): vscode.Uri {
  const uri = preview.puzzleIfFocused?.uri ?? vscode.window.activeTextEditor?.document.uri;
  if (!uri) throw new UserError("Open a contest input, or a program's output, first.");
  return uri;
}
