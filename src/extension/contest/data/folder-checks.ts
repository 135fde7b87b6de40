/** The problems of a data folder: those of its closed inputs, and stale answers. Check Inputs reports on them. */
import * as vscode from 'vscode';
import { wordsRequiredTest } from '../../../contest/data-folder';
import { Limiter } from '../../../core/limiter';
import { counted, listedUpTo } from '../../../core/wording';
import type { Command } from '../../command';
import { Disposable } from '../../disposable';
import { isPuzzleDocument, LANGUAGE, textsInTabs } from '../../documents/documents';
import { MissingFile, sameUri } from '../../documents/workspace';
import { asPlainText, explainFailure, inBackground } from '../../failures';
import { diagnosticsIn, fileNote, toDiagnostic } from '../../providers/diagnostics';
import type { Services } from '../../services';
import { answerDiagnostics, answerFilesOf, answerUriOf, namesOf, shortPathOf } from './answers';
import { recogniseInWorker } from './editor-files';
import { selectionOf, type Inputs, type InputSelection } from './inputs';

const DEBOUNCE_MS = 400;
const SKIPPED_SHOWN = 3;

interface CheckedInput {
  readonly uri: vscode.Uri;
  /**
   * An open file's ordinary problems come from `providers/diagnostics.ts`, so only those that it has as a test input
   * are shown from here.
   */
  readonly isOpen: boolean;
  readonly isInput: boolean;
}

/** What came of checking one input. */
interface InputResult {
  readonly uri: vscode.Uri;
  /** How many problems the input and its answer file have together. */
  readonly problems: number;
  readonly lacksAnswerFile: boolean;
}

/**
 * Checks inputs in the background, one file at a time, and keeps only the diagnostics. So a large folder neither fills
 * memory nor blocks the editor.
 */
