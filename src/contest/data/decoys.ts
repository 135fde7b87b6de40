/**
 * Places that spell a word, or much of it, without being its answer. A decoy fools a solution only if it is met
 * before the answer. So two words are each other's decoy where they can be, and elsewhere there is one on each side.
 */
import { DIRECTIONS, STEPS, type Direction } from '../../core/direction';
import { cellIndex } from '../../core/grid';
import { loopLength } from '../../core/loops';
import { comparePlacements, wraps, type Placement } from '../../core/placement';
import { reverse } from '../word-tests';
import { ALPHABET, nearEdge, type PuzzleBuilder } from './puzzle-builder';

/** Each is a line's text, and the word at its end. They need ever more backing up. */
const FALSE_STARTS = [
  ['AAAB', 'AAB'],
  ['ABABAC', 'ABAC'],
  ['ABABABCD', 'ABABCD'],
  ['AABAAABAAC', 'AABAAC'],
] as const;

/** Longer lines need more than the alphabet's letters to agree for as long as they can. */
const LONGEST_AGREEING_LINES = 40;
/** In a wider grid, a random cell is seldom near the end of its row. */
const TRIED_COLUMNS = 30;

/** Two words that differ only in their last letter. */
function plantTwins(draft: PuzzleBuilder, directions: readonly Direction[], wanted: number): void {
  const length = draft.lengthNear(wanted, directions);
  const letters = draft.differentLetters(length + 1);
  for (const word of [letters.slice(0, -1), letters.slice(0, -2) + letters[length]]) {
    if (draft.plant(word, directions)) draft.required.push(word);
  }
}

export function lastLetterDecoys(draft: PuzzleBuilder): void {
  for (const direction of draft.contest.directions) plantTwins(draft, [direction], 4);
}

/** Lists a word that has a false copy. Its answer is planted where `isBeyond` says, or else it may stay absent. */
function answerCopy(draft: PuzzleBuilder, word: string, isBeyond: (answer: Placement) => boolean): void {
  const { directions, absentWords } = draft.contest;
  const staysAbsent = absentWords && draft.random.below(2) === 0;
  if (staysAbsent || draft.plant(word, directions, isBeyond)) draft.required.push(word);
}

/** Copies in each direction that the rules forbid, and from the end of one row into the next. */
export function falseCopies(draft: PuzzleBuilder): void {
  const { size, contest, random } = draft;
  const forbidden = DIRECTIONS.filter((direction) => !contest.directions.includes(direction));
  const length = draft.lengthNear(4);
  // A small grid has no room for an answer on each side, so there the copy only has to come first.
  const isTight = Math.min(size.rows, size.columns) < length + 3;
  for (const side of isTight ? [1] : [-1, 1]) {
    const withCopy = (
      direction: Direction,
      allows: (copy: Placement) => boolean,
      cellsOf?: (copy: Placement) => number[],
    ): void => {
      const word = draft.differentLetters(length);
      const pickPath = (): Placement | undefined => {
        const path = { ...draft.anyCell(), direction: random.pick([direction]), length };
        const copy = cellsOf && size.columns > TRIED_COLUMNS ? { ...path, column: size.columns - 1 } : path;
        return allows(copy) ? copy : undefined;
      };
      const copy = draft.plantOn(word, pickPath, cellsOf);
      if (!copy) return;
      answerCopy(draft, word, (answer) =>
        isTight
          ? comparePlacements(answer, copy) > 0
          : Math.sign(answer.row - copy.row) === side &&
            (wraps(size, copy) || Math.sign(answer.column - copy.column) === side),
      );
    };
    const isInner = (at: number, count: number): boolean => isTight || (at > 0 && at < count - 1);
    for (const direction of isTight ? random.shuffled(forbidden) : forbidden) {
      withCopy(
        direction,
        (copy) =>
          isInner(copy.row, size.rows) &&
          isInner(copy.column, size.columns) &&
          (!wraps(size, copy) || (isTight && contest.wrap)),
      );
    }
    if (!contest.directions.includes('R') || size.rows === 1) continue;
    const runOn = (copy: Placement): number[] =>
      Array.from({ length }, (_, offset) => cellIndex(size, copy) + offset);
    const spills = (copy: Placement): boolean =>
      wraps(size, copy) && cellIndex(size, copy) + length <= size.rows * size.columns;
    withCopy('R', (copy) => isInner(copy.row, size.rows) && spills(copy), runOn);
  }
}

/** Copies that go further than the rules allow: over an edge where words don't wrap, or round a whole line where they wrap once. */
export function overlongCopies(draft: PuzzleBuilder): void {
  const { size, contest, random } = draft;
  for (const direction of random.shuffled(contest.directions)) {
    const lap = loopLength(size, direction);
    const { min, max } = draft.reach.wordLength;
    const lapping = Math.max(lap + 1, min);
    if (contest.wrap ? lapping > max : max < 2) continue;
    // Round a line of two, only every other length is no palindrome.
    const length = contest.wrap ? Math.min(max, lapping + random.below(2)) : Math.max(2, draft.lengthNear(4));
    const word = draft
      .differentLetters(Math.min(lap, length))
      .repeat(Math.ceil(length / lap))
      .slice(0, length);
    const room = (): number => random.between(1, length - 1);
    const copy = draft.plantOn(word, () => {
      const path = { ...nearEdge(size, draft.anyCell(), direction, room()), direction, length };
      return wraps(size, path) ? path : undefined;
    });
    if (copy) answerCopy(draft, word, (answer) => comparePlacements(answer, copy) > 0);
  }
}

