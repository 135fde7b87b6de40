import type { Grid } from '../grid';
import { inCapitals, isAscii, wordKey } from '../letters';
import { entryCount, packWords, wordAt, type PackedWords } from '../packed-words';
import { patternMaker, withDottedI, writesDottedI, type Pattern } from '../pattern';
import type { Rules } from '../rules';
import { LONGEST_PREFIX, PrefixIndex, searchByPrefix } from '../search/by-prefix';
import { PLACEMENT_LIMIT, type Matches, type ProgressListener } from '../search/matches';
import { search } from '../search/search';
import { scoreAt, type Dictionary } from './dictionary';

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

/** The entries that are in the grid. Long ones are looked up by their prefixes; the general search takes the rest. */
function matchEntries(
  grid: Grid,
  { prefixes, short, all }: DictionaryIndex,
  rules: Rules,
  limit: number,
  onProgress: ProgressListener,
): (readonly [number, Matches])[] {
  const opened = searchByPrefix(grid, prefixes, rules, limit, (done) => onProgress(done / 2));
  const byPrefix = [...(opened ?? [])];

  const rest = opened ? short : all();
  if (rest.entries.length === 0) return byPrefix;
  const matches = search(grid, rest.patterns, rules, limit, (done) => onProgress((1 + done) / 2));
  for (const [at, found] of matches.entries()) if (found.count > 0) byPrefix.push([rest.entries[at], found]);
  return byPrefix;
}

/** The dictionary's own order is right for ASCII, but would put `É` after `Z`. */
function alphabetically(found: FoundWord[]): FoundWord[] {
  if (found.every(({ word }) => isAscii(word))) return found;
  const collator = new Intl.Collator('en', { ignorePunctuation: true });
  return found.sort((a, b) => collator.compare(a.word, b.word));
}

/** Some of a dictionary's entries, and their patterns in the same order. */
interface DictionarySubset {
  readonly entries: Int32Array;
  readonly patterns: readonly Pattern[];
}

/** A dictionary's words of certain lengths, as some grids spell them. */
interface DictionaryIndex {
  /** Of the words that are long enough to have one. */
  readonly prefixes: PrefixIndex;
  /** The others. */
  readonly short: DictionarySubset;
  readonly all: () => DictionarySubset;
}

/** Building an index takes far longer than searching a small grid, and the next grid nearly always needs the same. */
const latest = new WeakMap<Dictionary, { readonly key: string; readonly index: DictionaryIndex }>();

function indexFor(
  dictionary: Dictionary,
  grid: Grid,
  rules: Rules,
  min: number,
  max: number,
): DictionaryIndex {
  // Only the letters beyond A to Z, and contest rules, change how a grid spells a word.
  const spelling = dictionary.capitalsOnly
    ? []
    : [
        [...new Set(grid.cells.replace(/[A-Z]+/g, '').split(''))].sort(),
        grid.clusters,
        rules.contest !== undefined,
      ];
  const key = JSON.stringify([min, max, spelling]);
  const known = latest.get(dictionary);
  if (known?.key === key) return known.index;

  const patterns = dictionary.capitalsOnly ? dictionary : spelled(dictionary, grid, rules);
  const select = (longest: number): DictionarySubset => {
    const entries = entriesOfLength(patterns, min, longest);
    return { entries, patterns: Array.from(entries, (entry) => wordAt(patterns, entry)) };
  };
  const index = {
    prefixes: new PrefixIndex(
      patterns,
      entriesOfLength(patterns, Math.max(min, LONGEST_PREFIX), max),
      LONGEST_PREFIX,
    ),
    short: select(Math.min(max, LONGEST_PREFIX - 1)),
    all: () => select(max),
  };
  latest.set(dictionary, { key, index });
  return index;
}

function spelled(dictionary: Dictionary, grid: Grid, rules: Rules): PackedWords {
  const spell = patternMaker(grid, rules);
  return packWords(
    Array.from({ length: entryCount(dictionary) }, (_, entry) => spell(wordAt(dictionary, entry))),
  );
}

function entriesOfLength({ starts }: PackedWords, min: number, max: number): Int32Array {
  const entries = new Int32Array(min > max ? 0 : starts.length - 1);
  let count = 0;
  for (let entry = 0; entry < entries.length; entry++) {
    const length = starts[entry + 1] - starts[entry];
    if (length >= min && length <= max) entries[count++] = entry;
  }
  return entries.subarray(0, count);
}
