/** What the command and the JavaScript functions of the npm package have in common. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { missingPartOf, NO_GRID, withError } from '../contest/test-input';
import type { Dictionary } from '../core/dictionary/dictionary';
import { DEFAULT_MIN_LETTERS, findWords, type FindOptions } from '../core/dictionary/find-words';
import { inReadingDirection, presetsFor } from '../core/generator/request';
import { solve } from '../core/puzzle';
import { DIRECTION_SETS, type Rules } from '../core/rules';
import { PLACEMENT_LIMIT } from '../core/search/matches';
import { BUILT_IN_DICTIONARY_FILE, unpackDictionary } from '../format/dictionary';
import { resolveRules, type RuleChoices } from '../format/directives';
import { readOrigin } from '../format/edits/generated';
import { LAYOUTS } from '../format/layouts/registry';
import { findJson, type FindJson } from '../format/reports/find';
import { puzzleJson, type PuzzleJson } from '../format/reports/json';
import { analyse } from '../language/analyse';
import { solvedAmong, type Analysis, type AnalysisOptions, type SolvedPuzzle } from '../language/analysis';
import { CommandError, reasonOf } from './exit';

/** This many placements make about 300 MB of JSON. Much more fits neither in the heap nor in a string. */
const MOST_LISTED = 4_000_000;

/** Analyses a text, and reports a missing grid as an error. The editor doesn't, since a new file starts empty. */
export function analyseForScript(text: string, options: AnalysisOptions): Analysis {
  const analysis = analyse(text, options);
  return missingPartOf(analysis) === 'grid' ? withError(analysis, NO_GRID) : analysis;
}

/** The solved puzzles as JSON. `limit` is the most placements that each word lists. */
export function solvedJson(analysis: Analysis): { puzzles: PuzzleJson[]; limit: number } {
  const solved = solvedAmong(analysis);
  const limit = affordablePlacements(solved);
  return {
    puzzles: solved.map((puzzle) =>
      puzzleJson(withPlacements(puzzle, limit), analysis.layout, readOrigin(analysis.text, puzzle)?.message),
    ),
    limit,
  };
}

/** How many placements each word can list, so that all the words together list no more than `most`. */
export function affordablePlacements(puzzles: readonly SolvedPuzzle[], most = MOST_LISTED): number {
  const wordsByCount = new Int32Array(PLACEMENT_LIMIT + 1);
  for (const { matches } of puzzles) {
    for (const { count } of matches) wordsByCount[Math.min(count, PLACEMENT_LIMIT)]++;
  }
  const listedWith = (limit: number): number =>
    wordsByCount.reduce((sum, words, count) => sum + words * Math.min(count, limit), 0);
  let limit = PLACEMENT_LIMIT;
  while (limit > 1 && listedWith(limit) > most) limit--;
  return limit;
}

/** Gives each word up to `limit` placements. An analysis may have kept fewer, so such words are searched for again. */
export function withPlacements(puzzle: SolvedPuzzle, limit: number): SolvedPuzzle {
  const matches = puzzle.matches.map((kept) =>
    kept.placements.length > limit ? { ...kept, placements: kept.placements.slice(0, limit) } : kept,
  );
  const short = [...matches.keys()].filter(
    (at) => matches[at].placements.length < Math.min(matches[at].count, limit),
  );
  const found =
    short.length > 0 ? solve({ ...puzzle, words: short.map((at) => puzzle.words[at]) }, limit) : [];
  for (const [index, at] of short.entries()) matches[at] = found[index];
  return { ...puzzle, matches };
}

/**
 * The rules for `generate`. Levels and `forward` follow the words' reading direction, so they are mirrored for Hebrew.
 * Direction codes such as `R` are taken literally.
 */
export function rulesToGenerate(
  words: readonly string[],
  choices: RuleChoices,
  levels?: readonly string[],
): Rules | Rules[] {
  if (levels) return presetsFor(words).flatMap(({ name, rules }) => (levels.includes(name) ? [rules] : []));
  const rules = resolveRules(LAYOUTS.plain.defaultRules, choices);
  return choices.directions === DIRECTION_SETS.forward ? inReadingDirection(rules, words) : rules;
}

export function foundJson(analysis: Analysis, dictionary: Dictionary, bounds: FindOptions): FindJson[] {
  return solvedAmong(analysis).map((puzzle) =>
    findJson(puzzle, analysis.layout, findWords(puzzle.grid, puzzle.rules, dictionary, bounds)),
  );
}

/** Fills in the default lengths. A `max` below the default `min` lowers that too. */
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
