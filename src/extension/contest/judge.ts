import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Command, CommandContext } from '../commands/command';
import { showMistake, type CommandArgument } from '../commands/target';
import { fileNameOf, groupShowing, openNewPuzzleFile, sameUri } from '../documents/documents';
import { asPlainText } from '../failures';
import { JudgedOutput, judgeFiles } from './judged-output';
import { asWordMistake } from './mistakes';
import { pickFiles, type JudgedFiles } from './pick-files';

/** Judges outputs, and keeps each under watch until it is closed. */
export class Judge {
  private readonly judged = new Set<JudgedOutput>();
  private readonly listener = vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
    for (const { input: tab } of closed) {
      if (!(tab instanceof vscode.TabInputText) || groupShowing(tab.uri)) continue;
      // An input that has a file is still there to judge against.
      const isLost = (input: vscode.Uri): boolean => input.scheme === 'untitled' && sameUri(input, tab.uri);
      this.release(({ input, output }) => sameUri(output, tab.uri) || isLost(input));
    }
  });

  /** `more` is the other file, or the Explorer's selection. */
  async run(context: CommandContext, argument: CommandArgument, more?: unknown): Promise<void> {
    const known = argument instanceof vscode.Uri ? argument : activeFile(context);
    const others = [more].flat().filter((uri) => uri instanceof vscode.Uri && !sameUri(uri, known));
    const files = await pickFiles(known, others.length === 1 ? (others[0] as vscode.Uri) : undefined);
    if (!files) return;
    const input = await vscode.workspace.openTextDocument(files.input);
    const outcome = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: 'Judging' },
      () => judgeFiles(context, files),
    );
    if ('inputError' in outcome) {
      const refusal = asPlainText(
        `Can't judge: ${fileNameOf(files.input)} has errors, so it has no right output`,
      );
      return showMistake(input, refusal, outcome.inputError);
    }

    const drawn = outcome.mistakes.find((mistake) => asWordMistake(mistake).length > 0);
    const start = (drawn ?? outcome.mistakes.at(0))?.start;
    await vscode.window.showTextDocument(files.output, {
      viewColumn: groupShowing(files.output)?.viewColumn,
      preview: false,
      selection: start && new vscode.Range(start.line, start.column, start.line, start.column),
    });
    this.release(({ output }) => sameUri(output, files.output));
    const judged = new JudgedOutput(context, files);
    this.judged.add(judged);
    await judged.show(outcome);
    if (drawn) await judged.draw(asWordMistake(drawn)[0]);
    void vscode.window.showInformationMessage(asPlainText(`${fileNameOf(files.output)}: ${outcome.summary}`));
  }

  dispose(): void {
    this.listener.dispose();
    this.release(() => true);
  }

  private release(isOver: (files: JudgedFiles) => boolean): void {
    for (const judged of this.judged) {
      if (isOver(judged.files) && this.judged.delete(judged)) judged.dispose();
    }
  }
}

function activeFile({ preview }: CommandContext): vscode.Uri {
  const uri = preview.puzzleIfFocused?.uri ?? vscode.window.activeTextEditor?.document.uri;
  if (!uri) throw new UserError("Open a contest input, or a program's output, first.");
  return uri;
}

export const openMinimalInput: Command = async ({ targets, store }, argument, word) => {
  const { document, index } = await targets.resolve(argument);
  const text = await store.askLatest(document, 'minimalInputOf', index, String(word));
  if (!text) throw new UserError(`${fileNameOf(document.uri)} no longer has that puzzle.`);
  await openNewPuzzleFile(text);
};
