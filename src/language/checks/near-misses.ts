/** Where a missing word would be, but for one typo in the word or in the grid. */
import { STEPS } from '../../core/direction';
import { cellIndex, type Grid } from '../../core/grid';
import { isLetter, wordKey } from '../../core/letters';
import { loopLength, obeysWrap } from '../../core/loops';
import { patternMaker, type Pattern } from '../../core/pattern';
import { cellAlong, lettersAlong, wrapIndex, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import type { Rules } from '../../core/rules';
import { search } from '../../core/search/search';
import { latinLookAlike } from '../../format/text/look-alikes';

/** What happened to the word's letters, if the grid is right. The likeliest comes first. */
const LETTER_TYPOS = ['repeated', 'dropped', 'changed', 'swapped', 'added'] as const;

export type LetterTypo = (typeof LETTER_TYPOS)[number];

export interface NearMiss {
  /** The run of the grid. It is a cell longer or shorter than a word that lost or gained a letter. */
  readonly placement: Placement;
  readonly typo: LetterTypo;
  /** The offsets at which the word and the run first part: one, or the two of a swap. */
  readonly offsets: readonly number[];
  /** They part at the same cells on every lap, so it is the grid that has the typo. */
  readonly isOnEveryLap?: boolean;
}

/** A piece with more placements than this lies in a grid too repetitive to give a lead. */
const PLACEMENTS_FOLLOWED = 600;
const LETTERS_COMPARED = 60_000;
/** A lead is given only if chance would make fewer than this many like it. */
const MOST_BY_CHANCE = 0.2;
const CELLS_SAMPLED = 10_000;
/** A small grid can look more varied than any alphabet is. */
const LEAST_LIKENESS = 1 / 26;

/** Whether it means something that `letters` letters match, given this many tries from each cell. */
export type Significance = (letters: number, triesPerCell: number) => boolean;

export function significanceIn(grid: Grid): Significance {
  const chanceOf = chanceIn(grid);
  return (letters, triesPerCell) =>
    letters >= 3 && grid.cells.length * triesPerCell * chanceOf(letters) < MOST_BY_CHANCE;
}

/** Returns the function that gives the chance that one run of the grid matches so many letters. */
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

/** The offsets along a placement at which the grid and the pattern differ. */
function differences(grid: Grid, pattern: Pattern, placement: Placement): number[] {
  return Array.from({ length: pattern.length }, (_, offset) => offset).filter(
    (offset) => grid.cells[cellIndex(grid, cellAlong(grid, placement, offset))] !== pattern[offset],
  );
}

/** For each word, where it would be if letters that look the same were the same. That is never chance. */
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

/**
 * The near misses of each of the puzzle's `sought` words, the likeliest first. One typo leaves some
 * piece of a word whole, so a single search for all the pieces finds every start that is worth a look.
 */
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

function orderOf({ typo, isOnEveryLap }: NearMiss): number {
  return isOnEveryLap ? 0 : LETTER_TYPOS.indexOf(typo);
}

/** Returns the test of whether a word is long enough that chance would not bring it this close. */
export function leadTest({ grid, rules }: Puzzle): (length: number) => boolean {
  const isSignificant = significanceIn(grid);
  return (length) => isSignificant(length - 1, rules.directions.length * length);
}

/** The run of the grid that a missing word most likely stands for, unless another is just as likely. */
export function nearMissOf(puzzle: Puzzle, word: string): Placement | undefined {
  const lookAlike = findLookAlikes(puzzle, [word]).at(0);
  if (lookAlike) return lookAlike.placement;
  if (!leadTest(puzzle)(wordKey(word).length)) return undefined;
  const [misses] = findNearMisses(puzzle, [word]);
  return misses.length > 1 && orderOf(misses[0]) === orderOf(misses[1]) ? undefined : misses.at(0)?.placement;
}

/** Pieces that no one typo can all touch: they don't adjoin, even round a loop. */
function piecesOf(grid: Grid, rules: Rules, pattern: Pattern): { offset: number; text: string }[] {
  if (pattern.length < 2) return [];
  const loops = rules.wrap ? rules.directions.map((direction) => loopLength(grid, direction) - 1) : [];
  const size = (Math.min(pattern.length, ...loops) - 1) >> 1;
  const offsets = size > 0 ? [0, size + 1] : [0, 1, 2];
  return offsets.map((offset) => ({ offset, text: pattern.slice(offset, offset + Math.max(1, size)) }));
}

function compare(grid: Grid, pattern: Pattern, start: Placement): NearMiss[] {
  const { rows, columns, cells } = grid;
  const { down, right } = STEPS[start.direction];
  const { length } = pattern;
  const unitAt = (offset: number): string =>
    cells[
      wrapIndex(start.row + down * offset, rows) * columns + wrapIndex(start.column + right * offset, columns)
    ];
  /** The first offset from `from` on whose letter is not `shift` cells further along the run. */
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

  const lap = loopLength(grid, start.direction);
  if (length < lap || !pattern.startsWith(pattern.slice(lap))) return [];
  if (second >= lap) return [{ placement: start, typo: 'changed', offsets: [at], isOnEveryLap: true }];
  const areNeighbours = second === at + 1 || second - at === lap - 1;
  return isSwap && areNeighbours && agreeUpTo(second + 1) >= lap
    ? [{ placement: start, typo: 'swapped', offsets: [at, second], isOnEveryLap: true }]
    : [];
}
