/** Finds the puzzle that a command should act on, and shows the error that keeps it from doing so. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Diagnostic } from '../../language/features/diagnostics';
import { asPlainText } from '../failures';
import type { Snapshot } from './analyser';
import { isPuzzleDocument, reveal } from './documents';
import type { FileModel } from './file-model';
import type { FileModels } from './file-models';
import { PuzzleRef } from './puzzle-ref';
import { sameUri } from './workspace';

/**
 * A lens passes a puzzle, the library a file and an index, and a menu a file. The palette passes nothing, which means
 * the puzzle at the cursor.
 */
export type CommandArgument = PuzzleRef | Pick<PuzzleRef, 'uri' | 'index'> | vscode.Uri | undefined;

export const GO_TO_MISTAKE = 'Go to the Mistake';

/** A problem that stops a command. Its place is a line and a column, which can be used without the snapshot. */
interface PlacedProblem {
  readonly location: vscode.Location;
  /** Starts with the line number, and is safe to show in a notification. */
  readonly message: string;
}

/** Works out which puzzle a command is about. */
export class Targets {
  /** While the preview or the game has the focus there is no cursor, so commands act on `focusedPuzzle`. */
  constructor(
    private readonly models: FileModels,
    private readonly focusedPuzzle: () => PuzzleRef | undefined,
  ) {}

  resolve(argument: CommandArgument): PuzzleRef {
    const puzzle = this.find(argument ?? this.focusedPuzzle());
    puzzle.file.renew();
    return puzzle;
  }

  /** Like `resolve`, but if the grid can't be read, it shows the error, moves the cursor there and returns `undefined`. */
  async resolveValid(argument: CommandArgument): Promise<PuzzleRef | undefined> {
    const puzzle = this.resolve(argument);
    const error = await puzzle.read(async (snapshot, index) =>
      placeProblem(snapshot, await snapshot.ask.gridErrorOf(index)),
    );
    if (error) {
      await showProblem("This puzzle's grid can't be read", error);
      return undefined;
    }
    if ((await puzzle.file.ask.describeFile()).puzzleCount > 0) return puzzle;
    throw new UserError('There is no puzzle in this file yet. Type or paste a grid of letters.');
  }

  private find(given: CommandArgument): PuzzleRef {
    const { models } = this;
    if (given instanceof PuzzleRef) return given;
    if (given && 'index' in given) return models.puzzleAt(given);
    const editor = vscode.window.activeTextEditor;
    if (given && !(editor && sameUri(editor.document.uri, given)))
      return models.puzzleAt({ uri: given, index: 0 });
    if (!editor || !(given ?? isPuzzleDocument(editor.document))) {
      throw new UserError('Open a .wsp file first, or set the language of this file to Word Search.');
    }
    const { document, selection } = editor;
    return models.puzzleAtOffset(document, document.offsetAt(selection.active));
  }
}

/** Finds the first error in a file or in one puzzle. `firstGridError` always looks at the whole file. */
export function problemIn(
  target: FileModel | PuzzleRef,
  which: 'firstError' | 'firstGridError',
): Promise<PlacedProblem | undefined> {
  return target.read(async (snapshot: Snapshot, index?: number) =>
    placeProblem(snapshot, await snapshot.ask[which](index)),
  );
}

/** Says why something can't be done, and puts the cursor on the cause. */
export async function showProblem(refusal: string, { location, message }: PlacedProblem): Promise<void> {
  void vscode.window.showWarningMessage(`${asPlainText(refusal)}. ${message}`);
  await reveal(location);
}

function placeProblem(snapshot: Snapshot, problem: Diagnostic | undefined): PlacedProblem | undefined {
  if (!problem) return undefined;
  const location = snapshot.locationOf(problem.span);
  return { location, message: asPlainText(`Line ${location.range.start.line + 1}: ${problem.message}`) };
}
