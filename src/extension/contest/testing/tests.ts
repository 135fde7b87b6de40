/** Lists the inputs in the Testing view, starts runs, and sums each run up in the status bar and a notification. */
import * as vscode from 'vscode';
import { blamedLine } from '../../../contest/run/test-result';
import { counted, formatNumber } from '../../../core/wording';
import { Cancelled } from '../../../worker/client';
import type { CommandContext } from '../../command';
import { Disposable } from '../../disposable';
import { reveal } from '../../documents/documents';
import { fileNameOf, folderOf, sameUri } from '../../documents/workspace';
import { asPlainText, inBackground, showFailure, withoutIcons } from '../../failures';
import { canRunPrograms } from '../../services';
import type { Inputs } from '../data/inputs';
import { asWordMistake } from '../mistakes';
import { runTests, type EditorTest, type RunResult, type TestOutcome } from './run-tests';
import type { Solutions } from './solutions';

interface RunChoices {
  readonly index?: number;
  readonly origin?: string;
  readonly source?: vscode.Uri;
}

export const STRESS = 'wsp.stress';
export const CANCEL_RUN = 'wsp.cancelRun';

const COMPARE = 'Compare Outputs';
const SHRINK = 'Find a Small Case';

interface TestCounts {
  readonly total: number;
  /** Inputs of the data folders that were no part of the run. */
  readonly notRun: number;
}

/** Shows each input as a test. The Testing view is created only when there is one. */
export class Tests extends Disposable {
  private view?: { readonly controller: vscode.TestController; readonly profile: vscode.TestRunProfile };
  private summary?: RunSummary;
  private running?: AbortController;

  constructor(
    private readonly context: CommandContext,
    private readonly inputs: Inputs,
    private readonly solutions: Solutions,
  ) {
    super();
    this.own(
      inputs.onDidChange(() => this.list()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.list()),
      { dispose: () => this.supersedeRun() },
    );
  }

  /** Runs these inputs, or the puzzle at `index` of one. `origin` says where a new one came from. */
  async run(files: readonly vscode.Uri[], { index, origin, source }: RunChoices = {}): Promise<void> {
    const chosen = source ?? (await this.solutions.source());
    if (!chosen) return;
    for (const uri of files) if (!this.itemOf(uri)) this.inputs.addSingle(uri);
    const items = files.flatMap((uri) => this.itemOf(uri) ?? []);
    const include = index === undefined ? items : items.flatMap((item) => this.puzzleItem(item, index));
    await this.start(new vscode.TestRunRequest(include, undefined, this.view?.profile), chosen, origin);
  }

  /** Cancels the run under way, and returns the controller for the next. Runs share one build, so they can't overlap. */
  supersedeRun(): AbortController {
    this.running?.abort(new Cancelled());
    return (this.running = new AbortController());
  }

  private async start(request: vscode.TestRunRequest, source: vscode.Uri, origin?: string): Promise<void> {
    const { controller } = (this.view ??= this.createView());
    const roots = request.include ?? [...controller.items].map(([, item]) => item);
    const tests = roots.flatMap((item) => testsBelow(item, request.exclude ?? []));
    if (tests.length === 0) return;
    // The item of a single puzzle is removed, because its old result would stay on show after its whole file has been
    // run.
    for (const { item } of tests) item.children.replace([]);
    this.inputs.remember();

    const cancellation = this.supersedeRun();
    const run = controller.createTestRun(request, fileNameOf(source));
    run.token.onCancellationRequested(() => cancellation.abort(new Cancelled()));
    const { solutions, context } = this;
    const summary = (this.summary ??= this.own(new RunSummary(context)));
    const work = runTests(context, { run, tests, solutions, source, signal: cancellation.signal }).finally(
      () => run.end(),
    );
    const ran = new Set(tests.map(({ uri }) => String(uri)));
    const notRun = this.inputs.inFolders.filter((uri) => !ran.has(String(uri))).length;
    await summary.show(source, { total: tests.length, notRun }, await summary.during(source, work), origin);
  }

  private createView(): NonNullable<Tests['view']> {
    const controller = this.own(vscode.tests.createTestController('wsp', 'Word Search'));
    const run = async (request: vscode.TestRunRequest): Promise<void> => {
      const source = await this.solutions.source();
      if (source) await this.start(request, source);
    };
    const profile = controller.createRunProfile(
      'Run My Solution',
      vscode.TestRunProfileKind.Run,
      (request) => run(request).catch(showFailure),
      true,
    );
    profile.configureHandler = () => void this.solutions.choose().catch(showFailure);
    controller.refreshHandler = async () => {
      await this.inputs.search();
    };
    return { controller, profile };
  }

