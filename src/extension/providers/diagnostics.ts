import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import type { Diagnostic } from '../../language/features/diagnostics';
import { isPuzzleDocument, LANGUAGE, rangeOf, textsInTabs } from '../documents/documents';
import { inBackground } from '../failures';
import type { Services } from '../services';
import { codeLinkedTo } from './manual';

const SEVERITIES = { error: vscode.DiagnosticSeverity.Error, warning: vscode.DiagnosticSeverity.Warning };

export function toDiagnostic(document: vscode.TextDocument, problem: Diagnostic): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(
    rangeOf(document, problem.span),
    problem.message,
    SEVERITIES[problem.severity],
  );
  diagnostic.source = LANGUAGE;
  diagnostic.code = codeLinkedTo(problem.code, 'problems', problem.code);
  diagnostic.relatedInformation = problem.related?.map(
    ({ span, message }) =>
      new vscode.DiagnosticRelatedInformation(
        new vscode.Location(document.uri, rangeOf(document, span)),
        message,
      ),
  );
  return diagnostic;
}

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

/** Only files with a tab are checked, so that those which a panel passes through don't fill the Problems panel. */
export function registerDiagnostics({ store, hiddenAnswers }: Services): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection(LANGUAGE);
  const watched = new Set<string>();

  async function publish(document: vscode.TextDocument): Promise<void> {
    const found = await store.ask(document, 'diagnose', hiddenAnswers.indexIn(document.uri));
    // Closing without saving reverts the text and closes the tab, both before that answer arrives.
    if (!found || !isPuzzleDocument(document) || !watched.has(document.uri.toString())) return;
    const diagnostics = found.problems.map((problem) => toDiagnostic(document, problem));
    if (found.moreProblems > 0)
      diagnostics.push(overflowNote(diagnostics[diagnostics.length - 1], found.moreProblems, 'problem'));
    collection.set(document.uri, diagnostics);
  }
  function refresh(document: vscode.TextDocument): void {
    if (!watched.has(document.uri.toString())) return;
    const reason = store.whyUnchecked(document);
    if (reason) collection.set(document.uri, [fileNote(reason, LANGUAGE)]);
    else inBackground(publish(document));
  }
  function forget(uri: vscode.Uri): void {
    if (watched.delete(uri.toString())) collection.delete(uri);
  }
  function followTabs(): void {
    const inTabs = textsInTabs();
    for (const document of vscode.workspace.textDocuments.filter(isPuzzleDocument)) {
      const key = document.uri.toString();
      if (!inTabs.has(key)) forget(document.uri);
      else if (!watched.has(key)) {
        watched.add(key);
        refresh(document);
      }
    }
  }

  followTabs();
  return vscode.Disposable.from(
    collection,
    // A document and its tab come in either order, and a tab can come and go with its whole group.
    vscode.workspace.onDidOpenTextDocument(followTabs),
    vscode.window.tabGroups.onDidChangeTabs(followTabs),
    vscode.window.tabGroups.onDidChangeTabGroups(followTabs),
    store.onDidChange(refresh),
    store.onDidResume(({ uri }) => collection.delete(uri)),
    hiddenAnswers.onDidChange(() => vscode.workspace.textDocuments.forEach(refresh)),
    store.onDidRelease(forget),
  );
}
