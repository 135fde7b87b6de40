import { addToList } from '../documents/edits';
import type { Command } from './command';
import { pickWordFile } from './word-sources';

export const addWordsFromFile: Command = async ({ targets, models }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  const words = puzzle && (await pickWordFile(models, puzzle.uri));
  if (words) await addToList(puzzle, words);
};