  private list(): void {
    const files = canRunPrograms(this.context) ? this.inputs.all : [];
    if (files.length === 0 && !this.view) return;
    void vscode.commands.executeCommand('setContext', 'wsp.hasTests', files.length > 0);
    const { controller } = (this.view ??= this.createView());
    const folders = new Map<string, { readonly item: vscode.TestItem; readonly files: vscode.TestItem[] }>();
    for (const uri of files) {
      const id = idOfFolder(uri);
      const item = controller.items.get(id) ?? controller.createTestItem(id, labelOfFolder(uri));
      const folder = folders.get(id) ?? { item, files: [] };
      folder.files.push(this.itemOf(uri) ?? controller.createTestItem(String(uri), fileNameOf(uri), uri));
      folders.set(id, folder);
    }
    for (const folder of folders.values()) folder.item.children.replace(folder.files);
    controller.items.replace([...folders.values()].map(({ item }) => item));
  }

  private itemOf(uri: vscode.Uri): vscode.TestItem | undefined {
    return this.view?.controller.items.get(idOfFolder(uri))?.children.get(String(uri));
  }

  /** A file may have 40,000 puzzles, so only the one that is run gets an item. */
  private puzzleItem(file: vscode.TestItem, index: number): vscode.TestItem[] {
    const item = this.view?.controller.createTestItem(
      String(index),
      `${file.label}, puzzle ${index + 1}`,
      file.uri,
    );
    file.children.replace(item ? [item] : []);
    return item ? [item] : [];
  }
}

function idOfFolder(input: vscode.Uri): string {
  return input.scheme === 'untitled' ? input.scheme : String(folderOf(input));
}

function labelOfFolder(input: vscode.Uri): string {
  if (input.scheme === 'untitled') return 'Unsaved';
  const path = vscode.workspace.asRelativePath(input);
  const isInside = vscode.workspace.getWorkspaceFolder(input) && path.includes('/');
  return isInside ? path.slice(0, path.lastIndexOf('/')) : fileNameOf(folderOf(input));
}

/** The tests that an item stands for. A folder's item has no URI, and a puzzle's item has its index as its id. */
function testsBelow(item: vscode.TestItem, excluded: readonly vscode.TestItem[]): EditorTest[] {
  if (excluded.includes(item)) return [];
  if (!item.uri) return [...item.children].flatMap(([, child]) => testsBelow(child, excluded));
  return [{ item, uri: item.uri, index: item.parent?.uri ? Number(item.id) : undefined }];
}

/** Says how a run went, and shows its first failure: in the preview, or at the line of the source that an error names. */
class RunSummary extends Disposable {
  private readonly status = vscode.window.createStatusBarItem('wsp.tests', vscode.StatusBarAlignment.Left);
  /** How many of our notifications of a failure are still on screen, or in the list behind the bell. */
  private openNotifications = 0;
  private latestRun?: Promise<unknown>;
  private drawn: readonly vscode.Uri[] = [];

  constructor(private readonly context: CommandContext) {
    super();
    this.own(
      this.status,
      // Wrong answers refer to words by their index in the list, so an edit makes them invalid.
      context.workspace.onDidChangeFile(
        ({ kind, uri }) => kind === 'edited' && this.forget((drawn) => sameUri(drawn, uri)),
      ),
    );
    this.status.name = 'Word Search Tests';
  }

  /** Replaces the last score in the status bar with a spinner until `work` ends. A click on it cancels the run. */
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

  /** Shows the result. `origin` describes a case that the stress test has just found, which needs no shrinking. */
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
    const wrongAnswers = failed.map(({ uri, report }) => ({
      uri,
      mistakes: report.mistakes.flatMap(asWordMistake),
    }));
    for (const { uri, mistakes } of wrongAnswers) preview.wrongAnswers.set(models.get(uri), mistakes);
    this.drawn = wrongAnswers.map(({ uri }) => uri);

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
    for (const uri of this.drawn.filter(isOver)) preview.wrongAnswers.set(models.get(uri), []);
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

/** Opens the Testing view's diff of the outputs, at the first wrong word. */
async function compareOutputs({ uri, report }: TestOutcome): Promise<void> {
  const [{ start }] = report.mistakes;
  await reveal(new vscode.Location(uri, new vscode.Position(start.line, start.column)), {
    viewColumn: vscode.ViewColumn.One,
  });
  await vscode.commands.executeCommand('testing.openOutputPeek');
}
