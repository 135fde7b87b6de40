import * as vscode from 'vscode';
import { isPuzzleDocument, LANGUAGE, MissingFile, sameUri, textsInTabs } from '../../documents/documents';
import type { FileModels } from '../../documents/file-models';
import { explainFailure, inBackground } from '../../failures';
import { diagnosticsIn, fileNote } from '../../providers/diagnostics';
import { answerFileOf, staleAnswerOf } from './answers';
import type { Inputs } from './inputs';

const PAUSE_MS = 400;

interface Subject {
  readonly uri: vscode.Uri;
  /** Its own problems are then the editor's to show. */
  readonly isOpen: boolean;
}

/**
 * The problems of closed inputs, and stale answers. It works through one file at a time and keeps only the
 * results, so that a large folder costs neither memory nor a pause.
 */
export class FolderChecks {
  private readonly problems = vscode.languages.createDiagnosticCollection(`${LANGUAGE} data`);
  private subjects = new Map<string, Subject>();
  private readonly waiting = new Set<string>();
  private working: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly models: FileModels,
    private readonly inputs: Inputs,
  ) {
    const follow = (): void => this.followSubjects();
    this.listeners = vscode.Disposable.from(
      this.problems,
      inputs.onDidChange(follow),
      vscode.workspace.onDidOpenTextDocument(follow),
      vscode.window.tabGroups.onDidChangeTabs(follow),
      vscode.window.tabGroups.onDidChangeTabGroups(follow),
      models.onDidChange((changed) =>
        this.recheck(({ uri }) => sameUri(uri, changed) || sameUri(answerFileOf(uri), changed)),
      ),
      vscode.workspace.onDidChangeConfiguration((event) =>
        this.recheck(() => event.affectsConfiguration('wsp')),
      ),
    );
    follow();
  }

  /** Checks these afresh, and resolves once their problems are shown. */
  checkNow(files: readonly vscode.Uri[]): Promise<void> {
    for (const uri of files) this.waiting.add(String(uri));
    return this.work();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subjects.clear();
    this.listeners.dispose();
  }

  private followSubjects(): void {
    const inTabs = textsInTabs();
    const open = vscode.workspace.textDocuments.filter(
      (document) =>
        isPuzzleDocument(document) && inTabs.has(String(document.uri)) && hasNeighbours(document.uri),
    );
    const before = this.subjects;
    const subjects = [
      ...this.inputs.inFolders.map((uri) => ({ uri, isOpen: false })),
      ...open.map(({ uri }) => ({ uri, isOpen: true })),
    ];
    this.subjects = new Map(subjects.map((subject) => [String(subject.uri), subject]));
    for (const [key, { uri }] of before) {
      const now = this.subjects.get(key);
      if (now?.isOpen !== false) this.problems.delete(uri);
      if (!now) this.problems.delete(answerFileOf(uri));
    }
    this.recheck(({ uri, isOpen }) => before.get(String(uri))?.isOpen !== isOpen);
  }

  private recheck(isAffected: (subject: Subject) => boolean): void {
    const affected = [...this.subjects].filter(([, subject]) => isAffected(subject));
    if (affected.length === 0) return;
    for (const [key] of affected) this.waiting.add(key);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => inBackground(this.work()), PAUSE_MS);
  }

  private work(): Promise<void> {
    return (this.working = this.working.then(async () => {
      for (const key of [...this.waiting]) {
        const subject = this.subjects.get(key);
        this.waiting.delete(key);
        if (subject) await this.check(subject);
      }
    }));
  }

  private async check({ uri, isOpen }: Subject): Promise<void> {
    const explain = (error: unknown): vscode.Diagnostic[] =>
      error instanceof MissingFile ? [] : [fileNote(explainFailure(error), LANGUAGE)];
    const [own, stale] = await Promise.all([
      isOpen
        ? []
        : this.models
            .get(uri)
            .read((snapshot) => diagnosticsIn(snapshot))
            .catch(explain),
      // Whatever keeps the input from being read is said there.
      staleAnswerOf(this.models, uri).catch(() => []),
    ]);
    if (this.subjects.get(String(uri))?.isOpen !== isOpen) return;
    this.problems.set(uri, own);
    this.problems.set(answerFileOf(uri), stale);
  }
}

function hasNeighbours({ scheme }: vscode.Uri): boolean {
  return scheme !== 'untitled' && vscode.workspace.fs.isWritableFileSystem(scheme) === true;
}
