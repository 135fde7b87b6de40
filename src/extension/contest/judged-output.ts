import * as vscode from 'vscode';
import type { WordMistake } from '../../protocol/preview';
import type { PlacedMistake, Ruling } from '../../worker/contest-jobs';
import type { CommandContext } from '../commands/command';
import { Disposable } from '../disposable';
import { fileNameOf, sameUri } from '../documents/documents';
import type { FileModel } from '../documents/file-model';
import { LiveView, type ViewUpdate } from '../documents/live-view';
import { inBackground } from '../failures';
import { fileNote } from '../providers/diagnostics';
import { asWordMistake, diagnosticsOf, JUDGE_SOURCE, minimalInputAction } from './mistakes';
import { readSetting } from '../settings';

const TYPING_PAUSE_MS = 200;

/** A ruling, or why there is none. */
export type Standing = Ruling | { readonly whyNot: string };

/** One output whose mistakes are on show, and are kept current as either file changes. */
export class JudgedOutput extends Disposable {
  private standing?: Standing;
  private readonly view: LiveView<Standing>;
  private readonly diagnostics = vscode.languages.createDiagnosticCollection(JUDGE_SOURCE);

  /** `onJudged` hears of each new standing, which also follows a rename of either file. */
  constructor(
    private readonly context: CommandContext,
    readonly input: FileModel,
    readonly output: FileModel,
    private readonly onJudged: () => void,
  ) {
    super();
    this.view = new LiveView({
      compute: (run) => this.judge(run),
      explain: (sentence) => ({ whyNot: sentence }),
      show: (standing) => this.show(standing),
      pauseMs: TYPING_PAUSE_MS,
    });
    this.own(
      this.view,
      this.diagnostics,
      { dispose: () => context.preview.claims.set(input, []) },
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (kind !== undefined && sameUri(textEditor.document.uri, output.uri))
          this.follow(textEditor.selection);
      }),
    );
  }

  get latest(): Standing | undefined {
    return this.standing;
  }

  get mistakes(): readonly PlacedMistake[] {
    return this.standing && 'mistakes' in this.standing ? this.standing.mistakes : [];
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
    preview.claims.set(this.input, this.mistakes.flatMap(asWordMistake));
    return preview.show(models.puzzleAt({ uri: this.input.uri, index }), {
      message: { type: 'cursor', target: { word } },
    });
  }

  private async judge({ use, signal }: ViewUpdate): Promise<Standing> {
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

  private show(standing: Standing): void {
    this.standing = standing;
    this.diagnostics.clear();
    this.diagnostics.set(
      this.output.uri,
      'verdict' in standing
        ? diagnosticsOf(standing)
        : [fileNote(`Not judged: ${standing.whyNot}`, JUDGE_SOURCE)],
    );
    this.context.preview.claims.set(this.input, this.mistakes.flatMap(asWordMistake));
    this.onJudged();
  }

  private mistakesOn({ line }: vscode.Position): PlacedMistake[] {
    return this.mistakes.filter(({ start, end }) => start.line <= line && line <= end.line);
  }

  /** A preview that was closed stays closed. */
  private follow({ active }: vscode.Selection): void {
    const mistake = this.mistakesOn(active).flatMap(asWordMistake).at(-1);
    if (mistake && this.context.preview.isOpen) inBackground(this.draw(mistake));
  }
}
