import type { Grid } from '../grid';
import { inCapitals, isAscii, wordKey } from '../letters';
import { patternMaker, withDottedI, writesDottedI } from '../pattern';
import type { Rules } from '../rules';
import { PLACEMENT_LIMIT, type Matches, type ProgressListener } from '../search/matches';
import { search } from '../search/search';
import { firstPlacements } from '../search/starts';
import { searchByOpening } from './by-opening';
import { entryCount, scoreAt, wordAt, wordListOf, type Dictionary, type WordList } from './dictionary';
import { RUN_LETTERS } from './runs';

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
  const patterns = spelled(dictionary, grid, rules);
  const matches = matchEntries(grid, patterns, rules, options, (done) => onProgress?.(done));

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

function spelled(dictionary: Dictionary, grid: Grid, rules: Rules): WordList {
  if (dictionary.capitalsOnly) return dictionary;
  const spell = patternMaker(grid, rules);
  return wordListOf(
    Array.from({ length: entryCount(dictionary) }, (_, entry) => spell(wordAt(dictionary, entry))),
  );
}

/** The entries that are in the grid. Long ones are looked up by their openings; the general search takes the rest. */
function matchEntries(
  grid: Grid,
  patterns: WordList,
  rules: Rules,
  { min = DEFAULT_MIN_LETTERS, max = Infinity, limit = PLACEMENT_LIMIT }: FindOptions,
  onProgress: ProgressListener,
): (readonly [number, Matches])[] {
  const long = entriesOfLength(patterns, Math.max(min, RUN_LETTERS), max);
  const opened = searchByOpening(grid, patterns, long, rules, (done) => onProgress(done / 2));
  const byOpening = Array.from(opened ?? [], ([entry, starts]): readonly [number, Matches] => {
    const placements = firstPlacements(grid, starts, wordAt(patterns, entry).length, limit);
    return [entry, { count: starts.length, placements }];
  });

  const rest = Array.from(entriesOfLength(patterns, min, opened ? Math.min(max, RUN_LETTERS - 1) : max));
  if (rest.length === 0) return byOpening;
  const matches = search(
    grid,
    rest.map((entry) => wordAt(patterns, entry)),
    rules,
    limit,
    (done) => onProgress((1 + done) / 2),
  );
  return byOpening.concat(
    rest.flatMap((entry, index) => (matches[index].count > 0 ? [[entry, matches[index]] as const] : [])),
  );
}

function entriesOfLength({ starts }: WordList, min: number, max: number): Int32Array {
  const entries = new Int32Array(min > max ? 0 : starts.length - 1);
  let count = 0;
  for (let entry = 0; entry < entries.length; entry++) {
    const length = starts[entry + 1] - starts[entry];
    if (length >= min && length <= max) entries[count++] = entry;
  }
  return entries.subarray(0, count);
}

/** The dictionary's own order is right for ASCII, but would put `É` after `Z`. */
function alphabetically(found: FoundWord[]): FoundWord[] {
  if (found.every(({ word }) => isAscii(word))) return found;
  const collator = new Intl.Collator('en', { ignorePunctuation: true });
  return found.sort((a, b) => collator.compare(a.word, b.word));
}
