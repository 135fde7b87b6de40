/**
 * Recipe steps that plant decoys: places that spell a word, or much of it, without being its answer. A decoy fools a
 * solution only if the solution meets it before the answer, and solutions search in different orders. So where possible two
 * words are each other's decoy, and otherwise one word has its decoy before its answer and another after.
 */
import { DIRECTIONS, STEPS, type Direction } from '../../core/direction';
import { cellIndex } from '../../core/grid';
import { loopLength } from '../../core/loops';
import { comparePlacements, wraps, type Placement } from '../../core/placement';
import { reverse } from '../word-tests';
import { ALPHABET, nearEdge, type PuzzleBuilder } from './puzzle-builder';

/**
 * Each pair is a line's text and the word at its end. Each needs a string search to back up in a harder way than the one
 * before.
 */
const FALSE_STARTS = [
  ['AAAB', 'AAB'],
  ['ABABAC', 'ABAC'],
  ['ABABABCD', 'ABABCD'],
  ['AABAAABAAC', 'AABAAC'],
] as const;

/** The most rows plus columns for `linesThatDifferLate`. Longer lines could need more different letters than the alphabet has. */
const LONGEST_AGREEING_LINES = 40;
/** In a wider grid, a random cell is seldom near the end of its row. */
const TRIED_COLUMNS = 30;

/** Plants two words that differ only in their last letter. */
function plantTwins(builder: PuzzleBuilder, directions: readonly Direction[], wanted: number): void {
  const length = builder.lengthNear(wanted, directions);
  const letters = builder.differentLetters(length + 1);
  for (const word of [letters.slice(0, -1), letters.slice(0, -2) + letters[length]]) {
    if (builder.plant(word, directions)) builder.required.push(word);
  }
}

export function lastLetterDecoys(builder: PuzzleBuilder): void {
  for (const direction of builder.contest.directions) plantTwins(builder, [direction], 4);
}

/** Lists a word whose false copy is planted. Its real answer goes where `isBeyond` allows, unless it is chosen to be absent. */
function plantRealAnswer(
  builder: PuzzleBuilder,
  word: string,
  isBeyond: (answer: Placement) => boolean,
): void {
  const { directions, absentWords } = builder.contest;
  const staysAbsent = absentWords && builder.random.below(2) === 0;
  if (staysAbsent || builder.plant(word, directions, isBeyond)) builder.required.push(word);
}

