import * as vscode from 'vscode';
import { counted, shortened } from '../../core/wording';
import { addToList } from '../documents/edits';
import { asPlainText } from '../failures';
import type { Command } from './command';
import { pickWordFile } from './word-sources';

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
