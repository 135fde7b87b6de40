import type { Grid } from '../grid';
import { characters, foldLetter, isAscii, wordKey } from '../letters';
import { patternMaker, withDottedI, writesDottedI, type Pattern } from '../pattern';
import type { Rules } from '../rules';
import type { Matches, ProgressListener } from '../search/matches';
import { search } from '../search/search';
import { entryCount, scoreAt, wordAt, type Dictionary } from './dictionary';
import { Sieve } from './sieve';

export const DEFAULT_MIN_LETTERS = 6;

export interface FindOptions {
  /** The fewest cells that a word may cover. */
  readonly min?: number;
  readonly max?: number;
  /** How many placements of each word to list. */
  readonly limit?: number;
}

export interface FoundWord extends Matches {
  /** In capitals. */
  readonly word: string;
  readonly score: number;
  /** An everyday word. A dictionary that doesn't tell them apart has no other kind. */
  readonly common: boolean;
}

interface Candidates {
  /** Indexes in the dictionary. */
  readonly entries: number[];
  readonly patterns: Pattern[];
}

const ENTRIES_PER_REPORT = 0x8000;

/** Every word of the dictionary that is in the grid, alphabetically. Words match as those of a puzzle's list do. */
export function findWords(
  grid: Grid,
  rules: Rules,
  dictionary: Dictionary,
  options: FindOptions = {},
  onProgress?: ProgressListener,
): FoundWord[] {
  const { entries, patterns } = sift(grid, rules, dictionary, options, (done) => onProgress?.(done / 2));
  const matches = search(grid, patterns, rules, options.limit, (done) => onProgress?.((1 + done) / 2));

  const dotted = writesDottedI(grid);
  const found = new Map<string, FoundWord>();
  for (const [index, entry] of entries.entries()) {
    const { count, placements } = matches[index];
    if (count === 0) continue;
    const typed = wordAt(dictionary, entry);
    const word = inCapitals(dotted ? withDottedI(typed) : typed);
    const key = wordKey(word);
    const common = dictionary.common?.[entry] !== 0;
    if (!found.has(key))
      found.set(key, { word, score: scoreAt(dictionary, entry), common, count, placements });
  }
  onProgress?.(1);
  return alphabetically([...found.values()]);
}

function sift(
  grid: Grid,
  rules: Rules,
  dictionary: Dictionary,
  { min = DEFAULT_MIN_LETTERS, max = Infinity }: FindOptions,
  onProgress: ProgressListener,
): Candidates {
  const { text, starts, capitalsOnly } = dictionary;
  const sieve = new Sieve(grid);
  const spell = patternMaker(grid, rules);
  const passes = (units: string, start: number, end: number): boolean =>
    end - start >= min && end - start <= max && sieve.mayHold(units, start, end);

  const candidates: Candidates = { entries: [], patterns: [] };
  const total = entryCount(dictionary);
  for (let entry = 0; entry < total; entry++) {
    if (entry % ENTRIES_PER_REPORT === 0) onProgress(entry / total);
    // A word that needs no spelling is tried where it lies, which saves making a string of it.
    if (capitalsOnly && !passes(text, starts[entry], starts[entry + 1])) continue;
    const pattern = spell(wordAt(dictionary, entry));
    if (!passes(pattern, 0, pattern.length)) continue;
    candidates.entries.push(entry);
    candidates.patterns.push(pattern);
  }
  return candidates;
}

function inCapitals(word: string): string {
  return isAscii(word) ? word.toUpperCase() : characters(word).map(foldLetter).join('');
}

/** The dictionary's own order is right for ASCII, but would put `É` after `Z`. */
function alphabetically(found: FoundWord[]): FoundWord[] {
  if (found.every(({ word }) => isAscii(word))) return found;
  const collator = new Intl.Collator('en', { ignorePunctuation: true });
  return found.sort((a, b) => collator.compare(a.word, b.word));
}
