/** The code lenses above each puzzle, such as Solve and Play. */
import * as vscode from 'vscode';
import { LENS_REACH, type PuzzleLens } from '../../language/features/lenses';
import { editorsOf, SELECTOR } from '../documents/documents';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { canRunPrograms, type Services } from '../services';
import { provide, type ProviderRequest } from './provide';

export function registerLenses(services: Services): vscode.Disposable {
  const { models } = services;
  const changed = new vscode.EventEmitter<void>();
  /**
   * In a file with too many puzzles, only those near the visible lines get lenses. These are the lines that were used
   * last.
   */
  const centres = new WeakMap<vscode.TextDocument, readonly number[]>();

  async function lensesIn(
    document: vscode.TextDocument,
    { snapshot }: ProviderRequest,
  ): Promise<vscode.CodeLens[]> {
    const lines = [0, ...editorsOf(document.uri).map(topLineOf)];
    const offsets = lines.map((line) => document.offsetAt(new vscode.Position(line, 0)));
    const found = await snapshot.ask.lensesAround(offsets);

    if (found.puzzles.length < found.total) centres.set(document, lines);
    else centres.delete(document);
    const overPuzzles = found.puzzles.flatMap((puzzle) =>
      lensesOver(document, puzzle, models.puzzleAtOffset(document, puzzle.offset), canRunPrograms(services)),
    );
    return found.total > 1 ? [solveAllLens(document), ...overPuzzles] : overPuzzles;
  }

  return vscode.Disposable.from(
    changed,
    vscode.languages.registerCodeLensProvider(SELECTOR, {
      provideCodeLenses: (document, token) =>
        provide(services, document, token, (request) => lensesIn(document, request)),
      onDidChangeCodeLenses: changed.event,
    }),
    models.onDidRecheck(() => changed.fire()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => changed.fire()),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      // Lenses cover `LENS_REACH` puzzles each way, and so at least that many lines. Scrolling further needs new ones.
      const top = topLineOf(textEditor);
      if (centres.get(textEditor.document)?.every((line) => Math.abs(line - top) > LENS_REACH))
        changed.fire();
    }),
  );
}

function lensesOver(
  document: vscode.TextDocument,
  { offset, summary, isGenerated, isJudgeInput, hasRulesFile }: PuzzleLens,
  puzzle: PuzzleRef,
  canRun: boolean,
): vscode.CodeLens[] {
  const { range } = document.lineAt(document.positionAt(offset));
  const lens = (title: string, command: string, tooltip: string): vscode.CodeLens =>
    new vscode.CodeLens(range, { title, command, tooltip, arguments: [puzzle] });
  const forPlayers = [
    lens('Play', 'wsp.play', 'Find the words yourself, with the answers hidden'),
    lens('Find words', 'wsp.findWords', 'List every dictionary word in the grid'),
  ];
  const forContestants = canRun ? [lens('Run', 'wsp.runPuzzle', 'Run your solution on this puzzle')] : [];
  return [
    lens('Solve', 'wsp.solve', 'Draw every word in the preview'),
    ...(isJudgeInput ? forContestants : forPlayers),
    ...(isGenerated ? [lens('Shuffle', 'wsp.shuffle', 'Make the grid again with a new seed')] : []),
    hasRulesFile
      ? lens(summary, 'wsp.openRules', "Open the contest's rules, in wsp.json")
      : lens(summary, 'wsp.changeRules', 'Change the directions, or whether words wrap'),
  ];
}

function solveAllLens({ uri }: vscode.TextDocument): vscode.CodeLens {
  const command = {
    title: 'Solve all',
    command: 'wsp.solveAll',
    tooltip: "Open the whole file's report",
    arguments: [uri],
  };
  return new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command);
}

function topLineOf(editor: vscode.TextEditor): number {
  return editor.visibleRanges.at(0)?.start.line ?? 0;
}
