import type { Grid } from '../grid';
import { inCapitals, isAscii, wordKey } from '../letters';
import { withDottedI, writesDottedI } from '../pattern';
import type { Rules } from '../rules';
import { searchByOpening } from '../search/by-opening';
import { PLACEMENT_LIMIT, type Matches, type ProgressListener } from '../search/matches';
import { search } from '../search/search';
import { wordAt } from '../word-list';
import { scoreAt, type Dictionary } from './dictionary';
import { indexFor, type DictionaryIndex } from './dictionary-index';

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

/** Every word of the dictionary that is in the grid, alphabetically. Words match as those of a puzzle's list do. */
export function findWords(
  grid: Grid,
  rules: Rules,
  dictionary: Dictionary,
  options: FindOptions = {},
  onProgress?: ProgressListener,
): FoundWord[] {
  const { min = DEFAULT_MIN_LETTERS, max = Infinity, limit = PLACEMENT_LIMIT } = options;
  const index = indexFor(dictionary, grid, rules, min, max);
  const matches = matchEntries(grid, index, rules, limit, (done) => onProgress?.(done));

  const dotted = writesDottedI(grid);
  const found = new Map<string, FoundWord>();
  for (const [entry, { count, placements }] of matches.sort(([a], [b]) => a - b)) {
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

/** The entries that are in the grid. Long ones are looked up by their openings; the general search takes the rest. */
function matchEntries(
  grid: Grid,
  { openings, short, all }: DictionaryIndex,
  rules: Rules,
  limit: number,
  onProgress: ProgressListener,
): (readonly [number, Matches])[] {
  const opened = searchByOpening(grid, openings, rules, limit, (done) => onProgress(done / 2));
  const byOpening = [...(opened ?? [])];

  const rest = opened ? short : all();
  if (rest.entries.length === 0) return byOpening;
  const matches = search(grid, rest.patterns, rules, limit, (done) => onProgress((1 + done) / 2));
  for (const [at, found] of matches.entries()) if (found.count > 0) byOpening.push([rest.entries[at], found]);
  return byOpening;
}

/** The dictionary's own order is right for ASCII, but would put `É` after `Z`. */
function alphabetically(found: FoundWord[]): FoundWord[] {
  if (found.every(({ word }) => isAscii(word))) return found;
  const collator = new Intl.Collator('en', { ignorePunctuation: true });
  return found.sort((a, b) => collator.compare(a.word, b.word));
}
