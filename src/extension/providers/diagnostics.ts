import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import type { Diagnosis } from '../../language/diagnostics';
import { isPuzzleDocument, LANGUAGE, rangeOf } from '../documents';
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
  diagnostic.relatedInformation = problem.related?.map(({ span, message }) => ({
    location: new vscode.Location(document.uri, rangeOf(document, span)),
    message,
  }));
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

  async function publish(document: vscode.TextDocument): Promise<void> {
    const found = await store.ask(document, 'diagnose', hiddenAnswers.indexIn(document.uri));
    if (!found || !isPuzzleDocument(document)) return;
    const diagnostics = found.problems.map((problem) => toDiagnostic(document, problem));
    if (found.moreProblems > 0)
      diagnostics.push(overflowNote(diagnostics[diagnostics.length - 1], found.moreProblems, 'problem'));
    collection.set(document.uri, diagnostics);
  }
  function refresh(document: vscode.TextDocument): void {
    if (isPuzzleDocument(document)) inBackground(publish(document));
  }

  vscode.workspace.textDocuments.forEach(refresh);
  return vscode.Disposable.from(
    collection,
    vscode.workspace.onDidOpenTextDocument(refresh),
    // A file opened again soon after its tab was closed is still the same document, and fires no open event.
    vscode.window.onDidChangeVisibleTextEditors((editors) => {
      for (const { document } of editors) if (!collection.has(document.uri)) refresh(document);
    }),
    store.onDidChange(refresh),
    hiddenAnswers.onDidChange(() => {
      for (const document of vscode.workspace.textDocuments)
        if (collection.has(document.uri)) refresh(document);
    }),
    store.onDidRelease((uri) => collection.delete(uri)),
  );
}
