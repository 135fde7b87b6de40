/**
 * Builds one puzzle of test data by generate and test: a recipe proposes words without regard to the rules, and the solver
 * decides which of them may be listed.
 *
 * A word is proposed either as text, which the recipe plants in the grid, or as a path, which is read once the other cells
 * have random letters. Say that a recipe plants CAT, and proposes the path of four cells going right from row 1, column 4.
 * The grid might be filled like this, so that the path wraps and spells LOOP:
 *
 *     OPXLO
 *     TACEW
 *     KBZRN
 *
 * `finish` then solves the grid. Each word has one placement, so both are listed. If chance had spelled CAT a second time,
 * the default rules would forbid it. It would count as lost, and `buildFromRecipe` would try again with a new builder.
 */
import { allowsPlacementCount, isWithinBounds, type Contest } from '../../core/contest';
import { STEPS, type Direction } from '../../core/direction';
import { gridFromRows, type Cell, type Grid, type GridSize } from '../../core/grid';
import { isPalindrome } from '../../core/letters';
import { cellAlong, cellIndexesOf, roomAhead, type Placement } from '../../core/placement';
import { solve, type Puzzle } from '../../core/puzzle';
import type { Random } from '../../core/random';
import { rulesOfContest, type Rules } from '../../core/rules';
import type { Matches } from '../../core/search/matches';
import { longestWordIn } from '../../format/rules-file';
import { clamp, isLarge, reachableLimitsOf, type ReachableLimits } from './reachable-limits';

export const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
/** Fills the cells that don't matter. */
export const FILLER = 'X';

const FREE = 0;
/** How many random paths are tried when planting a word. */
const TRIES = 60;
/**
 * A word counts as rare if chance would spell it in fewer than one of this many grids. A large grid is too slow to build
 * again, so its words have to be rarer.
 */
const RARITY = { usual: 8, large: 8 * 26 ** 2 };
/** How many times more random words are proposed for a list that is too short. */
const LIST_ROUNDS = 6;

/** A text, or a path to read once the grid is full. */
type PlannedWord = string | Placement;

/** A grid with words that the contest allows, in capitals. There may be more of them than a list can take. */
export interface BuiltPuzzle extends Puzzle {
  readonly matches: readonly Matches[];
  /** The most words that may be listed. */
  readonly listSize: number;
}

/** A puzzle under construction. A recipe's steps plant letters and propose words, and `finish` fills the other cells. */
export class PuzzleBuilder {
  /** Words that the recipe needs. The attempt fails unless all of them can be listed. */
  readonly required: PlannedWord[] = [];
  /** More words, listed if they happen to be allowed. */
  readonly optional: PlannedWord[] = [];
  readonly rules: Rules;
  readonly limits: ReachableLimits;
  /** How many texts could not be planted for lack of room. Another attempt may have room for them. */
  unplanted = 0;
  /** The letters that the free cells are filled with. */
  alphabet: readonly string[] = ALPHABET;
  /** Whether unused cells get `FILLER` instead of random letters. In a large random grid, no short word would be unique. */
  isSparse: boolean;
  /** The list is filled up to `min` with random words, as far as there are any. */
  listSize: { readonly min: number; readonly max: number };
  /** A word this long is unlikely to be spelled by chance. */
  private readonly rareLength: number;
  private readonly cells: Uint8Array;

  constructor(
    readonly contest: Contest,
    readonly random: Random,
    readonly size: GridSize,
    /** The puzzles that come before this one in the file. */
    readonly earlier: readonly BuiltPuzzle[],
  ) {
    this.rules = rulesOfContest(contest);
    this.limits = reachableLimitsOf(contest);
    this.listSize = contest.words;
    this.cells = new Uint8Array(size.rows * size.columns);
    const paths = this.cells.length * contest.directions.length;
    const rarity = isLarge(size) ? RARITY.large : RARITY.usual;
    this.rareLength = Math.ceil(Math.log(paths * rarity) / Math.log(ALPHABET.length));
    this.isSparse = ALPHABET.length ** this.limits.wordLength.max < paths;
  }

  anyCell(): Cell {
    return { row: this.random.below(this.size.rows), column: this.random.below(this.size.columns) };
  }

  /** Random letters, which are all different unless there are more than 26. */
  differentLetters(count: number): string {
    let letters = '';
    while (letters.length < count) letters += this.random.shuffled(ALPHABET).join('');
    return letters.slice(0, count);
  }

  /** Keeps the directions that the contest allows. */
  allowed(directions: readonly Direction[]): Direction[] {
    return directions.filter((direction) => this.contest.directions.includes(direction));
  }

