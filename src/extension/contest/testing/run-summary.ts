import * as vscode from 'vscode';
import { counted, formatNumber } from '../../../core/wording';
import type { CommandContext } from '../../commands/command';
import { Disposable } from '../../disposable';
import { fileNameOf, reveal, sameUri } from '../../documents/documents';
import { blamedLine } from '../../../contest/run/program-errors';
import { Cancelled } from '../../../worker/client';
import { asPlainText, inBackground, withoutIcons } from '../../failures';
import { asWordMistake } from '../mistakes';
import type { TestOutcome, RunResult } from './run-tests';

export const STRESS = 'wsp.stress';
export const CANCEL_RUN = 'wsp.cancelRun';

const COMPARE = 'Compare Outputs';
const SHRINK = 'Find a Small Case';

interface TestCounts {
  readonly total: number;
  /** Inputs of the data folders that were no part of the run. */
  readonly notRun: number;
}

/** Says how a run went, and leads to its first failure: in the preview, or in the source if that is named. */
export class RunSummary extends Disposable {
  private readonly status = vscode.window.createStatusBarItem('wsp.tests', vscode.StatusBarAlignment.Left);
  /** How many of our notifications of a failure are still on screen, or in the list behind the bell. */
  private openNotifications = 0;
  private latestRun?: Promise<unknown>;
  private drawn: readonly vscode.Uri[] = [];

  constructor(private readonly context: CommandContext) {
    super();
    this.own(
      this.status,
      // Claims go by the words' places in the list.
      context.workspace.onDidChangeFile(
        ({ kind, uri }) => kind === 'edited' && this.forget((drawn) => sameUri(drawn, uri)),
      ),
    );
    this.status.name = 'Word Search Tests';
  }

  /** Takes the place of the last score, which would be untrue from now on. A click on it cancels the run. */
  async during<T>(source: vscode.Uri, work: Promise<T>): Promise<T> {
    this.latestRun = work;
    this.showStatus('loading~spin', source, 'running, click to cancel', 'Cancel the run', CANCEL_RUN);
    try {
      return await work;
    } catch (error) {
      // A new run cancels the one before it, and already has the status bar.
      if (this.latestRun === work)
        this.showStatus('circle-slash', source, error instanceof Cancelled ? 'cancelled' : 'not run');
      throw error;
    }
  }

  /** `origin` is for a case that was just found, and is already small. */
  async show(
    source: vscode.Uri,
    { total, notRun }: TestCounts,
    result: RunResult,
    origin?: string,
  ): Promise<void> {
    const { outcomes, compilerError } = result;
    const failed = outcomes.filter(({ report }) => report.verdict !== 'accepted');
    const passed = outcomes.length - failed.length;
    // A pass on the sample alone must not look like a pass on the data.
    const rest = passed === total && notRun > 0 ? `, ${formatNumber(notRun)} not run` : '';
    const score = `${formatNumber(passed)} of ${counted(total, 'test')} passed${rest}`;
    const headline = origin ?? result.headline;
    const verdict = compilerError === undefined ? score : 'does not compile';
    this.showStatus(passed === total ? 'pass' : 'error', source, verdict, headline);
    // VS Code has no way to close just one notification.
    if (passed === total && this.openNotifications > 0)
      await vscode.commands.executeCommand('notifications.clearAll');

    await this.draw(failed);
    const line = blamedLine(
      compilerError ?? failed.find(({ report }) => report.verdict === 'crash')?.execution.errors ?? '',
      fileNameOf(source),
    );
    if (line !== undefined) await reveal(new vscode.Location(source, new vscode.Position(line, 0)));
    if (headline === undefined) return;
    this.openNotifications++;
    const answered = result.ignoredInput
      ? offerInputFile(headline)
      : offerNextStep(headline, failed, origin === undefined);
    inBackground(answered.finally(() => this.openNotifications--));
  }

  private async draw(failed: readonly TestOutcome[]): Promise<void> {
    const { preview, models } = this.context;
    this.forget(() => true);
    const claims = failed.map(({ uri, report }) => ({
      uri,
      mistakes: report.mistakes.flatMap(asWordMistake),
    }));
    for (const { uri, mistakes } of claims) preview.claims.set(models.get(uri), mistakes);
    this.drawn = claims.map(({ uri }) => uri);

    // The smallest input is the easiest to follow.
    const { uri, report } =
      smallest(failed.filter(({ report }) => report.mistakes.some((one) => asWordMistake(one).length > 0))) ??
      {};
    const first = report?.mistakes.flatMap(asWordMistake).at(0);
    if (!uri || !first) return;
    await preview.show(models.puzzleAt({ uri, index: first.puzzle }), {
      message: { type: 'cursor', target: { word: first.word } },
    });
  }

  private forget(isOver: (uri: vscode.Uri) => boolean): void {
    const { preview, models } = this.context;
    for (const uri of this.drawn.filter(isOver)) preview.claims.set(models.get(uri), []);
    this.drawn = this.drawn.filter((uri) => !isOver(uri));
  }

  private showStatus(
    icon: string,
    source: vscode.Uri,
    text: string,
    tooltip?: string,
    command = 'testing.showMostRecentOutput',
  ): void {
    this.status.text = `$(${icon}) ${withoutIcons(fileNameOf(source))}: ${text}`;
    this.status.tooltip = tooltip;
    this.status.command = command;
    this.status.show();
  }
}

export async function offerInputFile(headline: string): Promise<void> {
  if (await vscode.window.showWarningMessage(asPlainText(headline), 'Name the Files...'))
    await vscode.commands.executeCommand(
      'workbench.action.openWorkspaceSettings',
      '@id:wsp.inputFile @id:wsp.outputFile',
    );
}

async function offerNextStep(
  headline: string,
  failed: readonly TestOutcome[],
  canShrink: boolean,
): Promise<void> {
  const compared = smallest(failed.filter(({ report }) => report.difference));
  const actions = [...(canShrink && failed.length > 0 ? [SHRINK] : []), ...(compared ? [COMPARE] : [])];
  const choice = await vscode.window.showWarningMessage(asPlainText(headline), ...actions);
  if (choice === SHRINK) await vscode.commands.executeCommand(STRESS);
  if (choice === COMPARE && compared) await compareOutputs(compared);
}

function smallest(outcomes: readonly TestOutcome[]): TestOutcome | undefined {
  return outcomes.toSorted((a, b) => a.text.length - b.text.length).at(0);
}

/** The Testing view's own peek, at the first wrong word. */
async function compareOutputs({ uri, report }: TestOutcome): Promise<void> {
  const [{ start }] = report.mistakes;
  await reveal(new vscode.Location(uri, new vscode.Position(start.line, start.column)), {
    viewColumn: vscode.ViewColumn.One,
  });
  await vscode.commands.executeCommand('testing.openOutputPeek');
}