export class FolderChecks extends Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection(`${LANGUAGE} data`);
  private checked = new Map<string, CheckedInput>();
  private readonly waiting = new Set<string>();
  private readonly batches = new Limiter();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly services: Services,
    private readonly inputs: Inputs,
  ) {
    super();
    const follow = (): void => this.updateCheckedInputs();
    this.own(
      this.problems,
      inputs.onDidChange(follow),
      services.workspace.onDidChangeTabs(follow),
      services.models.onDidChange((changed) =>
        this.recheck(({ uri }) => sameUri(uri, changed) || sameUri(answerUriOf(uri), changed)),
      ),
      services.workspace.onDidChangeSettings(() => this.recheck(() => true)),
    );
    follow();
  }

  readonly checkInputs: Command = async (_, argument, more) => {
    const progress = { location: vscode.ProgressLocation.Window, title: 'Checking the inputs' };
    const [selection, results] = await vscode.window.withProgress(progress, async () => {
      const chosen = await this.inputs.select(selectionOf(argument, more));
      for (const uri of chosen.inputs) {
        if (!this.inputs.isInFolder(uri)) this.inputs.addSingle(uri);
        this.services.models.get(uri).renew();
      }
      return [chosen, await this.queueChecks(chosen.inputs.map(String))] as const;
    });
    const summary = summarise(selection, results);
    const hasProblems = results.some(({ problems }) => problems > 0);
    void vscode.window[hasProblems ? 'showWarningMessage' : 'showInformationMessage'](asPlainText(summary));
    if (hasProblems) await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  };

  override dispose(): void {
    clearTimeout(this.timer);
    this.checked.clear();
    super.dispose();
  }

  private updateCheckedInputs(): void {
    const inTabs = textsInTabs();
    const open = vscode.workspace.textDocuments
      .filter((document) => isPuzzleDocument(document) && inTabs.has(String(document.uri)))
      .map(({ uri }) => uri);
    const [openKeys, inputKeys] = [open, this.inputs.all].map((uris) => new Set(uris.map(String)));
    const before = this.checked;
    this.checked = new Map(
      [...this.inputs.all, ...open.filter(canHaveAnswerFile)].map((uri) => {
        const key = String(uri);
        return [key, { uri, isOpen: openKeys.has(key), isInput: inputKeys.has(key) }];
      }),
    );
    for (const [key, input] of before) {
      if (!this.isCurrent(input)) this.problems.delete(input.uri);
      if (!this.checked.has(key)) this.problems.delete(answerUriOf(input.uri));
    }
    this.recheck((input) => !isSameInput(input, before.get(String(input.uri))));
  }

  private isCurrent(input: CheckedInput): boolean {
    return isSameInput(input, this.checked.get(String(input.uri)));
  }

  private recheck(isAffected: (input: CheckedInput) => boolean): void {
    const affected = [...this.checked].filter(([, input]) => isAffected(input));
    if (affected.length === 0) return;
    for (const [key] of affected) this.waiting.add(key);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => inBackground(this.queueChecks([...this.waiting])), DEBOUNCE_MS);
  }

  private queueChecks(keys: readonly string[]): Promise<InputResult[]> {
    for (const key of keys) this.waiting.delete(key);
    return this.batches.run(async () => {
      const requiresWords = wordsRequiredTest(this.inputs.files, recogniseInWorker(this.services));
      const results: InputResult[] = [];
      for (const key of keys) {
        const input = this.checked.get(key);
        if (input) results.push(await this.check(input, requiresWords));
      }
      return results;
    });
  }

  private async check(
    input: CheckedInput,
    requiresWords: (input: vscode.Uri) => Promise<boolean>,
  ): Promise<InputResult> {
    const { uri, isOpen, isInput } = input;
    const { ofText, asInput, isReadable } = await this.services.models
      .get(uri)
      .read(async (snapshot) => {
        const missing = isInput ? await snapshot.ask.missingPartError() : undefined;
        const isFault = missing && (missing.part === 'grid' || (await requiresWords(uri)));
        return {
          ofText: await diagnosticsIn(snapshot),
          asInput: isFault ? [toDiagnostic(snapshot, missing.error)] : [],
          isReadable: true,
        };
      })
      .catch((error: unknown) => ({ ofText: [noteOf(error)], asInput: [], isReadable: false }));

    let ofAnswers: vscode.Diagnostic[] = [];
    let state: string | undefined;
    try {
      const status =
        isReadable && canHaveAnswerFile(uri) ? await answerFilesOf(this.services).check(uri) : undefined;
      state = status?.state;
      if (status) ofAnswers = answerDiagnostics(uri, status);
    } catch (error) {
      if (!(error instanceof MissingFile)) ofAnswers = [noteOf(error)];
    }

    if (this.isCurrent(input)) {
      this.problems.set(uri, isOpen ? asInput : [...asInput, ...ofText]);
      // If `a.in` and `a.wsp` both exist, `a.ans` belongs to `a.in`, so checking `a.wsp` must not clear its warning.
      if (state !== 'taken') this.problems.set(answerUriOf(uri), ofAnswers);
    }
    return {
      uri,
      problems: ofText.length + asInput.length + ofAnswers.length,
      lacksAnswerFile: state === 'missing' || state === 'taken',
    };
  }
}

function isSameInput(a: CheckedInput, b: CheckedInput | undefined): boolean {
  return a.isOpen === b?.isOpen && a.isInput === b.isInput;
}

function noteOf(error: unknown): vscode.Diagnostic {
  return fileNote(explainFailure(error), LANGUAGE);
}

function canHaveAnswerFile({ scheme }: vscode.Uri): boolean {
  return scheme !== 'untitled' && vscode.workspace.fs.isWritableFileSystem(scheme) === true;
}

/** For example: `Checked 7 inputs: 2 problems, with secret/3.in. There is no answer file for secret/4.in.` */
function summarise({ skipped }: InputSelection, results: readonly InputResult[]): string {
  const problems = results.reduce((sum, result) => sum + result.problems, 0);
  const faulty = results.filter((result) => result.problems > 0).map(({ uri }) => uri);
  const unanswered = results.filter(({ lacksAnswerFile }) => lacksAnswerFile).map(({ uri }) => uri);
  const found = problems > 0 ? `${counted(problems, 'problem')}, with ${namesOf(faulty)}` : 'no problems';
  return [
    `Checked ${counted(results.length, 'input')}: ${found}.`,
    unanswered.length > 0 && `There is no answer file for ${namesOf(unanswered)}.`,
    skipped.length > 0 &&
      `Skipped ${listedUpTo(SKIPPED_SHOWN, skipped, ({ path, reason }) => `${shortPathOf(path)} (${reason})`)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