  /** Whether a word in this direction can also be listed backwards. */
  isReversible(direction: Direction): boolean {
    return this.contest.directions.includes(STEPS[direction].opposite);
  }

  /** The most letters of a word in one of these directions. */
  roomFor(directions: readonly Direction[]): number {
    const room = roomAlong(this.contest, this.size, directions);
    return Math.min(room, this.limits.wordLength.max);
  }

  /** The allowed length nearest to this one, and long enough to be unique if it can be. */
  lengthNear(length: number, directions = this.contest.directions): number {
    const bounds = { min: this.limits.wordLength.min, max: this.roomFor(directions) };
    return clamp(Math.max(length, this.isSparse ? 0 : this.rareLength), bounds);
  }

  /** Writes the text on a random path that obeys the rules, fits the letters already there, and passes `allows`. */
  plant(
    text: string,
    directions: readonly Direction[],
    allows: (placement: Placement) => boolean = () => true,
  ): Placement | undefined {
    const open = directions.filter(
      (direction) => text.length <= roomAlong(this.contest, this.size, [direction]),
    );
    if (open.length === 0) return undefined;
    const isOnGrid = (path: Placement): boolean =>
      this.contest.wrap || path.length <= roomAhead(this.size, path, path.direction);
    return this.plantOn(text, () => {
      const path = { ...this.anyCell(), direction: this.random.pick(open), length: text.length };
      const moved = isOnGrid(path)
        ? path
        : { ...path, ...fitPath(this.contest, this.size, path), length: path.length };
      return isOnGrid(moved) && allows(moved) ? moved : undefined;
    });
  }

  /** Writes the text on the first path from `pickPath` where it fits, whatever the rules. `cellsOf` may bend the path. */
  plantOn(
    text: string,
    pickPath: () => Placement | undefined,
    cellsOf = (placement: Placement): number[] => cellIndexesOf(this.size, placement),
  ): Placement | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const path = pickPath();
      if (path && this.write(text, cellsOf(path))) return path;
    }
    this.unplanted++;
    return undefined;
  }

  /** Writes the text into these cells if each is free or already has the right letter. Otherwise it changes nothing. */
  write(text: string, indexes: readonly number[]): boolean {
    const written: number[] = [];
    const fits = indexes.every((index, at) => {
      if (this.cells[index] === FREE) {
        this.cells[index] = text.charCodeAt(at);
        written.push(index);
      }
      return this.cells[index] === text.charCodeAt(at);
    });
    if (!fits) for (const index of written) this.cells[index] = FREE;
    return fits;
  }

  /** Fills the grid and lists its words. `lost` counts the required ones that had to be left out. */
  finish(isLastTry: boolean): BuiltPuzzle & { readonly lost: number } {
    const { contest, rules, listSize } = this;
    const [required, optional] = [this.required, this.optional].map((proposals) => this.fitted(proposals));
    // Propose more words than the list needs, since some will turn out not to be allowed.
    const spare = this.randomWords(Math.floor(listSize.min * 1.5) - required.length - optional.length, 0);
    const grid = this.fill([...required, ...optional, ...spare]);
    const textsOf = (proposals: readonly PlannedWord[]): string[] =>
      proposals.map((word) => (typeof word === 'string' ? word : spell(grid, word)));

    const tried = new Set<string>();
    const listed = new Map<string, Matches>();
    const list = (targeted: readonly string[], others: readonly string[]): void => {
      const kept = new Set(targeted);
      const words = [...new Set([...targeted, ...others])].filter((word) => !tried.has(word));
      for (const [index, matches] of solve({ grid, words, rules }, 1).entries()) {
        const word = words[index];
        tried.add(word);
        const isWanted = kept.has(word) || listed.size < listSize.min;
        if (isWanted && isAllowedWord(contest, word, matches.count)) listed.set(word, matches);
      }
    };
    const requiredWords = textsOf(required);
    list([...requiredWords, ...textsOf(optional)], textsOf(spare));
    // If no word at all was allowed, a new grid is more likely to help than more words are.
    const rounds = listed.size > 0 || isLastTry ? LIST_ROUNDS : 0;
    for (let round = 1; round <= rounds && listed.size < listSize.min; round++) {
      const count = 2 * (listSize.min - listed.size) + Math.min(listSize.min, 100) * 2 ** round;
      const before = listed.size;
      list([], textsOf(this.randomWords(count, round)));
      if (listed.size === before && round > 2) break;
    }
    return {
      grid,
      rules,
      words: [...listed.keys()],
      matches: [...listed.values()],
      listSize: listSize.max,
      lost: requiredWords.filter((word) => !listed.has(word)).length,
    };
  }

  /** Fits each path to the rules, and drops the proposals that are too short or too long. */
  private fitted(proposals: readonly PlannedWord[]): PlannedWord[] {
    const { contest, size, limits } = this;
    // A large random grid has every short word many times over, and is slow to search for them.
    const needsRare = isLarge(size) && !this.isSparse && !contest.severalPlacements;
    const lengths = {
      ...limits.wordLength,
      min: Math.max(limits.wordLength.min, needsRare ? this.rareLength - 3 : 0),
    };
    return proposals
      .map((word) => (typeof word === 'string' ? word : fitPath(contest, size, word)))
      .filter((word): word is PlannedWord => word !== undefined && isWithinBounds(lengths, word.length));
  }

  /**
   * Proposes random paths, with a wider range of lengths in each round. From round 2, if words may be absent, half are
   * random letters.
   */
  private randomWords(count: number, round: number): PlannedWord[] {
    const { random, contest, limits } = this;
    const shortest = round < 2 ? this.lengthNear(4) : limits.wordLength.min;
    const anyLength = (most: number): number =>
      random.between(shortest, Math.max(shortest, Math.min(most, shortest + 4 * 3 ** round)));
    const room = this.roomFor(contest.directions);
    const words = Array.from({ length: Math.max(0, count) }, (_, index) =>
      contest.absentWords && round >= 2 && index % 2 === 1
        ? Array.from({ length: anyLength(limits.wordLength.max) }, () => random.pick(ALPHABET)).join('')
        : { ...this.anyCell(), direction: random.pick(contest.directions), length: anyLength(room) },
    );
    return this.fitted(words);
  }

  private fill(words: readonly PlannedWord[]): Grid {
    const { cells, random, size } = this;
    const letters = this.alphabet.map((letter) => letter.charCodeAt(0));
    if (this.isSparse) {
      const used = words.flatMap((word) => (typeof word === 'string' ? [] : cellIndexesOf(size, word)));
      for (const index of used) cells[index] ||= random.pick(letters);
    }
    const filler = this.isSparse ? FILLER.charCodeAt(0) : FREE;
    for (let index = 0; index < cells.length; index++) cells[index] ||= filler || random.pick(letters);
    const text = new TextDecoder('utf-8').decode(cells);
    return gridFromRows(
      Array.from({ length: size.rows }, (_, row) => text.slice(row * size.columns, (row + 1) * size.columns)),
    );
  }
}

