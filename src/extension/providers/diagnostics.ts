import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import type { Diagnosis } from '../../language/diagnostics';
import { isPuzzleDocument, LANGUAGE, rangeOf } from '../documents';
import { inBackground } from '../failures';
import type { Services } from '../services';

const SEVERITIES = { error: vscode.DiagnosticSeverity.Error, warning: vscode.DiagnosticSeverity.Warning };

export function toDiagnostic(document: vscode.TextDocument, problem: Diagnosis): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(
    rangeOf(document, problem.span),
    problem.message,
    SEVERITIES[problem.severity],
  );
  diagnostic.source = LANGUAGE;
  diagnostic.code = problem.code;
  diagnostic.relatedInformation = problem.related?.map(({ span, message }) => ({
    location: new vscode.Location(document.uri, rangeOf(document, span)),
    message,
  }));
  return diagnostic;
}

function overflowNote(last: vscode.Diagnostic, moreProblems: number): vscode.Diagnostic {
  const message = `${counted(moreProblems, 'more problem')} not shown. Mend these to see the rest.`;
  const note = new vscode.Diagnostic(last.range, message, vscode.DiagnosticSeverity.Information);
  note.source = LANGUAGE;
  return note;
}

export function registerDiagnostics({ store }: Services): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection(LANGUAGE);

  async function publish(document: vscode.TextDocument): Promise<void> {
    const found = await store.ask(document, 'diagnose');
    if (!found || !isPuzzleDocument(document)) return;
    const diagnostics = found.problems.map((problem) => toDiagnostic(document, problem));
    if (found.moreProblems > 0)
      diagnostics.push(overflowNote(diagnostics[diagnostics.length - 1], found.moreProblems));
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
    store.onDidRelease((uri) => collection.delete(uri)),
  );
}
