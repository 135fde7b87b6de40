import { addToList } from '../documents/edits';
import type { Command } from './command';
import { pickWordFile } from './word-sources';

export const addWordsFromFile: Command = async ({ targets, models }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  const list = puzzle && (await pickWordFile(models, puzzle.uri));
  if (list) await addToList(puzzle, list.words, list.clues);
};
