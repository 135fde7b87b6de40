/** Shows the problems of open files as diagnostics, each with a link to its section of the manual. */
import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import type { Diagnostic } from '../../language/features/diagnostics';
import type { Snapshot } from '../documents/analyser';
import { allTabs, isPuzzleDocument, LANGUAGE, textsInTab } from '../documents/documents';
import { LiveView } from '../documents/live-view';
import { inBackground } from '../failures';
import type { Services } from '../services';

const SEVERITIES = { error: vscode.DiagnosticSeverity.Error, warning: vscode.DiagnosticSeverity.Warning };

const OPEN_MANUAL = 'wsp.openManual';

/**
 * Only files with a tab are checked, so that those which the preview or the game merely reads don't fill the Problems
 * panel.
 */
export function registerDiagnostics({ workspace, models, hiddenAnswers }: Services): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection(LANGUAGE);
  const views = new Map<vscode.TextDocument, vscode.Disposable>();

  function follow({ uri }: vscode.TextDocument): vscode.Disposable {
    let isStopped = false;
    const view = new LiveView({
      compute: ({ use, signal }) => {
        // A restarted check may take long, so the note that it had stopped is removed at once.
        if (isStopped) collection.delete(uri);
        isStopped = false;
        use(hiddenAnswers);
        return use(models.get(uri)).read(
          async (snapshot) => diagnosticsIn(snapshot, await hiddenAnswers.indexIn(snapshot)),
          signal,
        );
      },
      explain: (sentence) => {
        isStopped = true;
        return [fileNote(sentence, LANGUAGE)];
      },
      show: (diagnostics) => collection.set(uri, diagnostics),
    });
    inBackground(view.refresh());
    return vscode.Disposable.from(view, { dispose: () => collection.delete(uri) });
  }

  function followTabs(): void {
    const edited = new Set(allTabs().flatMap(editedIn).map(String));
    const wanted = vscode.workspace.textDocuments.filter(
      (open) => isPuzzleDocument(open) && edited.has(String(open.uri)),
    );
    for (const [document, view] of views)
      if (!wanted.includes(document) && views.delete(document)) view.dispose();
    for (const document of wanted) if (!views.has(document)) views.set(document, follow(document));
  }

  followTabs();
  return vscode.Disposable.from(workspace.onDidChangeTabs(followTabs), {
    dispose: () => void vscode.Disposable.from(...views.values(), collection).dispose(),
  });
}

/** The diagnostics of one version of a file. `hidden` is the index of a puzzle that is being played. */
export async function diagnosticsIn(snapshot: Snapshot, hidden?: number): Promise<vscode.Diagnostic[]> {
  const { problems, moreProblems } = await snapshot.ask.diagnose(hidden);
  const diagnostics = problems.map((problem) => toDiagnostic(snapshot, problem));
  if (moreProblems === 0) return diagnostics;
  return [...diagnostics, overflowNote(diagnostics[diagnostics.length - 1], moreProblems, 'problem')];
}

export function toDiagnostic(snapshot: Snapshot, problem: Diagnostic): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(
    snapshot.rangeOf(problem.span),
    problem.message,
    SEVERITIES[problem.severity],
  );
  diagnostic.source = LANGUAGE;
  diagnostic.code = codeLinkedTo(problem.code, 'problems', problem.code);
  diagnostic.relatedInformation = problem.related?.map(
    ({ span, message }) => new vscode.DiagnosticRelatedInformation(snapshot.locationOf(span), message),
  );
  return diagnostic;
}

/** The note that follows the last diagnostic when there are too many to show. */
export function overflowNote(last: vscode.Diagnostic, count: number, noun: string): vscode.Diagnostic {
  const message = `${counted(count, `more ${noun}`)} not shown. Fix these to see the rest.`;
  const note = new vscode.Diagnostic(last.range, message, vscode.DiagnosticSeverity.Information);
  note.source = last.source;
  return note;
}

/** A warning about a whole file, which stands in place of its problems. */
export function fileNote(message: string, source: string): vscode.Diagnostic {
  const note = new vscode.Diagnostic(
    new vscode.Range(0, 0, 0, 0),
    message,
    vscode.DiagnosticSeverity.Warning,
  );
  note.source = source;
  return note;
}

/** A diagnostic's code, as a link to a heading of a page in `docs`, which ships with the extension. */
export function codeLinkedTo(value: string, page: string, heading: string): vscode.Diagnostic['code'] {
  const query = JSON.stringify([page, heading]);
  return { value, target: vscode.Uri.from({ scheme: 'command', path: OPEN_MANUAL, query }) };
}

export function registerManual({ context }: Services): vscode.Disposable {
  return vscode.commands.registerCommand(
    OPEN_MANUAL,
    async (page: string = 'getting-started', heading: string = '') => {
      const uri = vscode.Uri.joinPath(context.extensionUri, 'docs', `${page}.md`);
      try {
        await vscode.commands.executeCommand('markdown.showPreviewToSide', uri.with({ fragment: heading }));
      } catch {
        // The built-in Markdown extension can be switched off.
        await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside });
      }
    },
  );
}

/** The file that can be edited in a tab, if any. An old revision, such as the left side of a diff, can't be. */
function editedIn(tab: vscode.Tab): vscode.Uri[] {
  return textsInTab(tab)
    .slice(-1)
    .filter(({ scheme }) => scheme !== 'git');
}
