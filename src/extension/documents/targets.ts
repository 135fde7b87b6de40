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

/** A lens passes a puzzle, the library a file and an index, a menu a file, and the palette nothing: then the puzzle at the cursor is meant. */
export type CommandArgument = PuzzleRef | Pick<PuzzleRef, 'uri' | 'index'> | vscode.Uri | undefined;

/** Works out which puzzle a command is about. */
export class Targets {
  /** While a page has the focus there is no cursor, and commands act on the puzzle that it shows. */
  constructor(
    private readonly models: FileModels,
    private readonly focusedPuzzle: () => PuzzleRef | undefined,
  ) {}

  resolve(argument: CommandArgument): PuzzleRef {
    const puzzle = this.find(argument ?? this.focusedPuzzle());
    puzzle.file.renew();
    return puzzle;
  }

  /** Like `resolve`, but for a grid with errors it says why, goes to the first and gives `undefined`. */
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

export const GO_TO_MISTAKE = 'Go to the Mistake';

/** A problem that keeps a command from its work, by line and column, so that it outlives its snapshot. */
interface PlacedProblem {
  readonly location: vscode.Location;
  /** With its line number, and safe to show in a notification. */
  readonly message: string;
}

function placeProblem(snapshot: Snapshot, problem: Diagnostic | undefined): PlacedProblem | undefined {
  if (!problem) return undefined;
  const location = snapshot.locationOf(problem.span);
  return { location, message: asPlainText(`Line ${location.range.start.line + 1}: ${problem.message}`) };
}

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
