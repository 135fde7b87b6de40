/** The ways a user hands over a list of words. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted } from '../../core/wording';
import { readWordList, type WordList } from '../../format/list/word-list';
import { positionFinder } from '../../format/text/positions';
import { fileNameOf } from '../documents/documents';
import type { FileModels } from '../documents/file-models';
import { asPlainText } from '../failures';
import { folderNear } from '../files/dialogs';

export type WordsAndClues = Pick<WordList, 'words' | 'clues'>;

/** Throws at an error, and shows a warning. Either names the source and the line, so that no word is lost unnoticed. */
export function wordsIn(text: string, source: string, firstLine = 0): WordsAndClues {
  const { words, clues, problems } = readWordList(text);
  const first = problems.at(0);
  if (first) {
    const line = firstLine + positionFinder(text)(first.span.start).line + 1;
    const others = problems.length > 1 ? ` (${counted(problems.length - 1, 'more problem')})` : '';
    const message = `${source}, line ${line}: ${first.message}${others}`;
    if (first.severity === 'error') throw new UserError(message);
    void vscode.window.showWarningMessage(asPlainText(message));
  }
  if (words.length === 0) throw new UserError(`${source} holds no words.`);
  return { words, clues };
}

export async function pickWordFile(
  models: FileModels,
  near: vscode.Uri | undefined,
): Promise<WordsAndClues | undefined> {
  const defaultUri = near && folderNear(near);
  const picked = await vscode.window.showOpenDialog({
    title: 'Choose a Word List',
    openLabel: 'Use These Words',
    defaultUri,
  });
  const uri = picked?.at(0);
  return (
    uri &&
    wordsIn(
      await models
        .get(uri)
        .renew()
        .read(({ text }) => text),
      fileNameOf(uri),
    )
  );
}

export async function typeWords(
  title: string,
  { mayBeEmpty = false } = {},
): Promise<WordsAndClues | undefined> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'The words, separated by commas.',
    placeHolder: 'otter, sea lion, walrus',
    ignoreFocusOut: true,
    validateInput: (text) => {
      const { words, problems } = readWordList(text);
      const problem = problems.at(0);
      if (problem) return asPlainText(problem.message);
      return words.length > 0 || mayBeEmpty ? undefined : 'Type at least one word.';
    },
  });
  if (typed === undefined) return undefined;
  const { words, clues } = readWordList(typed);
  return { words, clues };
}