/** Absent words that the grid spells but for their first, middle or last letter, and ones of the least and the most letters. */
export function nearMisses(draft: PuzzleBuilder): void {
  for (const [index, direction] of draft.contest.directions.entries()) {
    const length = draft.lengthNear(5, [direction]);
    const letters = draft.differentLetters(length + 1);
    if (!draft.plant(letters.slice(0, -1), [direction])) continue;
    const changed = (at: number): string =>
      letters.slice(0, at) + letters[length] + letters.slice(at + 1, -1);
    draft.optional.push(changed(length - 1), changed(index % 2 === 0 ? 0 : Math.floor(length / 2)));
  }
  const { min, max } = draft.reach.wordLength;
  draft.optional.push(draft.differentLetters(min), draft.differentLetters(max));
}

/** Words whose first placement is not the first by columns, by directions, or among the directions from its cell; and a palindrome. */
export function rivalPlacements(draft: PuzzleBuilder): void {
  const { contest, random } = draft;
  const order = ({ direction }: Placement): number => DIRECTIONS.indexOf(direction);
  const rivals: ((first: Placement, other: Placement) => boolean)[] = [
    (first, other) => other.row > first.row && other.column < first.column,
    (first, other) => comparePlacements(other, first) > 0 && order(other) < order(first),
  ];
  const length = draft.lengthNear(3);
  for (const isRival of [...rivals, ...rivals]) {
    const word = draft.differentLetters(length);
    const first = draft.plant(word, contest.directions);
    if (first) draft.plant(word, contest.directions, (other) => isRival(first, other));
    draft.optional.push(word);
  }
  for (const [index, direction] of contest.directions.slice(1).entries()) {
    const word = draft.differentLetters(length);
    const first = draft.plant(word, [contest.directions[index]]);
    const other = first && { ...first, direction };
    if (other && (contest.wrap || !wraps(draft.size, other))) draft.plantOn(word, () => other);
    draft.optional.push(word);
  }
  const half = draft.differentLetters(Math.ceil(length / 2));
  const palindrome = half + reverse(half).slice(length % 2);
  draft.plant(palindrome, random.shuffled(contest.directions));
  draft.optional.push(palindrome);
}

/** A row and a column that agree, lap after lap, for as long as two lines of their lengths can. */
export function lateDecoys(draft: PuzzleBuilder): void {
  const { rows, columns } = draft.size;
  const [across, down] = [draft.allowed(['R', 'L']), draft.allowed(['D', 'U'])];
  const longest = draft.reach.wordLength.max;
  const canLap = draft.contest.wrap && draft.contest.laps !== false;
  if (!canLap || across.length === 0 || down.length === 0 || rows + columns > LONGEST_AGREEING_LINES) return;
  // By the theorem of Fine and Wilf, they are the same line if they agree for longer than this.
  for (
    let agreed = Math.min(rows + columns - 2, longest - 1);
    agreed >= Math.max(rows, columns) - 1;
    agreed--
  ) {
    const letters = draft.differentLetters(Math.max(ALPHABET.length, rows + columns - agreed));
    const [row, column] = agreeingLines(columns, rows, agreed, letters);
    const [fromRow, fromColumn] = [row, column].map((line) => line.repeat(longest).slice(0, longest));
    if (fromRow[agreed] === fromColumn[agreed] || !readsOneWay(row) || !readsOneWay(column)) continue;
    if (!draft.plant(row, across) || !draft.plant(column, down)) return;
    const words = [fromRow, fromColumn].map((text) => text.slice(0, agreed + 1));
    const reversals = across.length + down.length === 4 ? words.map(reverse) : [];
    draft.required.push(fromRow, fromColumn, ...words, ...reversals);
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
export function twinLines(axis: readonly Direction[]): (draft: PuzzleBuilder) => void {
  return (draft) => {
    const directions = draft.allowed(axis);
    if (directions.length === 0) return;
    const length = loopLength(draft.size, directions[0]);
    if (!draft.contest.wrap || length >= ALPHABET.length || draft.lengthNear(length, directions) !== length) {
      plantTwins(draft, directions, 2 * ALPHABET.length);
      return;
    }
    const letters = draft.differentLetters(length + 1);
    for (const line of [letters.slice(0, -1), letters.slice(0, -2) + letters[length]]) {
      if (!draft.plant(line, directions)) return;
      draft.required.push(...Array.from(line, (_, start) => line.slice(start) + line.slice(0, start)));
    }
  };
}

export function falseStarts(axis: readonly Direction[]): (draft: PuzzleBuilder) => void {
  return (draft) => {
    for (const direction of draft.allowed(axis)) {
      const { down, right } = STEPS[direction];
      const room = Math.min(
        down === 0 ? Infinity : draft.size.rows,
        right === 0 ? Infinity : draft.size.columns,
      );
      for (const texts of FALSE_STARTS) {
        const letters = draft.differentLetters(4);
        const tail = draft.differentLetters(draft.lengthNear(texts[1].length) - texts[1].length);
        const [line, word] = texts.map(
          (text) => text.replace(/./g, (mark) => letters['ABCD'.indexOf(mark)]) + tail,
        );
        if (line.length > room || word.length > draft.reach.wordLength.max) continue;
        // Across the edge, a search from the start of the line could miss the false start.
        const isPlanted = draft.plant(line, [direction], (placement) => !wraps(draft.size, placement));
        if (isPlanted) draft.required.push(word, ...(draft.isReversible(direction) ? [reverse(word)] : []));
      }
    }
  };
}
