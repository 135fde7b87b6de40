/** Finds offensive words that a grid spells by accident. */
import { DIRECTIONS } from './direction';
import { wordKey } from './letters';
import { BLOCKED_ENGLISH } from './offensive.baked';
import type { Placement } from './placement';
import { enclosureFinder, occurrences, solve, type Puzzle } from './puzzle';

export interface BlockedWord {
  readonly word: string;
  readonly placement: Placement;
}

let builtIn: readonly string[] | undefined;

/** The built-in list of English words, in capitals. */
export function builtInBlockedWords(): readonly string[] {
  return (builtIn ??= BLOCKED_ENGLISH.split(' '));
}

/**
 * The built-in and `extra` words that the grid spells in any of the eight directions, across the
 * edges too if the puzzle wraps. One that lies inside a listed word is the author's own, and is left out.
 */
export function findBlockedWords(puzzle: Puzzle, extra: readonly string[] = []): BlockedWord[] {
  const { grid } = puzzle;
  const rules = { directions: DIRECTIONS, wrap: puzzle.rules.wrap };
  const words = [...new Set([...builtInBlockedWords(), ...extra.map(wordKey)])];
  const found = solve({ grid, words, rules }).flatMap(({ placements }, index) =>
    occurrences(grid, rules, placements).map((placement) => ({ word: words[index], placement })),
  );
  if (found.length === 0) return found;
  const listed = solve(puzzle).flatMap(({ placements }) => placements);
  const enclosing = enclosureFinder(grid, listed);
  return found.filter(({ placement }) => enclosing(placement).length === 0);
}
