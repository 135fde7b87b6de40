/** What can make a word hard to find. Coverage looks for these in data, and the failure pattern in failed words. */
import { DIRECTIONS, isDiagonal, STEPS, type Direction } from '../core/direction';
import { cellIndex, type Grid, type GridSize } from '../core/grid';
import { wordKey } from '../core/letters';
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

/** A word in capitals, with its one placement. */
export interface Answer extends Placement {
  readonly word: string;
  /** In the puzzle's list. */
  readonly index: number;
  /** An earlier puzzle of the file has this word in another place. */
  readonly isRepeated: boolean;
}

export interface AnsweredPuzzle {
  readonly number: number;
  readonly grid: Grid;
  readonly rules: Rules;
  readonly answers: readonly Answer[];
}

/** In two steps, so that the work for a whole puzzle is done once. */
export type WordTest = (puzzle: AnsweredPuzzle) => (answer: Answer) => boolean;

/** The puzzles of one file, with the words that have exactly one placement. */
export function* answeredPuzzles(solutions: readonly Solution[]): Generator<AnsweredPuzzle> {
  const firstPlaces = new Map<string, Placement>();
  for (const { number, grid, rules, words, matches } of solutions) {
    const answers = matches.flatMap(({ count, placements: [placement] }, index) => {
      if (count !== 1) return [];
      const word = wordKey(words[index]);
      const first = firstPlaces.get(word) ?? placement;
      firstPlaces.set(word, first);
      return { ...placement, word, index, isRepeated: comparePlacements(first, placement) !== 0 };
    });
    yield { number, grid, rules, answers };
  }
}

export function reverse(word: string): string {
  return Array.from(word).reverse().join('');
}

/** The cells in the row or the column that a straight direction runs along. */
export function lineLength({ rows, columns }: GridSize, direction: Direction): number {
  return STEPS[direction].down === 0 ? columns : rows;
}

export function each(holds: (answer: Answer, grid: Grid) => boolean): WordTest {
  return ({ grid }) =>
    (answer) =>
      holds(answer, grid);
}

export function runs(...directions: readonly Direction[]): WordTest {
  return each(({ direction }) => directions.includes(direction));
}

export function crosses(times: number, directions: readonly Direction[] = DIRECTIONS): WordTest {
  return each(
    (answer, grid) => directions.includes(answer.direction) && edgeCrossings(grid, answer) >= times,
  );
}

export const startsInLastRow = each(({ row }, { rows }) => row === rows - 1);
export const startsInLastColumn = each(({ column }, { columns }) => column === columns - 1);
export const endsOnEdge = each((answer, grid) => answer.length === roomAhead(grid, answer, answer.direction));
export const isRepeated = each((answer) => answer.isRepeated);

/** The part of the word that `partOf` gives has a second placement. */
export function hasDecoy(partOf: (word: string) => string): WordTest {
  return ({ grid, rules, answers }) => {
    const matches = solve({ grid, rules, words: answers.map(({ word }) => partOf(word)) }, 1);
    const fooled = new Set(answers.filter((_, at) => matches[at].count > 1));
    return (answer) => fooled.has(answer);
  };
}

export const hasLastLetterDecoy = hasDecoy((word) => word.slice(0, -1));

export const hasDiagonalCopy: WordTest = ({ grid, rules, answers }) => {
  const diagonals = { ...rules, directions: DIRECTIONS.filter(isDiagonal) };
  const matches = solve({ grid, rules: diagonals, words: answers.map(({ word }) => word) }, 1);
  const copied = new Set(
    answers.filter(({ direction }, at) => !isDiagonal(direction) && matches[at].count > 0),
  );
  return (answer) => copied.has(answer);
};

/** The word is also spelled from the end of one row into the start of the next. */
export const spillsIntoNextRow = each(({ word }, { cells, columns }) => {
  for (let at = cells.indexOf(word); at >= 0; at = cells.indexOf(word, at + 1)) {
    if ((at % columns) + word.length > columns) return true;
  }
  return false;
});

/** A match that starts a little early takes in the word's first letter before it fails, as `AAB` does in `AAAB`. */
export const hasFalseStart = each((answer, grid) => {
  const most = Math.min(answer.length, lineLength(grid, answer.direction));
  for (let early = 1; early < most; early++) {
    if (answer.word[early] !== answer.word[0]) continue;
    const before = lettersAlong(grid, { ...answer, ...cellAlong(grid, answer, -early), length: early });
    if (answer.word.startsWith(before.join(''))) return true;
  }
  return false;
});

/** One of the texts that `relativesOf` gives is listed too. */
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
  for (const answer of answers) {
    const cell = cellIndex(grid, answer);
    ways.set(cell, (ways.get(cell) ?? new Set<Direction>()).add(answer.direction));
  }
  return (answer) => (ways.get(cellIndex(grid, answer))?.size ?? 0) > 1;
};
