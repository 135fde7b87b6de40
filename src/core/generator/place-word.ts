import { cellIndex, cellOfIndex, letterAt, letterOfUnit, withChanges, type CellChange } from '../grid';
import { characters, foldLetter, isLetter, isWordPunctuation, wordKey } from '../letters';
import { firstLap } from '../loops';
import { occurrences } from '../occurrences';
import { ABSENT_UNIT, patternMaker } from '../pattern';
import { comparePlacements, type Placement } from '../placement';
import { solve, type Puzzle } from '../puzzle';
import type { Matches } from '../search/matches';
import { Board } from './board';
import { CELL_USE, cheapestPlacements } from './cheapest-placements';
import { buildTrie } from './trie';
import { wordsToAvoid } from './words-to-avoid';

export interface PlaceWordOptions {
  /** How many of the first unused cells hold a message, which must stay as it is. */
  readonly messageLength?: number;
  /** Besides the built-in list. */
  readonly blocked?: readonly string[];
}

/** Each candidate is proved by solving the changed grid, so a larger puzzle gets fewer tries. */
const TRIES = { most: 200, fewest: 4, cellsAndWordsInAll: 1_000_000 } as const;

/**
 * The fewest changes that put a missing word in the grid exactly once. They leave the placements of
 * every other word as they are, and spell no blocked word.
 */
export function placeWord(
  puzzle: Puzzle,
  word: string,
  options: PlaceWordOptions = {},
): CellChange[] | undefined {
  const { grid, rules } = puzzle;
  const letters = spelling(puzzle, word);
  if (letters.length === 0 || !letters.every(isLetter)) return undefined;
  const key = wordKey(word);
  const others = puzzle.words.filter((other) => wordKey(other) !== key);
  const before = solve({ grid, rules, words: others });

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
  const uses = cellUses(puzzle, before, options.messageLength ?? 0);
  const best = cheapestPlacements(puzzle, letters, uses, tries).find(isValid);
  return best && changesFor(best);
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

function cellUses({ grid }: Puzzle, matches: readonly Matches[], messageLength: number): Uint8Array {
  const uses = new Uint8Array(grid.cells.length);
  for (const placement of matches.flatMap(({ placements }) => placements)) {
    for (const index of firstLap(grid, placement)) uses[index] = CELL_USE.word;
  }
  for (let index = 0, left = messageLength; index < uses.length && left > 0; index++) {
    if (uses[index] !== CELL_USE.filler) continue;
    uses[index] = CELL_USE.message;
    left--;
  }
  return uses;
}

function sameMatches(a: Matches, b: Matches): boolean {
  return (
    a.count === b.count &&
    a.placements.every((placement, at) => comparePlacements(placement, b.placements[at]) === 0)
  );
}

/** Looks only around the changed cells, as a large grid from elsewhere may spell thousands. */
function spellsBlockedWord(
  { grid, rules }: Puzzle,
  placement: Placement,
  changes: readonly CellChange[],
  extra?: readonly string[],
): boolean {
  const board = new Board(grid, rules, buildTrie([]), wordsToAvoid(grid, extra));
  for (let index = 0; index < grid.cells.length; index++) board.cells[index] = grid.cells.charCodeAt(index);
  const own = new Set(firstLap(grid, placement));
  return changes
    .flatMap(({ cell }) => board.spelledThrough(cellIndex(grid, cell)))
    .some(({ cells }) => !cells.every((index) => own.has(index)));
}