/** Plants false copies of words: in each direction that the rules forbid, and from the end of one row into the next. */
export function falseCopies(builder: PuzzleBuilder): void {
  const { size, contest, random } = builder;
  const forbidden = DIRECTIONS.filter((direction) => !contest.directions.includes(direction));
  const length = builder.lengthNear(4);
  // A small grid has no room for an answer on each side, so there the copy only has to come first.
  const isTight = Math.min(size.rows, size.columns) < length + 3;
  for (const side of isTight ? [1] : [-1, 1]) {
    const withCopy = (
      direction: Direction,
      allows: (copy: Placement) => boolean,
      cellsOf?: (copy: Placement) => number[],
    ): void => {
      const word = builder.differentLetters(length);
      // Picking from one direction still uses up a random number. Without it, every seed would give other data.
      const pickPath = (): Placement | undefined => {
        const path = { ...builder.anyCell(), direction: random.pick([direction]), length };
        const copy = cellsOf && size.columns > TRIED_COLUMNS ? { ...path, column: size.columns - 1 } : path;
        return allows(copy) ? copy : undefined;
      };
      const copy = builder.plantOn(word, pickPath, cellsOf);
      if (!copy) return;
      plantRealAnswer(builder, word, (answer) =>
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

/**
 * Plants false copies that wrap more than the rules allow: over an edge if words don't wrap, or past a full lap if they wrap
 * once.
 */
export function overlongCopies(builder: PuzzleBuilder): void {
  const { size, contest, random } = builder;
  for (const direction of random.shuffled(contest.directions)) {
    const lap = loopLength(size, direction);
    const { min, max } = builder.limits.wordLength;
    const lapping = Math.max(lap + 1, min);
    if (contest.wrap ? lapping > max : max < 2) continue;
    // On a line of two cells, every word of odd length is a palindrome, so the length varies by one.
    const length = contest.wrap
      ? Math.min(max, lapping + random.below(2))
      : Math.max(2, builder.lengthNear(4));
    const word = builder
      .differentLetters(Math.min(lap, length))
      .repeat(Math.ceil(length / lap))
      .slice(0, length);
    const room = (): number => random.between(1, length - 1);
    const copy = builder.plantOn(word, () => {
      const path = { ...nearEdge(size, builder.anyCell(), direction, room()), direction, length };
      return wraps(size, path) ? path : undefined;
    });
    if (copy) plantRealAnswer(builder, word, (answer) => comparePlacements(answer, copy) > 0);
  }
}

/**
 * Proposes absent words that match in all but their first, middle or last letter, and absent words of the least and most
 * letters.
 */
export function nearMisses(builder: PuzzleBuilder): void {
  for (const [index, direction] of builder.contest.directions.entries()) {
    const length = builder.lengthNear(5, [direction]);
    const letters = builder.differentLetters(length + 1);
    if (!builder.plant(letters.slice(0, -1), [direction])) continue;
    const changed = (at: number): string =>
      letters.slice(0, at) + letters[length] + letters.slice(at + 1, -1);
    builder.optional.push(changed(length - 1), changed(index % 2 === 0 ? 0 : Math.floor(length / 2)));
  }
  const { min, max } = builder.limits.wordLength;
  builder.optional.push(builder.differentLetters(min), builder.differentLetters(max));
}

/**
 * Plants words twice, so that a solution picks the wrong placement if it loops over columns first, loops over directions
 * first, or tries the directions in another order. It also plants a palindrome.
 */
export function rivalPlacements(builder: PuzzleBuilder): void {
  const { contest, random } = builder;
  const order = ({ direction }: Placement): number => DIRECTIONS.indexOf(direction);
  const rivals: ((first: Placement, other: Placement) => boolean)[] = [
    (first, other) => other.row > first.row && other.column < first.column,
    (first, other) => comparePlacements(other, first) > 0 && order(other) < order(first),
  ];
  const length = builder.lengthNear(3);
  for (const isRival of [...rivals, ...rivals]) {
    const word = builder.differentLetters(length);
    const first = builder.plant(word, contest.directions);
    if (first) builder.plant(word, contest.directions, (other) => isRival(first, other));
    builder.optional.push(word);
  }
  for (const [index, direction] of contest.directions.slice(1).entries()) {
    const word = builder.differentLetters(length);
    const first = builder.plant(word, [contest.directions[index]]);
    const other = first && { ...first, direction };
    if (other && (contest.wrap || !wraps(builder.size, other))) builder.plantOn(word, () => other);
    builder.optional.push(word);
  }
  const half = builder.differentLetters(Math.ceil(length / 2));
  const palindrome = half + reverse(half).slice(length % 2);
  builder.plant(palindrome, random.shuffled(contest.directions));
  builder.optional.push(palindrome);
}

/**
 * Plants a row and a column that spell the same letters, lap after lap, for as long as two different lines can. For example,
 * a row ABA and a column AB both start ABA, and differ only at the fourth letter.
 */
export function linesThatDifferLate(builder: PuzzleBuilder): void {
  const { rows, columns } = builder.size;
  const [across, down] = [builder.allowed(['R', 'L']), builder.allowed(['D', 'U'])];
  const longest = builder.limits.wordLength.max;
  const canLap = builder.contest.wrap && builder.contest.laps !== false;
  if (!canLap || across.length === 0 || down.length === 0 || rows + columns > LONGEST_AGREEING_LINES) return;
  // By the theorem of Fine and Wilf, two repeating lines that agree for longer than this agree for ever.
  for (
    let agreed = Math.min(rows + columns - 2, longest - 1);
    agreed >= Math.max(rows, columns) - 1;
    agreed--
  ) {
    const letters = builder.differentLetters(Math.max(ALPHABET.length, rows + columns - agreed));
    const [row, column] = agreeingLines(columns, rows, agreed, letters);
    const [fromRow, fromColumn] = [row, column].map((line) => line.repeat(longest).slice(0, longest));
    if (fromRow[agreed] === fromColumn[agreed] || !readsOneWay(row) || !readsOneWay(column)) continue;
    if (!builder.plant(row, across) || !builder.plant(column, down)) return;
    const words = [fromRow, fromColumn].map((text) => text.slice(0, agreed + 1));
    const reversals = across.length + down.length === 4 ? words.map(reverse) : [];
    builder.required.push(fromRow, fromColumn, ...words, ...reversals);
    return;
  }
}

/**
 * Makes two lines, of lengths `first` and `second`, whose first `agreed` letters are equal when each is repeated. Cells that
 * have to be equal are merged into groups, and each group gets its own letter.
 */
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

/** Whether a wrapping line can be read from only one start and in only one direction, so that a word that laps it is unique. */
function readsOneWay(line: string): boolean {
  const twice = line + line;
  return twice.indexOf(line, 1) === line.length && !twice.includes(reverse(line));
}

/** Plants two parallel lines that differ in one cell, and lists each from every start, so a solution must compare every letter. */
export function twinLines(axis: readonly Direction[]): (builder: PuzzleBuilder) => void {
  return (builder) => {
    const directions = builder.allowed(axis);
    if (directions.length === 0) return;
    const length = loopLength(builder.size, directions[0]);
    if (
      !builder.contest.wrap ||
      length >= ALPHABET.length ||
      builder.lengthNear(length, directions) !== length
    ) {
      plantTwins(builder, directions, 2 * ALPHABET.length);
      return;
    }
    const letters = builder.differentLetters(length + 1);
    for (const line of [letters.slice(0, -1), letters.slice(0, -2) + letters[length]]) {
      if (!builder.plant(line, directions)) return;
      builder.required.push(...Array.from(line, (_, start) => line.slice(start) + line.slice(0, start)));
    }
  };
}

/** Plants the lines of `FALSE_STARTS` in each of these directions, with random letters for A, B, C and D. */
export function falseStarts(axis: readonly Direction[]): (builder: PuzzleBuilder) => void {
  return (builder) => {
    for (const direction of builder.allowed(axis)) {
      const { down, right } = STEPS[direction];
      const room = Math.min(
        down === 0 ? Infinity : builder.size.rows,
        right === 0 ? Infinity : builder.size.columns,
      );
      for (const texts of FALSE_STARTS) {
        const letters = builder.differentLetters(4);
        const tail = builder.differentLetters(builder.lengthNear(texts[1].length) - texts[1].length);
        const [line, word] = texts.map(
          (text) => text.replace(/./g, (mark) => letters['ABCD'.indexOf(mark)]) + tail,
        );
        if (line.length > room || word.length > builder.limits.wordLength.max) continue;
        // Across the edge, a search from the start of the line could miss the false start.
        const isPlanted = builder.plant(line, [direction], (placement) => !wraps(builder.size, placement));
        if (isPlanted)
          builder.required.push(word, ...(builder.isReversible(direction) ? [reverse(word)] : []));
      }
    }
  };
}
