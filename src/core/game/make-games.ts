/** Builds a puzzle's two games: its list, and a hunt for dictionary words. */
import { letterScore, lookUpScore, type Dictionary } from '../dictionary/dictionary';
import { findWords } from '../dictionary/find-words';
import { patternMaker, type Pattern } from '../pattern';
import { solve, type Puzzle } from '../puzzle';
import { DIRECTION_SETS } from '../rules';
import { HUNT_LETTERS, MOST_WORDS, type Game, type GameModes, type GameWord } from './game';

export interface PuzzleToPlay extends Puzzle {
  /** The clue of each word, in the same order. */
  readonly clues?: readonly (string | undefined)[];
  /**
   * Whether a directive sets the directions. If so, a hunt follows them. Otherwise it prefers to read only forward.
   */
  readonly namesDirections: boolean;
}

export function makeGames(puzzle: PuzzleToPlay, dictionary: Dictionary): GameModes {
  const list = listGame(puzzle, dictionary);
  const forward = { ...puzzle, rules: { ...puzzle.rules, directions: DIRECTION_SETS.forward } };
  const listForward = listGame(forward, dictionary);
  // A hunt must include the whole list, so it keeps the puzzle's own directions if any listed word needs them.
  const absent = new Set(list.absent);
  const readsForward = !puzzle.namesDirections && listForward.absent.every((word) => absent.has(word));
  return {
    list: list.goal.length > 0 ? list : undefined,
    hunt: huntGame(readsForward ? listForward : list, dictionary),
  };
}

function listGame(puzzle: PuzzleToPlay, dictionary: Dictionary): Game {
  const { grid, rules, words, clues } = puzzle;
  const spell = patternMaker(grid, rules);
  const matches = solve(puzzle, 1);
  const present = words.flatMap((word, index) =>
    matches[index].placements.map((placement) => ({
      word,
      ...(clues?.[index] && { clue: clues[index] }),
      pattern: spell(word),
      score: lookUpScore(dictionary, word) ?? letterScore(word),
      placement,
    })),
  );
  const absent = words.filter((_, index) => matches[index].count === 0);
  return { mode: 'list', grid, rules, goal: present.filter(firstOfEachPattern()), bonus: [], absent };
}

function huntGame(list: Game, dictionary: Dictionary): Game {
  const { grid, rules } = list;
  const spell = patternMaker(grid, rules);
  const found = findWords(grid, rules, dictionary, { ...HUNT_LETTERS, limit: 1 });
  const wordsThatAre = (common: boolean): GameWord[] =>
    found
      .filter((entry) => entry.common === common)
      .map(({ word, score, placements }) => ({
        word,
        pattern: spell(word),
        score,
        placement: placements[0],
      }));

  const common = wordsThatAre(true);
  const isNew = firstOfEachPattern();
  const goal = (list.goal.length > 0 ? list.goal : common.slice(0, MOST_WORDS.goal)).filter(isNew);
  const bonus = [...common, ...wordsThatAre(false)].filter(isNew).slice(0, MOST_WORDS.bonus);
  return { ...list, mode: 'hunt', goal: goal.toSorted((a, b) => a.pattern.length - b.pattern.length), bonus };
}

/** Returns a test that passes each pattern once: a word scores once, however often it is listed. */
function firstOfEachPattern(): (word: GameWord) => boolean {
  const seen = new Set<Pattern>();
  return ({ pattern }) => !seen.has(pattern) && Boolean(seen.add(pattern));
}
