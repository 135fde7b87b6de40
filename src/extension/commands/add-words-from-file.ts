import { addToList } from './add-words';
import type { Command } from './command';
import { pickWordFile } from './word-sources';

export const addWordsFromFile: Command = async ({ targets, store }, argument) => {
  const target = await targets.resolveValid(argument);
  const words = target && (await pickWordFile(target.document.uri));
  if (words) await addToList(store, target, words);
};
