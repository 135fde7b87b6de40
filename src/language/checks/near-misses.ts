/**
 * Finds near misses: places where a missing word would be, but for one typo in the word or in the grid.
 *
 * Comparing every word from every cell would be slow. Instead, two pieces are cut from each word with a letter between
 * them, so that one typo, even a swap, can spoil only one. An exact search finds the pieces of all the words at once,
 * and a word is compared letter by letter only where one of its pieces lies.
 *
 * Say the list has PKANET, and the grid has PLANET. The pieces are PK and NE. PK is nowhere, but NE is found. It stands
 * 3 letters into the word, so the word may start 3 cells before it, or 2 or 4 if a letter was added or dropped. From 3
 * cells before, only the second letter differs, so that is a near miss of the kind `changed`.
 */
import { cellIndex, type Grid } from '../../core/grid';
import { isLetter, wordKey } from '../../core/letters';
import { loopLength, obeysWrap } from '../../core/loops';
import { patternMaker, type Pattern } from '../../core/pattern';
import { cellAlong, cellIndexesOf, lettersAlong, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import type { Rules } from '../../core/rules';
import { search } from '../../core/search/search';
import { latinLookAlike } from '../../format/text/look-alikes';

/** What happened to the word's letters, if the grid is right. The likeliest comes first. */
const LETTER_TYPOS = ['repeated', 'dropped', 'changed', 'swapped', 'added'] as const;

export type LetterTypo = (typeof LETTER_TYPOS)[number];

export interface NearMiss {
  /** Where the right word would be. It is one cell longer or shorter than a word that has lost or gained a letter. */
  readonly placement: Placement;
  readonly typo: LetterTypo;
  /** Where in the word it differs from the grid: one offset, or the two of a swap. */
  readonly offsets: readonly number[];
  /** The word wraps, and differs at the same cells on every lap, so it is the grid that has the typo. */
  readonly isOnEveryLap?: boolean;
}

/** If a piece has more placements than this, the grid is too repetitive for a near miss to mean anything. */
const PLACEMENTS_FOLLOWED = 600;
const LETTERS_COMPARED = 60_000;
/** A match is significant only if chance alone would give fewer than this many like it. */
const MOST_BY_CHANCE = 0.2;
const CELLS_SAMPLED = 10_000;
/** Two cells are taken to be equal at least this often, since a small grid can look more varied than its alphabet. */
const LEAST_LIKENESS = 1 / 26;

/** Returns the near misses of each `sought` word, the likeliest first. */
export function findNearMisses(puzzle: Puzzle, sought: readonly string[]): NearMiss[][] {
  const { grid, rules } = puzzle;
  const patterns = sought.map(patternMaker(grid, rules));
  const pieces = patterns.map((pattern) => piecesOf(grid, rules, pattern));
  const texts = pieces.flat().map(({ text }) => text);
  const found = search(grid, texts, rules, PLACEMENTS_FOLLOWED);
  const listed = new Set(puzzle.words.map(wordKey));
  const isPossible = ({ placement }: NearMiss): boolean => {
    if (!obeysWrap(grid, rules, placement)) return false;
    const letters = lettersAlong(grid, placement);
    // Where a listed word runs, the letters are as the author meant them.
    return letters.length > 2 && letters.every(isLetter) && !listed.has(letters.join(''));
  };

  let next = 0;
  return patterns.map((pattern, index) => {
    const matches = found.slice(next, (next += pieces[index].length));
    const most = Math.min(PLACEMENTS_FOLLOWED, LETTERS_COMPARED / pattern.length);
    if (matches.some(({ count }) => count > most)) return [];
    const starts = new Map<string, Placement>();
    for (const [at, { offset }] of pieces[index].entries()) {
      // A letter added or dropped before the piece moves it by one.
      const distances = offset === 0 ? [0] : [offset, offset - 1, offset + 1];
      for (const piece of matches[at].placements) {
        for (const distance of distances) {
          const { row, column } = cellAlong(grid, piece, -distance);
          const { direction } = piece;
          starts.set(`${row} ${column} ${direction}`, { row, column, direction, length: pattern.length });
        }
      }
    }
    return [...starts.values()]
      .flatMap((start) => compare(grid, pattern, start))
      .filter(isPossible)
      .sort((a, b) => orderOf(a) - orderOf(b));
  });
}

/** Cuts pieces that one typo can't all spoil. With wrap, they are kept short enough not to meet round the grid. */
function piecesOf(grid: Grid, rules: Rules, pattern: Pattern): { offset: number; text: string }[] {
  if (pattern.length < 2) return [];
  const loops = rules.wrap ? rules.directions.map((direction) => loopLength(grid, direction) - 1) : [];
  const size = (Math.min(pattern.length, ...loops) - 1) >> 1;
  const offsets = size > 0 ? [0, size + 1] : [0, 1, 2];
  return offsets.map((offset) => ({ offset, text: pattern.slice(offset, offset + Math.max(1, size)) }));
}

/** Compares the word with the grid from one start, and returns each single typo that explains the difference. */
function compare(grid: Grid, pattern: Pattern, start: Placement): NearMiss[] {
  const { length } = pattern;
  const unitAt = (offset: number): string => grid.cells[cellIndex(grid, cellAlong(grid, start, offset))];
  /** The first offset, from `from` on, whose letter differs from the grid's cell `shift` places further along. */
  const agreeUpTo = (from: number, shift = 0): number => {
    let offset = from;
    while (offset < length && pattern[offset] === unitAt(offset + shift)) offset++;
    return offset;
  };
  const at = agreeUpTo(0);
  if (at === length) return [];

  const found: NearMiss[] = [];
  const add = (typo: LetterTypo, growth: number, offsets = [at]): void => {
    found.push({ placement: { ...start, length: length + growth }, typo, offsets });
  };
  const second = agreeUpTo(at + 1);
  const isSwap = second < length && pattern[at] === unitAt(second) && pattern[second] === unitAt(at);
  if (second === length) add('changed', 0);
  if (isSwap && second === at + 1 && agreeUpTo(at + 2) === length) add('swapped', 0, [at, second]);
  if (at > 0 && agreeUpTo(at, 1) === length) add('dropped', 1);
  if (agreeUpTo(at + 1, -1) === length) add(pattern[at] === pattern[at - 1] ? 'repeated' : 'added', -1);
  if (found.length > 0) return found;

  // One wrong cell spoils several letters of a word that crosses it on every lap, so compare only the first lap.
  const lap = loopLength(grid, start.direction);
  if (length < lap || !pattern.startsWith(pattern.slice(lap))) return [];
  if (second >= lap) return [{ placement: start, typo: 'changed', offsets: [at], isOnEveryLap: true }];
  const areNeighbours = second === at + 1 || second - at === lap - 1;
  return isSwap && areNeighbours && agreeUpTo(second + 1) >= lap
    ? [{ placement: start, typo: 'swapped', offsets: [at, second], isOnEveryLap: true }]
    : [];
}

function orderOf({ typo, isOnEveryLap }: NearMiss): number {
  return isOnEveryLap ? 0 : LETTER_TYPOS.indexOf(typo);
}

/** Where a missing word was most likely meant to be. Gives `undefined` if two places are equally likely. */
export function nearMissOf(puzzle: Puzzle, word: string): Placement | undefined {
  const lookAlike = findLookAlikes(puzzle, [word]).at(0);
  if (lookAlike) return lookAlike.placement;
  if (!longEnoughTest(puzzle)(wordKey(word).length)) return undefined;
  const [misses] = findNearMisses(puzzle, [word]);
  return misses.length > 1 && orderOf(misses[0]) === orderOf(misses[1]) ? undefined : misses.at(0)?.placement;
}

/** For each word, finds where it would be if look-alike letters, such as a Cyrillic and a Latin A, were equal. */
export function findLookAlikes(
  { grid, rules, words }: Puzzle,
  sought: readonly string[],
): (NearMiss | undefined)[] {
  const asLatin = (units: string): string => units.replace(/[^A-Z]/g, (unit) => latinLookAlike(unit) ?? unit);
  const patterns = sought.map(patternMaker(grid, rules));
  if (![grid.cells, ...patterns].some((units) => /[^A-Z]/.test(units))) return [];
  const listed = new Set(words.map(wordKey));
  return search({ ...grid, cells: asLatin(grid.cells) }, patterns.map(asLatin), rules, 1).map(
    ({ placements }, index) => {
      const placement = placements.find((found) => !listed.has(lettersAlong(grid, found).join('')));
      return (
        placement && { placement, typo: 'changed', offsets: differences(grid, patterns[index], placement) }
      );
    },
  );
}

/** The offsets along a placement at which the grid and the pattern differ. */
function differences(grid: Grid, pattern: Pattern, placement: Placement): number[] {
  return cellIndexesOf(grid, placement).flatMap((at, offset) =>
    grid.cells[at] === pattern[offset] ? [] : offset,
  );
}

/** Returns a test of whether a word is so long that a near miss of it is unlikely to be chance. */
export function longEnoughTest({ grid, rules }: Puzzle): (length: number) => boolean {
  const isSignificant = significanceIn(grid);
  return (length) => isSignificant(length - 1, rules.directions.length * length);
}

/** Returns a test of whether a match of so many letters is more than chance, given so many tries from each cell. */
export function significanceIn(grid: Grid): (letters: number, triesPerCell: number) => boolean {
  const chanceOf = chanceIn(grid);
  return (letters, triesPerCell) =>
    letters >= 3 && grid.cells.length * triesPerCell * chanceOf(letters) < MOST_BY_CHANCE;
}

/** Returns a function that gives the chance that so many letters match the grid at a given place. */
export function chanceIn({ cells }: Grid): (letters: number) => number {
  const stride = Math.ceil(cells.length / CELLS_SAMPLED);
  const counts = new Map<string, number>();
  let pairs = 0;
  let equalPairs = 0;
  for (let index = 0, seen = 0; index < cells.length; index += stride, seen++) {
    const equal = counts.get(cells[index]) ?? 0;
    counts.set(cells[index], equal + 1);
    equalPairs += equal;
    pairs += seen;
  }
  // How likely two cells are to hold the same letter.
  const likeness = Math.max(LEAST_LIKENESS, equalPairs / Math.max(1, pairs));
  return (letters) => likeness ** letters;
}
