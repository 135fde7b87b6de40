/** Turns the judge's ruling into diagnostics, quick fixes and the mistakes that the preview draws. */
import * as vscode from 'vscode';
import { shortened } from '../../core/wording';
import type { WordMistake } from '../../protocol/preview';
import type { PlacedMistake, Ruling } from '../../worker/contest-jobs';
import { codeLinkedTo, overflowNote } from '../providers/diagnostics';

export const JUDGE_SOURCE = 'wsp judge';
export const OPEN_MINIMAL_INPUT = 'wsp.openMinimalInput';

export function diagnosticsOf({ headline, mistakes, moreMistakes }: Ruling): vscode.Diagnostic[] {
  const diagnostics = [...(headline ? [headlineNote(headline)] : []), ...mistakes.map(toDiagnostic)];
  if (moreMistakes === 0) return diagnostics;
  return [...diagnostics, overflowNote(diagnostics[diagnostics.length - 1], moreMistakes, 'mistake')];
}

/** Returns one item for a wrong or missing answer, and none for any other mistake, for use with `flatMap`. */
export function asWordMistake({ puzzle, wordIndex, kind, message, claimed }: PlacedMistake): WordMistake[] {
  if (puzzle === null || wordIndex === undefined || kind === 'format') return [];
  return [{ puzzle: puzzle - 1, word: wordIndex, message, claimed }];
}

export function minimalInputAction(input: vscode.Uri, mistake: PlacedMistake): vscode.CodeAction[] {
  const { puzzle, word } = mistake;
  if (puzzle === null || word === null || asWordMistake(mistake).length === 0) return [];
  const title = `Open a minimal input: puzzle ${puzzle} with only ${shortened(word)}`;
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.diagnostics = [toDiagnostic(mistake)];
  action.command = {
    title,
    command: OPEN_MINIMAL_INPUT,
    arguments: [{ uri: input, index: puzzle - 1 }, word],
  };
  return [action];
}

function toDiagnostic({ start, end, kind, message }: PlacedMistake): vscode.Diagnostic {
  const { Error, Warning } = vscode.DiagnosticSeverity;
  const range = new vscode.Range(start.line, start.column, end.line, end.column);
  const diagnostic = new vscode.Diagnostic(range, message, kind === 'format' ? Warning : Error);
  diagnostic.source = JUDGE_SOURCE;
  diagnostic.code = codeLinkedTo(kind, 'solutions', 'kinds-of-mistake');
  return diagnostic;
}

/** Puts the headline at the very start of the file, so that the Problems panel lists it first. */
function headlineNote(headline: string): vscode.Diagnostic {
  const note = new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), headline);
  note.source = JUDGE_SOURCE;
  note.code = codeLinkedTo('pattern', 'solutions', 'the-failure-pattern');
  return note;
}
