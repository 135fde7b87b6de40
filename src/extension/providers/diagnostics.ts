import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import type { Diagnosis } from '../../language/diagnostics';
import { groupShowing, isPuzzleDocument, LANGUAGE, rangeOf } from '../documents';
import { inBackground } from '../failures';
import type { Services } from '../services';
import { codeLinkedTo } from './manual';

const SEVERITIES = { error: vscode.DiagnosticSeverity.Error, warning: vscode.DiagnosticSeverity.Warning };

export function toDiagnostic(document: vscode.TextDocument, problem: Diagnosis): vscode.Diagnostic {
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
  const message = `${counted(count, `more ${noun}`)} not shown. Mend these to see the rest.`;
  const note = new vscode.Diagnostic(last.range, message, vscode.DiagnosticSeverity.Information);
  note.source = last.source;
  return note;
}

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
    if (!isPuzzleDocument(document)) return;
    watched.add(document.uri.toString());
    inBackground(publish(document));
  }
  /** A document can outlive its last tab. */
  function refreshUnlessClosed(document: vscode.TextDocument): void {
    if (watched.has(document.uri.toString()) || groupShowing(document.uri)) refresh(document);
  }

  vscode.workspace.textDocuments.forEach(refresh);
  return vscode.Disposable.from(
    collection,
    vscode.workspace.onDidOpenTextDocument(refresh),
    // A file opened again soon after its tab was closed is still the same document, and fires no open event.
    vscode.window.onDidChangeVisibleTextEditors((editors) => {
      for (const { document } of editors) if (!collection.has(document.uri)) refresh(document);
    }),
    store.onDidChange(refreshUnlessClosed),
    hiddenAnswers.onDidChange(() => vscode.workspace.textDocuments.forEach(refreshUnlessClosed)),
    store.onDidRelease((uri) => {
      watched.delete(uri.toString());
      collection.delete(uri);
    }),
  );
}
