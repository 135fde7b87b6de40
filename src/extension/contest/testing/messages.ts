/** A test's result, as the Testing view shows it. */
import * as vscode from 'vscode';
import { blamedLine, gistOfErrors, withoutControlCodes } from '../../../contest/run/program-errors';
import type { RunDiagnosis } from '../../../contest/run/test-result';
import type { PlacedMistake } from '../../../worker/contest-jobs';
import type { TestReport } from '../../../worker/test-jobs';
import { fileNameOf } from '../../documents/documents';

const MISTAKES_SHOWN = 20;
/** The diff editor gets both texts whole. */
const LONGEST_DIFFERENCE = 2_000_000;

function at(
  message: vscode.TestMessage,
  uri: vscode.Uri,
  where: vscode.Range | vscode.Position,
): vscode.TestMessage {
  message.location = new vscode.Location(uri, where);
  return message;
}

export function messageAtLine(text: string, uri: vscode.Uri, line: number): vscode.TestMessage {
  return at(new vscode.TestMessage(text), uri, new vscode.Position(line, 0));
}

export function withRemedy({ headline, remedy }: RunDiagnosis): string | undefined {
  return remedy === 'input-file'
    ? `${String(headline)} If it reads a file, name that in the setting wsp.inputFile.`
    : headline;
}

export function withGist(summary: string, errors: string): string {
  return `${summary} ${gistOfErrors(errors)}`.trim();
}

/** At the line of the source that a compiler or a stack trace names, if one does. */
export function messageWithErrors(summary: string, errors: string, source: vscode.Uri): vscode.TestMessage {
  const text = `${withGist(summary, errors)}\n\n${withoutControlCodes(errors)}`.trim();
  const line = blamedLine(errors, fileNameOf(source));
  return line === undefined ? new vscode.TestMessage(text) : messageAtLine(text, source, line);
}

function rangeOfMistake({ start, end }: PlacedMistake): vscode.Range {
  return new vscode.Range(start.line, start.column, end.line, end.column);
}

/** First what the failures share, then expected beside actual, then each mistake, at its word. */
export function messagesForMistakes(
  input: vscode.Uri,
  report: TestReport,
  headline?: string,
): vscode.TestMessage[] {
  const { summary, mistakes, difference = { expected: '', actual: '' } } = report;
  const [expected, actual] = [difference.expected, difference.actual].map((text) =>
    text.slice(0, LONGEST_DIFFERENCE),
  );
  const [first, ...rest] = mistakes.slice(0, MISTAKES_SHOWN);
  const { start, end } = rangeOfMistake(first);
  // A line shows its first message, and a diff would be shown as both texts run together.
  return [
    at(new vscode.TestMessage([headline, first.message].filter(Boolean).join(' ')), input, end),
    at(vscode.TestMessage.diff(summary, expected, actual), input, start),
    ...rest.map((mistake) => at(new vscode.TestMessage(mistake.message), input, rangeOfMistake(mistake))),
  ];
}

/** The output pane is a terminal. */
export function asTerminalText(text: string): string {
  return `${withoutControlCodes(text).trimEnd()}\n`.replaceAll('\n', '\r\n');
}
