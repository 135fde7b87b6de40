import * as vscode from 'vscode';
import { Cancelled } from '../../../worker/client';
import type { CommandContext } from '../../commands/command';
import { Disposable } from '../../disposable';
import { fileNameOf } from '../../documents/documents';
import { folderOf } from '../../documents/workspace';
import { showFailure } from '../../failures';
import { canRunPrograms } from '../../services';
import type { Inputs } from '../data/inputs';
import { RunSummary } from './run-summary';
import { runTests, type EditorTest } from './run-tests';
import type { Solutions } from './solutions';

/** Each input as a test in the Testing view, which appears with the first of them. */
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
      { dispose: () => this.takeTurn() },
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

  /** Ends the run under way, and gives the controller of the next. They share one build. */
  takeTurn(): AbortController {
    this.running?.abort(new Cancelled());
    return (this.running = new AbortController());
  }

  private async start(request: vscode.TestRunRequest, source: vscode.Uri, origin?: string): Promise<void> {
    const { controller } = (this.view ??= this.createView());
    const roots = request.include ?? [...controller.items].map(([, item]) => item);
    const tests = roots.flatMap((item) => testsBelow(item, request.exclude ?? []));
    if (tests.length === 0) return;
    // A puzzle's own result would outlive the run of its whole file.
    for (const { item } of tests) item.children.replace([]);
    this.inputs.remember();

    const turn = this.takeTurn();
    const run = controller.createTestRun(request, fileNameOf(source));
    run.token.onCancellationRequested(() => turn.abort(new Cancelled()));
    const { solutions, context } = this;
    const summary = (this.summary ??= this.own(new RunSummary(context)));
    const work = runTests(context, { run, tests, solutions, source, signal: turn.signal }).finally(() =>
      run.end(),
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

interface RunChoices {
  readonly index?: number;
  readonly origin?: string;
  readonly source?: vscode.Uri;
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

/** A folder's item has no address, and a puzzle's has its index for an id. */
function testsBelow(item: vscode.TestItem, excluded: readonly vscode.TestItem[]): EditorTest[] {
  if (excluded.includes(item)) return [];
  if (!item.uri) return [...item.children].flatMap(([, child]) => testsBelow(child, excluded));
  return [{ item, uri: item.uri, index: item.parent?.uri ? Number(item.id) : undefined }];
}
