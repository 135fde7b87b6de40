import type { Grid } from '../grid';
import { patternMaker, type Pattern } from '../pattern';
import type { Rules } from '../rules';
import { LONGEST_RUN, Openings } from '../search/openings';
import { entryCount, wordAt, packWords, type PackedWords } from '../word-list';
import type { Dictionary } from './dictionary';

/** Some of a dictionary's entries, and their patterns in the same order. */
interface DictionarySubset {
  readonly entries: Int32Array;
  readonly patterns: readonly Pattern[];
}

/** A dictionary's words of certain lengths, as some grids spell them. */
export interface DictionaryIndex {
  /** Of the words that are long enough to have one. */
  readonly openings: Openings;
  /** The others. */
  readonly short: DictionarySubset;
  readonly all: () => DictionarySubset;
}

/** Building an index takes far longer than searching a small grid, and the next grid nearly always needs the same. */
const latest = new WeakMap<Dictionary, { readonly key: string; readonly index: DictionaryIndex }>();

export function indexFor(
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
    openings: new Openings(patterns, entriesOfLength(patterns, Math.max(min, LONGEST_RUN), max), LONGEST_RUN),
    short: select(Math.min(max, LONGEST_RUN - 1)),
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
