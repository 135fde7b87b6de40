import { gridTest } from '../grid/grid-test';
import { asEntry, type PuzzleToWrite } from '../layouts/write-parts';
import { LINE_END, splitLines } from '../text/lines';
import { outlineList } from './word-list';

/**
 * The lines of a list that reads back as these words. `arrange` gives the preferred form; where that
 * would read as something else, such as a lone phrase or a first word `Words`, each word gets a bullet.
 */
export function listLines(
  { words, clues }: Pick<PuzzleToWrite, 'words' | 'clues'>,
  arrange: (entries: string[]) => string[],
): string[] {
  if (words.length === 0) return [];
  if (clues?.some(Boolean))
    return words.map(
      (word, at) =>
        `- ${quoted(asEntry(word))}${clues[at] ? `: ${clues[at].replace(LINE_END, ' ').trim()}` : ''}`,
    );
  const entries = words.map(asEntry);
  const lines = arrange(entries.map(quoted));
  const text = lines.join('\n');
  const read = outlineList(text, splitLines(text)?.content ?? [], gridTest([])).entries;
  const readsBack = read.length === entries.length && read.every((entry, at) => entry.text === entries[at]);
  return readsBack ? lines : arrange(entries.map((entry) => `- ${quoted(entry)}`));
}

/** Without quotes, a comma would part a phrase in two. */
function quoted(entry: string): string {
  return entry.includes(',') ? `"${entry}"` : entry;
}
