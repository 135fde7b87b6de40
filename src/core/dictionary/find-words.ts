/** Finds every word of a dictionary that a grid spells. */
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
  /** The word in capitals. */
  readonly word: string;
  readonly score: number;
  /** Whether it is an everyday word. In a dictionary that doesn't mark those, every word is. */
  readonly common: boolean;
}

/** Some of a dictionary's entries, and their patterns in the same order. */
interface DictionarySubset {
  readonly entries: Int32Array;
  readonly patterns: readonly Pattern[];
}

/** The dictionary's words within a range of lengths, as patterns for a grid. */
interface DictionaryIndex {
  /** The words of at least `LONGEST_PREFIX` letters. */
  readonly prefixes: PrefixIndex;
  /** The words that are too short for the prefix index. */
  readonly short: DictionarySubset;
  readonly all: () => DictionarySubset;
}

/**
 * Each dictionary's latest index. Building one takes far longer than searching a small grid, and the next grid can
 * nearly always reuse it.
 */
const indexCache = new WeakMap<Dictionary, { readonly key: string; readonly index: DictionaryIndex }>();

/** Returns the words in alphabetical order. They match the grid by the same rules as the words of a puzzle's list. */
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

/**
 * Returns each dictionary entry that is in the grid, with its matches. Long words are looked up in the cached
 * prefix index. The general search takes the short ones, or all of them if the prefix search gives up.
 */
function matchEntries(
  grid: Grid,
  { prefixes, short, all }: DictionaryIndex,
  rules: Rules,
  limit: number,
  onProgress: ProgressListener,
): (readonly [number, Matches])[] {
  const long = searchByPrefix(grid, prefixes, rules, limit, (done) => onProgress(done / 2));
  const matched = [...(long ?? [])];

  const rest = long ? short : all();
  if (rest.entries.length === 0) return matched;
  const matches = search(grid, rest.patterns, rules, limit, (done) => onProgress((1 + done) / 2));
  for (const [at, found] of matches.entries()) if (found.count > 0) matched.push([rest.entries[at], found]);
  return matched;
}

/** The dictionary's own order is right for ASCII, but would put `É` after `Z`. */
function alphabetically(found: FoundWord[]): FoundWord[] {
  if (found.every(({ word }) => isAscii(word))) return found;
  const collator = new Intl.Collator('en', { ignorePunctuation: true });
  return found.sort((a, b) => collator.compare(a.word, b.word));
}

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
  const known = indexCache.get(dictionary);
  if (known?.key === key) return known.index;

  const patterns = dictionary.capitalsOnly ? dictionary : patternsOf(dictionary, grid, rules);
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
  indexCache.set(dictionary, { key, index });
  return index;
}

function patternsOf(dictionary: Dictionary, grid: Grid, rules: Rules): PackedWords {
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
