import * as vscode from 'vscode';
import type { Diagnostic } from '../../language/features/diagnostics';
import { reveal } from '../documents/documents';
import type { FileModel } from '../documents/file-model';
import type { Snapshot } from '../documents/snapshot';
import { asPlainText } from '../failures';

export const GO_TO_MISTAKE = 'Go to the Mistake';

/** A problem that keeps a command from its work, by line and column, so that it outlives its snapshot. */
export interface PlacedProblem {
  readonly location: vscode.Location;
  /** With its line number, and safe to show in a notification. */
  readonly message: string;
}

export function placeProblem(snapshot: Snapshot, problem: Diagnostic | undefined): PlacedProblem | undefined {
  if (!problem) return undefined;
  const location = snapshot.locationOf(problem.span);
  return { location, message: asPlainText(`Line ${location.range.start.line + 1}: ${problem.message}`) };
}

export function problemIn(
  file: FileModel,
  which: 'firstError' | 'firstGridError',
): Promise<PlacedProblem | undefined> {
  return file.read(async (snapshot) => placeProblem(snapshot, await snapshot.ask[which]()));
}

/** Says why something can't be done, and puts the cursor on the cause. */
export async function showProblem(refusal: string, { location, message }: PlacedProblem): Promise<void> {
  void vscode.window.showWarningMessage(`${asPlainText(refusal)}. ${message}`);
  await reveal(location);
}
