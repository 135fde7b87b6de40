/** Puts a missing word into an existing grid, by changing as few letters as possible. */
import { STEPS } from '../direction';
import {
  cellIndex,
  cellOfIndex,
  EMPTY_CELL,
  letterAt,
  letterOfUnit,
  withChanges,
  type CellChange,
} from '../grid';
import {
  characters,
  foldLetter,
  isLetter,
  isWordPunctuation,
  wordKey,
  wordLength,
  wordLetters,
} from '../letters';
import { firstLap, obeysWrap } from '../loops';
import { ABSENT_UNIT, patternMaker, withDottedI, writesDottedI } from '../pattern';
import { comparePlacements, wrapIndex, type Placement } from '../placement';
import { occurrences, solve, type Puzzle } from '../puzzle';
import type { Matches } from '../search/matches';
import { unusedCells } from '../unused-letters';
import { fitsLine, lineLength, WorkingGrid } from './board';
import { buildTrie } from './strands';
import { wordsToAvoid } from './words-to-avoid';

/** Each placement is checked by solving the changed grid, so a larger puzzle gets fewer tries. */
const TRIES = { most: 200, fewest: 4, cellsAndWordsInAll: 1_000_000 } as const;

/**
 * The new word may overwrite `filler`, and cross a `word` where the letters agree. The message and empty cells are
 * `fixed`.
 */
const CELL_USE = { filler: 0, word: 1, fixed: 2 } as const;

/** The most letters to compare. In a grid of more than about 150×150, the scan may stop before the last cell. */
const SCAN_BUDGET = 1_000_000;

interface PlaceWordOptions {
  /** The puzzle's hidden message. It is in the first unused cells, which must stay as they are. */
  readonly message?: string;
  /** Writes `ñ` as Ñ even if the grid has no Ñ yet. Otherwise it is written as N. */
  readonly keepsAccents?: boolean;
  /** Words that the grid must not spell, in addition to the built-in ones. */
  readonly blocked?: readonly string[];
}

/**
 * Returns the fewest changes that put the word in the grid exactly once, or `undefined` if it finds none. They
 * leave the placements of every other word as they are, and spell no blocked word.
 */
export function placeWord(
  puzzle: Puzzle,
  word: string,
  options: PlaceWordOptions = {},
): CellChange[] | undefined {
  const { grid, rules } = puzzle;
  const { letters, others, before, uses } = startingPoint(puzzle, word, options);
  if (letters.length === 0) return undefined;

  const changesFor = (placement: Placement): CellChange[] =>
    firstLap(grid, placement)
      .map((index, offset) => ({ cell: cellOfIndex(grid, index), letter: letters[offset] }))
      .filter(({ cell, letter }) => letterAt(grid, cell) !== letter);
  const isValid = (placement: Placement): boolean => {
    const changes = changesFor(placement);
    const changed = {
      grid: withChanges(grid, changes),
      words: [word, ...others],
      rules,
    };
    const [placed, ...after] = solve(changed);
    return (
      occurrences(grid, rules, placed.placements, 2).length === 1 &&
      after.every((matches, index) => sameMatches(matches, before[index])) &&
      !spellsBlockedWord(changed, placement, changes, options.blocked)
    );
  };

  const affordable = Math.floor(TRIES.cellsAndWordsInAll / (grid.cells.length + others.length));
  const tries = Math.max(TRIES.fewest, Math.min(TRIES.most, affordable));
  const best = cheapestPlacements(puzzle, letters, uses, tries).find(isValid);
  return best && changesFor(best);
}

interface StartingPoint {
  /** The letters to write. There are none if the word has a character that no cell can hold. */
  readonly letters: readonly string[];
  readonly others: readonly string[];
  /** Where the other words are. */
  readonly before: readonly Matches[];
  /** The `CELL_USE` of each cell. */
  readonly uses: Uint8Array;
}

function startingPoint(
  puzzle: Puzzle,
  word: string,
  { keepsAccents, message = '' }: PlaceWordOptions,
): StartingPoint {
  const letters = keepsAccents
    ? wordLetters(writesDottedI(puzzle.grid) ? withDottedI(word) : word)
    : spelling(puzzle, word);
  const key = wordKey(word);
  const others = puzzle.words.filter((other) => wordKey(other) !== key);
  const before = solve({ ...puzzle, words: others });
  return {
    letters: letters.every(isLetter) ? letters : [],
    others,
    before,
    uses: cellUses(puzzle, before, message),
  };
}

