import { cuss } from 'cuss';
import obscene from 'naughty-words/en.json';
import { DIRECTIONS } from './direction';
import { enclosureFinder } from './inner-words';
import { wordKey } from './letters';
import { occurrences } from './occurrences';
import type { Placement } from './placement';
import { solve, type Puzzle } from './puzzle';

export interface BlockedWord {
  readonly word: string;
  readonly placement: Placement;
}

/** The rating that `cuss` gives a word that is likely meant as an insult. 1 is "maybe", 0 "unlikely". */
const LIKELY = 2;

/** Everyday words, and stumps of longer ones, that the lists rate too harshly. */
const HARMLESS = new Set(
  `balls barf beanbag beanbags bong booty bung chug chugs chunky cocky diddle dope dumb flange floo forni
  gables geez geezer geni hobo hoes hori jeez jigs kumquat looser loser niggle niggled niggles niggling orga
  pansies pansy panti puke rere sadis sandm scat shav snatch sooty spit stringer sucker tang teste tinker
  tinkers vibr vomit welfare wetb whiz yank yanks`.split(/\s+/),
);

let builtIn: readonly string[] | undefined;

/**
 * English words, in capitals. Either list alone holds much that is innocent, so a word must be
 * rated likely and have four letters or more, or else be suspected by both.
 */
export function builtInBlockedWords(): readonly string[] {
  builtIn ??= Object.entries(cuss)
    .filter(([word, rating]) => rating > 0 && /^[a-z]{3,}$/.test(word) && !HARMLESS.has(word))
    .filter(([word, rating]) =>
      word.length === 3
        ? obscene.includes(word)
        : rating === LIKELY || obscene.some((entry) => entry.endsWith(word)),
    )
    .map(([word]) => word.toUpperCase());
  return builtIn;
}

/** The built-in words and the user's, in capitals and without repeats. */
function blockedWords(extra: readonly string[] = []): string[] {
  return [...new Set([...builtInBlockedWords(), ...extra.map(wordKey)])];
}

/**
 * The built-in and `extra` words that the grid spells in any of the eight directions, across the
 * edges too if the puzzle wraps. One that lies inside a listed word is the author's own, and is left out.
 */
export function findBlockedWords(puzzle: Puzzle, extra: readonly string[] = []): BlockedWord[] {
  const { grid } = puzzle;
  const rules = { directions: DIRECTIONS, wrap: puzzle.rules.wrap };
  const words = blockedWords(extra);
  const found = solve({ grid, words, rules }).flatMap(({ placements }, index) =>
    occurrences(grid, rules, placements).map((placement) => ({ word: words[index], placement })),
  );
  if (found.length === 0) return found;
  const listed = solve(puzzle).flatMap(({ placements }) => placements);
  const enclosing = enclosureFinder(grid, listed);
  return found.filter(({ placement }) => enclosing(placement).length === 0);
}
