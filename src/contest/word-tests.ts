/**
 * Predicates for what can make a word hard to find, such as wrapping or having a decoy. Coverage looks for such words in
 * test data, and the failure pattern looks for them among the words that a program got wrong.
 */
import { allowsPlacementCount } from '../core/contest';
import { DIRECTIONS, isDiagonal, type Direction } from '../core/direction';
import { cellIndex, sameCell, type Grid } from '../core/grid';
import { isPalindrome, wordKey } from '../core/letters';
import { loopLength } from '../core/loops';
import {
  cellAlong,
  comparePlacements,
  edgeCrossings,
  lettersAlong,
  roomAhead,
  type Placement,
} from '../core/placement';
import { solve } from '../core/puzzle';
import type { Rules } from '../core/rules';
import type { Solution } from '../format/reports/report';

/** A word in capitals, with its right answer. */
export interface AnsweredWord {
  readonly word: string;
  /** The word's index in the puzzle's list. */
  readonly index: number;
  /** How many placements the word has. */
  readonly count: number;
  /** The first placement. An absent word has none. */
  readonly placement?: Placement;
  /** An earlier puzzle of the file has this word in another place. */
  readonly isRepeated: boolean;
}

export interface AnsweredPuzzle {
  readonly number: number;
  readonly grid: Grid;
  readonly rules: Rules;
  readonly answers: readonly AnsweredWord[];
}

/** A predicate on words. It takes the puzzle first, so that work for the whole puzzle, such as a search, is done only once. */
export type WordTest = (puzzle: AnsweredPuzzle) => (answer: AnsweredWord) => boolean;

/** This many placements of a word are enough to tell whether a search in another order would meet a different one first. */
const PLACEMENTS_COMPARED = 30;

/** The puzzles of one file, with the words that have an answer: one placement, or as many as the contest allows. */
export function* answeredPuzzles(solutions: readonly Solution[]): Generator<AnsweredPuzzle> {
  const firstPlaces = new Map<string, Placement>();
  for (const { number, grid, rules, words, matches } of solutions) {
    const answers = matches.flatMap(({ count, placements }, index): AnsweredWord | [] => {
      if (rules.contest ? !allowsPlacementCount(rules.contest, count) : count !== 1) return [];
      const word = wordKey(words[index]);
      const placement = placements.at(0);
      if (!placement) return { word, index, count, isRepeated: false };
      const first = firstPlaces.get(word) ?? placement;
      firstPlaces.set(word, first);
      return { word, index, count, placement, isRepeated: comparePlacements(first, placement) !== 0 };
    });
    yield { number, grid, rules, answers };
  }
}

export function reverse(word: string): string {
  return Array.from(word).reverse().join('');
}

/** Makes a test that needs no preparation for the puzzle. */
export function each(holds: (answer: AnsweredWord, grid: Grid) => boolean): WordTest {
  return ({ grid }) =>
    (answer) =>
      holds(answer, grid);
}

/** Makes a test of a word's placement. An absent word fails it. */
export function lies(holds: (placement: Placement, grid: Grid, word: string) => boolean): WordTest {
  return each(({ placement, word }, grid) => placement !== undefined && holds(placement, grid, word));
}

export function both(first: WordTest, second: WordTest): WordTest {
  return (puzzle) => {
    const tests = [first(puzzle), second(puzzle)];
    return (answer) => tests.every((test) => test(answer));
  };
}

export function runs(...directions: readonly Direction[]): WordTest {
  return lies(({ direction }) => directions.includes(direction));
}

export function crosses(times: number, directions: readonly Direction[] = DIRECTIONS): WordTest {
  return lies((at, grid) => directions.includes(at.direction) && edgeCrossings(grid, at) >= times);
}

export const startsInLastRow = lies(({ row }, { rows }) => row === rows - 1);
export const startsInLastColumn = lies(({ column }, { columns }) => column === columns - 1);
export const endsOnEdge = lies((at, grid) => at.length === roomAhead(grid, at, at.direction));
export const isRepeated = each((answer) => answer.isRepeated);
export const isAbsent = each(({ count }) => count === 0);
export const hasSeveralPlacements = each(({ count }) => count > 1);
export const readsBothWays = lies((_, __, word) => isPalindrome(word));

/** Tests whether the part of a word that `partOf` gives also matches somewhere that the whole word doesn't. */
export function hasDecoy(partOf: (word: string) => string): WordTest {
  return ({ grid, rules, answers }) => {
    const matches = solve({ grid, rules, words: answers.map(({ word }) => partOf(word)) }, 1);
    const fooled = new Set(answers.filter(({ count }, at) => matches[at].count > count));
    return (answer) => fooled.has(answer);
  };
}

export const hasLastLetterDecoy = hasDecoy((word) => word.slice(0, -1));
export const isNearMiss = both(isAbsent, hasLastLetterDecoy);