/** Cuts the list to its allowed length by dropping the last words, whatever they cover. */
export function cutToList(built: BuiltPuzzle): BuiltPuzzle {
  const { words, matches, listSize } = built;
  return { ...built, words: words.slice(0, listSize), matches: matches.slice(0, listSize) };
}

/** Whether a word may be listed, given how many placements it has. */
export function isAllowedWord(contest: Contest, word: string, count: number): boolean {
  return (
    isWithinBounds(contest.wordLength, word.length) &&
    allowsPlacementCount(contest, count) &&
    (contest.severalPlacements || !isPalindrome(word))
  );
}

export function spell(grid: Grid, path: Placement): string {
  return cellIndexesOf(grid, path)
    .map((index) => grid.cells[index])
    .join('');
}

/** The nearest path that the rules allow: cut or lengthened to a word's bounds, and moved back from an edge that it may not cross. */
export function fitPath(contest: Contest, size: GridSize, path: Placement): Placement | undefined {
  const { min, max } = reachableLimitsOf(contest).wordLength;
  const room = roomAlong(contest, size, [path.direction]);
  if (room < min) return undefined;
  const length = clamp(path.length, { min, max: Math.min(max, room) });
  const { row, column, direction } = path;
  if (contest.wrap) return { row, column, direction, length };
  const within = (at: number, step: number, side: number): number =>
    clamp(at, { min: step < 0 ? length - 1 : 0, max: step > 0 ? side - length : side - 1 });
  const { down, right } = STEPS[direction];
  return {
    row: within(row, down, size.rows),
    column: within(column, right, size.columns),
    direction,
    length,
  };
}

/** The cell on the same line that has `room` cells from it to the edge ahead, itself included. */
export function nearEdge(size: GridSize, cell: Cell, direction: Direction, room: number): Cell {
  return cellAlong(size, { ...cell, direction, length: 1 }, roomAhead(size, cell, direction) - room);
}

function roomAlong(
  { wrap, laps }: Contest,
  { rows, columns }: GridSize,
  directions: readonly Direction[],
): number {
  return longestWordIn({ directions, wrap, laps }, rows, columns);
}
