/** What the command and the library both work out. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dictionary } from '../core/dictionary/dictionary';
import { DEFAULT_MIN_LETTERS, findWords, type FindOptions } from '../core/dictionary/find-words';
import { inReadingDirection, presetsFor } from '../core/generator/presets';
import { DIRECTION_SETS, type Rules } from '../core/rules';
import { BUILT_IN_DICTIONARY_FILE, unpackDictionary } from '../format/dictionary/packed';
import { LAYOUTS } from '../format/layouts/registry';
import { error } from '../format/problems/problem';
import { findJson, type FindJson } from '../format/reports/find';
import { readOrigin } from '../format/edits/generated';
import { puzzleJson, type PuzzleJson } from '../format/reports/json';
import { resolveRules, type RuleChoices } from '../format/rule-choices';
import { analyse } from '../language/analyse';
import { solvedAmong, type Analysis, type AnalysisOptions } from '../language/analysis';
import { affordablePlacements, withPlacements } from '../language/views/all-placements';
import { CommandError, reasonOf } from './exit';

/** The editor lets an empty file be, since it is about to be written. To a script it is an error. */
export function analyseForScript(text: string, options: AnalysisOptions): Analysis {
  const analysis = analyse(text, options);
  if (analysis.puzzles.length > 0 || analysis.problems.length > 0) return analysis;
  const empty = error('not-a-puzzle', { start: 0, end: 0 }, 'Expected a word search; this file has no grid.');
  return { ...analysis, problems: [empty] };
}

/** `limit` is how many placements each word lists at most. */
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

/** Levels and `forward` follow the way that the words are read. Codes mean what they say. */
export function rulesToGenerate(
  words: readonly string[],
  choices: RuleChoices,
  levels?: readonly string[],
): Rules | Rules[] {
  if (levels) return presetsFor(words).flatMap(({ name, rules }) => (levels.includes(name) ? [rules] : []));
  const rules = resolveRules(LAYOUTS.plain.defaultRules, choices);
  return choices.directions === DIRECTION_SETS.forward ? inReadingDirection(rules, words) : rules;
}
