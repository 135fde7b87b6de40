/** The ways in which a user gives a list of words: typed, selected or in a file. Also Add Words from File. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { counted, shortened } from '../../core/wording';
import { COLUMN_ORDERS, type ColumnOrder } from '../../format/list/clues';
import { readWordList, type WordList } from '../../format/list/word-list';
import type { Problem } from '../../format/problems/problem';
import { positionFinder } from '../../format/text/span';
import type { Command } from '../command';
import { addToList } from '../documents/edits';
import type { FileModels } from '../documents/file-models';
import { fileNameOf } from '../documents/workspace';
import { asPlainText, withoutIcons } from '../failures';
import { folderNear } from '../files/dialogs';

type WordsAndClues = Pick<WordList, 'words' | 'clues'>;

export interface ReadWords extends WordsAndClues {
  /** The lines that gave no words, each with where it is, such as `pets.txt, line 1`. */
  readonly skipped?: readonly { readonly text: string; readonly place: string }[];
}

interface WordItem extends vscode.QuickPickItem {
  readonly word: string;
  readonly clue?: string;
}

const COLUMN_CHOICES: Readonly<Record<ColumnOrder, string>> = {
  'word,clue': 'Words, then their clues',
  'clue,word': 'Clues, then their words',
  words: 'Only words',
};

export const addWordsFromFile: Command = async ({ targets, models }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  const list = puzzle && (await pickWordFile(models, puzzle.uri));
  if (!list) return;
  await addToList(puzzle, list.words, list.clues);
  const skipped = list.skipped?.map(({ text, place }) => `"${shortened(text)}" (${place})`) ?? [];
  if (skipped.length === 0) return;
  const message = `Skipped ${counted(skipped.length, 'line')} that may be a heading or a footer: ${skipped.slice(0, 3).join(', ')}. To keep one, start it with "- ".`;
  void vscode.window.showWarningMessage(asPlainText(message));
};

/**
 * Reads a word list, and asks what its columns hold if that is in doubt. An error is thrown with the source's name and
 * the line.
 */
export async function wordsIn(text: string, source: string, firstLine = 0): Promise<ReadWords | undefined> {
  const guessed = readWordList(text);
  const list = guessed.columnGuess ? await pickColumns(text, source, guessed.columnGuess.order) : guessed;
  if (!list) return undefined;
  const { words, clues, problems } = list;
  const positionOf = positionFinder(text);
  const placeOf = ({ span }: Problem): string =>
    `${source}, line ${firstLine + positionOf(span.start).line + 1}`;
  const [first] = problems;
  if (problems.some(({ severity }) => severity === 'error')) {
    const others = problems.length > 1 ? ` (${counted(problems.length - 1, 'more problem')})` : '';
    throw new UserError(`${placeOf(first)}: ${first.message}${others}`);
  }
  if (words.length === 0) throw new UserError(`${source} holds no words.`);
  const skipped = problems.map((problem) => ({
    text: text.slice(problem.span.start, problem.span.end),
    place: placeOf(problem),
  }));
  return { words, clues, skipped };
}

/** Shows every word with its clue, ticked, and every skipped line, unticked. Gives what the user leaves ticked. */
export async function reviewWords({
  words,
  clues,
  skipped = [],
}: ReadWords): Promise<WordsAndClues | undefined> {
  const itemOf = (word: string, clue: string | undefined): WordItem => ({
    label: withoutIcons(word),
    description: withoutIcons(clue ?? ''),
    word,
    clue,
  });
  const read = words.map((word, at) => ({ ...itemOf(word, clues?.[at]), picked: true }));
  const unread = skipped.flatMap(({ text, place }) => {
    const kept = readWordList(`- ${text}`);
    return kept.words.map((word, at) => ({
      ...itemOf(word, kept.clues?.[at]),
      detail: withoutIcons(`Skipped: ${place}`),
    }));
  });
  const withClues = clues ? ` and ${counted(clues.filter(Boolean).length, 'Clue')}` : '';
  // The skipped lines come first, where a long list can't hide them.
  const items = [...unread, ...read];
  const picked = await vscode.window.showQuickPick(items, {
    title: `New Puzzle: ${counted(words.length, 'Word')}${withClues}`,
    placeHolder: 'The ticked words will be hidden. Check them, then press Enter',
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (!picked) return undefined;
  if (picked.length === 0) throw new UserError('No word is ticked, so there is nothing to hide.');
  const ticked = new Set(picked);
  const kept = items.filter((item) => ticked.has(item));
  return {
    words: kept.map(({ word }) => word),
    clues: kept.some(({ clue }) => clue) ? kept.map(({ clue }) => clue) : undefined,
  };
}

export async function pickWordFile(
  models: FileModels,
  near: vscode.Uri | undefined,
): Promise<ReadWords | undefined> {
  const defaultUri = near && folderNear(near);
  const picked = await vscode.window.showOpenDialog({
    title: 'Choose a Word List',
    openLabel: 'Use These Words',
    defaultUri,
  });
  const uri = picked?.at(0);
  if (!uri) return undefined;
  const model = models.get(uri).renew();
  return wordsIn(await model.read(({ text }) => text), fileNameOf(uri));
}

export async function typeWords(
  title: string,
  { mayBeEmpty = false } = {},
): Promise<WordsAndClues | undefined> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'The words, separated by commas. A clue may follow each, after a colon.',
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

/** Shows the start of the list as each choice would read it, the likeliest first. */
async function pickColumns(
  text: string,
  source: string,
  likeliest: ColumnOrder,
): Promise<WordList | undefined> {
  const items = COLUMN_ORDERS.toSorted((a, b) => Number(b === likeliest) - Number(a === likeliest)).map(
    (columns) => {
      const list = readWordList(text, { columns });
      const sample = list.words
        .slice(0, 4)
        .map((word, at) => (list.clues?.[at] ? `${word} (${list.clues[at]})` : word));
      const description = `hides ${counted(list.words.length, 'word')}`;
      return { label: COLUMN_CHOICES[columns], description, detail: withoutIcons(sample.join(', ')), list };
    },
  );
  const options = { title: source, placeHolder: 'What do the columns hold?', ignoreFocusOut: true };
  return (await vscode.window.showQuickPick(items, options))?.list;
}