/** Tests whether a search under changed rules finds the word, in a first placement that `counts` accepts. */
function hasCopy(
  change: (rules: Rules) => Rules,
  counts: (copy: Placement, answer?: Placement) => boolean,
): WordTest {
  return ({ grid, rules, answers }) => {
    const other = change(rules);
    if (other.directions.length === 0) return () => false;
    const matches = solve({ grid, rules: other, words: answers.map(({ word }) => word) }, 1);
    const copied = new Set(
      answers.filter(({ placement }, at) => matches[at].placements.some((copy) => counts(copy, placement))),
    );
    return (answer) => copied.has(answer);
  };
}

const comesFirst = (copy: Placement, answer?: Placement): boolean =>
  !answer || comparePlacements(copy, answer) < 0;

const forbiddenAmong = (directions: readonly Direction[]) => (rules: Rules) => ({
  ...rules,
  directions: directions.filter((direction) => !rules.directions.includes(direction)),
});

export const hasDiagonalCopy = hasCopy(forbiddenAmong(DIRECTIONS.filter(isDiagonal)), () => true);

/** Tests whether a solution would give another answer if it searched these directions, even those that the rules forbid. */
export function matchesForbidden(directions: readonly Direction[]): WordTest {
  return hasCopy(forbiddenAmong(directions), comesFirst);
}

/** Tests whether a solution would give another answer if it let words wrap any number of times in these directions. */
export function matchesByWrapping(directions: readonly Direction[]): WordTest {
  return hasCopy(
    (rules) => ({
      directions:
        rules.wrap && rules.laps !== false ? [] : rules.directions.filter((d) => directions.includes(d)),
      wrap: true,
      contest: rules.contest,
    }),
    comesFirst,
  );
}

/** Tests whether the word has a later placement that a search in the wrong order would meet before the right one. */
function hasRival(isMetFirst: (later: Placement, first: Placement) => boolean): WordTest {
  return ({ grid, rules, answers }) => {
    const several = answers.filter(({ count }) => count > 1);
    const matches = solve({ grid, rules, words: several.map(({ word }) => word) }, PLACEMENTS_COMPARED);
    const rivalled = new Set(
      several.filter((_, at) => {
        const [first, ...later] = matches[at].placements;
        return later.some((placement) => isMetFirst(placement, first));
      }),
    );
    return (answer) => rivalled.has(answer);
  };
}

export const hasRivalByColumn = hasRival((later, first) => later.column < first.column);
export const hasRivalByDirection = hasRival(
  (later, first) => DIRECTIONS.indexOf(later.direction) < DIRECTIONS.indexOf(first.direction),
);
export const hasRivalInCell = hasRival(sameCell);

/** The word is also spelled from the end of one row into the start of the next. */
export const spillsIntoNextRow = each(({ word }, { cells, columns }) => {
  for (let at = cells.indexOf(word); at >= 0; at = cells.indexOf(word, at + 1)) {
    if ((at % columns) + word.length > columns) return true;
  }
  return false;
});

/** A match that starts a little early takes in the word's first letter before it fails, as `AAB` does in `AAAB`. */
export const hasFalseStart = lies((at, grid, word) => {
  const most = Math.min(at.length, loopLength(grid, at.direction));
  for (let early = 1; early < most; early++) {
    if (word[early] !== word[0]) continue;
    const before = lettersAlong(grid, { ...at, ...cellAlong(grid, at, -early), length: early });
    if (word.startsWith(before.join(''))) return true;
  }
  return false;
});

/** Tests whether the list also has one of the texts that `relativesOf` makes from the word. */
function hasRelative(relativesOf: (word: string) => readonly string[]): WordTest {
  return ({ answers }) => {
    const listed = new Set(answers.map(({ word }) => word));
    return ({ word }) => relativesOf(word).some((other) => other !== word && listed.has(other));
  };
}

const beginnings = (word: string): string[] => Array.from(word, (_, end) => word.slice(0, end));
const endings = (word: string): string[] => Array.from(word, (_, start) => word.slice(start + 1));

export const hasListedPrefix = hasRelative(beginnings);
export const hasListedSuffix = hasRelative(endings);
export const hasListedReversal = hasRelative((word) => [reverse(word)]);

function isPartOfAnother(partsOf: (word: string) => readonly string[]): WordTest {
  return ({ answers }) => {
    const parts = new Set(answers.flatMap(({ word }) => partsOf(word)));
    return ({ word }) => parts.has(word);
  };
}

export const isPrefix = isPartOfAnother(beginnings);
export const isSuffix = isPartOfAnother(endings);

/** Another word starts in the same cell, and runs another way. */
export const sharesStart: WordTest = ({ grid, answers }) => {
  const ways = new Map<number, Set<Direction>>();
  for (const { placement } of answers) {
    if (!placement) continue;
    const cell = cellIndex(grid, placement);
    ways.set(cell, (ways.get(cell) ?? new Set<Direction>()).add(placement.direction));
  }
  return ({ placement }) => placement !== undefined && (ways.get(cellIndex(grid, placement))?.size ?? 0) > 1;
};