/** The word's letters as this grid would have them: in a grid without accents, `café` is `CAFE`. */
function spelling({ grid, rules }: Puzzle, word: string): string[] {
  const spell = patternMaker(grid, rules);
  return characters(word)
    .filter((character) => !isWordPunctuation(character))
    .flatMap((character) => {
      const units = spell(character);
      return units === ABSENT_UNIT
        ? [foldLetter(character)]
        : units.split('').map((unit) => letterOfUnit(grid, unit));
    });
}

function cellUses({ grid }: Puzzle, matches: readonly Matches[], message: string): Uint8Array {
  const uses = Uint8Array.from(grid.cells.split(''), (unit) =>
    unit === EMPTY_CELL ? CELL_USE.fixed : CELL_USE.filler,
  );
  const placements = matches.flatMap((found) => found.placements);
  for (const placement of placements)
    for (const index of firstLap(grid, placement)) uses[index] = CELL_USE.word;
  for (const index of unusedCells(grid, placements, wordLength(message), message))
    uses[index] = CELL_USE.fixed;
  return uses;
}

function sameMatches(a: Matches, b: Matches): boolean {
  return (
    a.count === b.count &&
    a.placements.every((placement, at) => comparePlacements(placement, b.placements[at]) === 0)
  );
}

/** Looks only around the changed cells, since a large grid that we didn't generate may spell thousands elsewhere. */
function spellsBlockedWord(
  { grid, rules }: Puzzle,
  placement: Placement,
  changes: readonly CellChange[],
  extra?: readonly string[],
): boolean {
  const board = new WorkingGrid(grid, rules, buildTrie([]), wordsToAvoid(grid, extra));
  for (let index = 0; index < grid.cells.length; index++) board.cells[index] = grid.cells.charCodeAt(index);
  const own = new Set(firstLap(grid, placement));
  return changes
    .flatMap(({ cell }) => board.spelledThrough(cellIndex(grid, cell)))
    .some(({ cells }) => !cells.every((index) => own.has(index)));
}

/** Up to `limit` placements for these letters, sorted by how many cells they change. */
function cheapestPlacements(
  { grid, rules }: Puzzle,
  letters: readonly string[],
  uses: Uint8Array,
  limit: number,
): Placement[] {
  const directions = rules.directions.filter((direction) => fitsLine(letters, grid, direction, rules));
  let steps = 0;
  const countChanges = ({ row, column, direction, length }: Placement, most: number): number => {
    const { down, right } = STEPS[direction];
    const lap = Math.min(length, lineLength(grid, direction, rules.wrap));
    let changes = 0;
    for (let offset = 0; offset < lap && changes <= most; offset++, steps++) {
      const index =
        wrapIndex(row + down * offset, grid.rows) * grid.columns +
        wrapIndex(column + right * offset, grid.columns);
      const agrees = letterOfUnit(grid, grid.cells[index]) === letters[offset];
      if (uses[index] === CELL_USE.fixed || (uses[index] === CELL_USE.word && !agrees)) return Infinity;
      if (!agrees) changes++;
    }
    return changes;
  };

  const cheapest: { placement: Placement; changes: number }[] = [];
  for (let start = 0; start < grid.cells.length && (steps < SCAN_BUDGET || cheapest.length === 0); start++) {
    const { row, column } = cellOfIndex(grid, start);
    for (const direction of directions) {
      const placement = { row, column, direction, length: letters.length };
      if (!obeysWrap(grid, rules, placement)) continue;
      const most = cheapest.length < limit ? letters.length : cheapest[limit - 1].changes - 1;
      const changes = countChanges(placement, most);
      if (changes > most) continue;
      cheapest.splice(cheapest.findLastIndex((other) => other.changes <= changes) + 1, 0, {
        placement,
        changes,
      });
      if (cheapest.length > limit) cheapest.pop();
    }
  }
  return cheapest.map(({ placement }) => placement);
}
