import * as vscode from 'vscode';
import type { WordMistake } from '../../protocol/preview';
import type { JudgeOutcome, PlacedMistake } from '../../worker/contest-jobs';
import type { CommandContext } from '../commands/command';
import { fileNameOf, reopen, sameUri } from '../documents/documents';
import { inBackground } from '../failures';
import { fileNote } from '../providers/diagnostics';
import { asWordMistake, diagnosticsOf, JUDGE_SOURCE, minimalInputAction } from './mistakes';
import type { JudgedFiles } from './pick-files';
import { exactText } from './texts';
import { VerdictStatus } from './verdict-status';

const TYPING_PAUSE_MS = 200;

/** One output whose mistakes are on show, and are kept current as either file changes. */
export class JudgedOutput {
  private mistakes: readonly PlacedMistake[] = [];
  /** Counts changes, so that a ruling on older texts is dropped. */
  private changes = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly diagnostics = vscode.languages.createDiagnosticCollection(JUDGE_SOURCE);
  private readonly status: VerdictStatus;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly context: CommandContext,
    readonly files: JudgedFiles,
  ) {
    const { input, output } = files;
    this.status = new VerdictStatus(files);
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.refreshSoon(document)),
      vscode.workspace.onDidSaveTextDocument((document) => this.refreshSoon(document)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (kind !== undefined && sameUri(textEditor.document.uri, output)) this.follow(textEditor.selection);
      }),
      vscode.languages.registerCodeActionsProvider(
        { scheme: output.scheme },
        {
          provideCodeActions: ({ uri }, { start }) =>
            sameUri(uri, output) ? this.mistakesOn(start).flatMap((at) => minimalInputAction(input, at)) : [],
        },
        { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
      ),
    );
  }

  async show(outcome: JudgeOutcome): Promise<void> {
    const { input, output } = this.files;
    const isRuled = 'verdict' in outcome;
    this.mistakes = isRuled ? outcome.mistakes : [];
    this.diagnostics.set(output, isRuled ? diagnosticsOf(outcome) : [this.suspension()]);
    this.status.show(outcome);
    await this.context.preview.showMistakes(input, this.mistakes.flatMap(asWordMistake));
  }

  /** Brings up the puzzle and the word in the preview. */
  async draw({ puzzle, word }: WordMistake): Promise<void> {
    const { preview } = this.context;
    const uri = this.files.input;
    await preview.show({ uri, index: puzzle }, { message: { type: 'cursor', target: { word } } });
    await preview.showMistakes(uri, this.mistakes.flatMap(asWordMistake));
  }

  dispose(): void {
    this.changes++;
    clearTimeout(this.timer);
    for (const part of [this.listeners, this.diagnostics, this.status]) part.dispose();
    if (this.mistakes.length > 0) inBackground(this.context.preview.showMistakes(this.files.input, []));
  }

  private mistakesOn({ line }: vscode.Position): PlacedMistake[] {
    return this.mistakes.filter(({ start, end }) => start.line <= line && line <= end.line);
  }

  /** A preview that was closed stays closed. */
  private follow({ active }: vscode.Selection): void {
    const mistake = this.mistakesOn(active).flatMap(asWordMistake).at(-1);
    if (mistake && this.context.preview.isOpen) inBackground(this.draw(mistake));
  }

  private refreshSoon({ uri }: vscode.TextDocument): void {
    if (!sameUri(uri, this.files.input) && !sameUri(uri, this.files.output)) return;
    const change = ++this.changes;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const judging = judgeFiles(this.context, this.files);
      inBackground(judging.then((outcome) => (change === this.changes ? this.show(outcome) : undefined)));
    }, TYPING_PAUSE_MS);
  }

  private suspension(): vscode.Diagnostic {
    return fileNote(`Not judged while ${fileNameOf(this.files.input)} has errors.`, JUDGE_SOURCE);
  }
}

export async function judgeFiles({ worker }: CommandContext, files: JudgedFiles): Promise<JudgeOutcome> {
  const input = (await reopen(files.input)).getText();
  return worker.run('judgeOutput', { input, output: await exactText(files.output) });
}
