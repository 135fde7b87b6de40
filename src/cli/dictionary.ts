/** The dictionary search, as the command and the library both offer it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dictionary } from '../core/dictionary/dictionary';
import { DEFAULT_MIN_LETTERS, findWords, type FindOptions } from '../core/dictionary/find-words';
import { BUILT_IN_DICTIONARY_FILE, unpackDictionary } from '../format/dictionary/packed';
import { findJson, type FindJson } from '../format/reports/find';
import { solvedAmong, type Analysis } from '../language/analysis';
import { CommandError, reasonOf } from './exit';

export function foundJson(analysis: Analysis, dictionary: Dictionary, bounds: FindOptions): FindJson[] {
  return solvedAmong(analysis).map((puzzle) =>
    findJson(puzzle, analysis.layout, findWords(puzzle.grid, puzzle.rules, dictionary, bounds)),
  );
}

/** A longest length below the default shortest brings that down too. */
export function lengthBounds({ max = Infinity, min = Math.min(DEFAULT_MIN_LETTERS, max) }: FindOptions): {
  min: number;
  max: number;
} {
  return { min, max };
}

export function builtInDictionary(): Dictionary {
  try {
    return unpackDictionary(readFileSync(join(__dirname, BUILT_IN_DICTIONARY_FILE)));
  } catch (cause) {
    throw new CommandError(`Can't read the built-in dictionary: ${reasonOf(cause)}.`);
  }
}
