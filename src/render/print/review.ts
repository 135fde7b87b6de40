/** What to say about puzzles before they are printed, in any form. */
import { innerWordTest } from '../../core/inner-words';
import { occurrences } from '../../core/occurrences';
import { counted, formatNumber, listedUpTo, shortened } from '../../core/wording';
import type { Printable, PrintOptions } from '../printable';

/** Each cell and each word is an element, and viewers give up long before this many. */
const MOST_ELEMENTS = 1_100_000;
const MOST_NAMED = 5;

export function whyUnprintable(puzzles: readonly Printable[]): string | undefined {
  if (puzzles.length === 0) return 'Its grid has errors.';
  const elements = puzzles.reduce((sum, { grid, words }) => sum + grid.cells.length + words.length * 10, 0);
  if (elements <= MOST_ELEMENTS) return undefined;
  return `It would take ${formatNumber(elements)} shapes to draw; the limit is ${formatNumber(MOST_ELEMENTS)}.`;
}

export function noteMissingClues(puzzles: readonly Printable[], { list }: PrintOptions): string[] {
  if (list !== 'clues') return [];
  const bare = [
    ...new Set(puzzles.flatMap(({ words, clues }) => words.filter((_, index) => !clues?.[index]))),
  ];
  const named = listedUpTo(MOST_NAMED, bare, (word) => `"${shortened(word)}"`);
  return bare.length > 0
    ? [`There is no clue for ${named}, so ${bare.length === 1 ? 'the word is' : 'the words are'} printed.`]
    : [];
}

/** Sentences on the first few words that a solver would not find, or would find twice. */
export function wordWarnings(puzzles: readonly Printable[]): string[] {
  const warnings = puzzles.flatMap(({ grid, rules, words, matches, number }) => {
    const isInner = innerWordTest(grid, matches);
    const place = number === undefined ? 'the grid' : `grid ${number}`;
    return matches.flatMap((found, index) => {
      if (found.count === 0) return `${shortened(words[index])} is listed, but is not in ${place}.`;
      const isRepeated = occurrences(grid, rules, found.placements, 2).length > 1 && !isInner(found);
      return isRepeated ? `${shortened(words[index])} is in ${place} more than once.` : [];
    });
  });
  const more = warnings.length - MOST_NAMED;
  return more > 0 ? [...warnings.slice(0, MOST_NAMED), `And ${counted(more, 'more word')}.`] : warnings;
}
