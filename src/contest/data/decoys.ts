/**
 * Places that spell a word, or much of it, without being its answer. A decoy fools a solution only if it is met
 * before the answer. So two words are each other's decoy where they can be, and elsewhere there is one on each side.
 */
import { DIRECTIONS, isDiagonal, type Direction } from '../../core/direction';
import { cellIndex } from '../../core/grid';
import { wraps, type Placement } from '../../core/placement';
import { CONTEST_LIMITS, DIRECTION_SETS } from '../../core/rules';
import { lineLength, reverse } from '../word-tests';
import type { Draft } from './draft';

const STRAIGHT = DIRECTION_SETS.straight;
const LONGEST = CONTEST_LIMITS.wordLength.max;

/** Each is a line's text, and the word at its end. They need ever more backing up. */
const FALSE_STARTS = [
  ['AAAB', 'AAB'],
  ['ABABAC', 'ABAC'],
  ['ABABABCD', 'ABABCD'],
  ['AABAAABAAC', 'AABAAC'],
] as const;

/** Pairs of words that differ only in their last letter. */
export function lastLetterDecoys(draft: Draft): void {
  for (const direction of STRAIGHT) {
    const letters = draft.differentLetters(5);
    for (const word of [letters.slice(0, 4), letters.slice(0, 3) + letters[4]]) {
      if (draft.plant(word, [direction])) draft.required.push(word);
    }
  }
}

/** Copies along each diagonal, and from the end of one row into the next. */
export function falseCopies(draft: Draft): void {
  const { size } = draft;
  for (const side of [-1, 1]) {
    const withCopy = (plantCopy: (word: string) => Placement | undefined): void => {
      const word = draft.differentLetters(4);
      const copy = plantCopy(word);
      if (!copy) return;
      const isBeyond = ({ row, column }: Placement): boolean =>
        Math.sign(row - copy.row) === side && (wraps(size, copy) || Math.sign(column - copy.column) === side);
      if (draft.plant(word, STRAIGHT, isBeyond)) draft.required.push(word);
    };
    const isInner = ({ row }: Placement): boolean => row > 0 && row < size.rows - 1;
    for (const direction of DIRECTIONS.filter(isDiagonal)) {
      const allows = (copy: Placement): boolean =>
        isInner(copy) && copy.column > 0 && copy.column < size.columns - 1 && !wraps(size, copy);
      withCopy((word) => draft.plant(word, [direction], allows));
    }
    const runOn = (copy: Placement): number[] =>
      Array.from({ length: copy.length }, (_, offset) => cellIndex(size, copy) + offset);
    withCopy((word) => draft.plant(word, ['R'], (copy) => isInner(copy) && wraps(size, copy), runOn));
  }
}

/** A row and a column that agree, lap after lap, for as long as two lines of their lengths can. */
export function lateDecoys(draft: Draft): void {
  const { rows, columns } = draft.size;
  // By the theorem of Fine and Wilf, they are the same line if they agree for longer than this.
  for (let agreed = rows + columns - 2; agreed >= Math.max(rows, columns) - 1; agreed--) {
    const [row, column] = agreeingLines(columns, rows, agreed, draft.differentLetters(26));
    const [fromRow, fromColumn] = [row, column].map((line) => line.repeat(LONGEST).slice(0, LONGEST));
    if (fromRow[agreed] === fromColumn[agreed] || !readsOneWay(row) || !readsOneWay(column)) continue;
    if (!draft.plant(row, ['R', 'L']) || !draft.plant(column, ['D', 'U'])) return;
    const words = [fromRow, fromColumn].map((text) => text.slice(0, agreed + 1));
    draft.required.push(fromRow, fromColumn, ...words, ...words.map(reverse));
    return;
  }
}

/** Two lines with as many different letters as they can have, if their first `agreed` letters are to be equal. */
function agreeingLines(first: number, second: number, agreed: number, letters: string): [string, string] {
  let groups = Array.from({ length: first + second }, (_, cell) => cell);
  for (let at = 0; at < agreed; at++) {
    const [kept, merged] = [groups[at % first], groups[first + (at % second)]];
    groups = groups.map((group) => (group === merged ? kept : group));
  }
  const distinct = [...new Set(groups)];
  const text = groups.map((group) => letters[distinct.indexOf(group)]).join('');
  return [text.slice(0, first), text.slice(first)];
}

/** From one start and in one direction only, so that a word that laps it has one placement. */
function readsOneWay(line: string): boolean {
  const twice = line + line;
  return twice.indexOf(line, 1) === line.length && !twice.includes(reverse(line));
}

/** Two parallel lines that differ in one cell, read from every start: each letter of a word must be compared. */
export function twinLines(directions: readonly Direction[]): (draft: Draft) => void {
  return (draft) => {
    const length = lineLength(draft.size, directions[0]);
    const letters = draft.differentLetters(length + 1);
    for (const line of [letters.slice(0, -1), letters.slice(0, -2) + letters[length]]) {
      if (!draft.plant(line, directions)) return;
      draft.required.push(...Array.from(line, (_, start) => line.slice(start) + line.slice(0, start)));
    }
  };
}

export function falseStarts(directions: readonly Direction[]): (draft: Draft) => void {
  return (draft) => {
    for (const direction of directions) {
      for (const texts of FALSE_STARTS) {
        const letters = draft.differentLetters(4);
        const [line, word] = texts.map((text) => text.replace(/./g, (mark) => letters['ABCD'.indexOf(mark)]));
        // Across the edge, a search from the start of the line could miss the false start.
        const isPlanted = draft.plant(line, [direction], (placement) => !wraps(draft.size, placement));
        if (isPlanted) draft.required.push(word, reverse(word));
      }
    }
  };
}
