import { gridFromLetters, gridFromRows, rowTexts, type Grid } from '../../core/grid';
import { cellIndexesOf, coveredBy, lettersAlong, type Placement } from '../../core/placement';
import { solve, type Puzzle } from '../../core/puzzle';
import { CONTEST_LIMITS } from '../../core/rules';
import { writeContest } from '../../format/layouts/contest/write-contest';
import { reverse } from '../word-tests';
import { ALPHABET } from './draft';

type Case = readonly Puzzle[];
/** Smaller or plainer cases, the boldest first. They need not be valid. */
type Move = (puzzles: Case) => Iterable<Case>;

const SHORTEST = CONTEST_LIMITS.wordLength.min;
/** Each refusal costs a run of someone's program, so a move ends after so many in a row. */
const PATIENCE = 20;
const FILLER = 'X';
/** More than this are not worth a run each. */
const FEW_CELLS = 20;
const MOVES: readonly Move[] = [
  fewerPuzzles,
  fewerWords,
  plainerLetters,
  smallerGrids,
  shorterWords,
  plainerCells,
];

/**
 * Proposes ever smaller cases, each strictly valid and none twice. Answer each with whether it still shows what
 * the first did. The last one accepted is the smallest, so the caller may stop at any time.
 */
export function* shrink(start: Case): Generator<Case, void, boolean> {
  const proposed = new Set([writeContest(start)]);
  let smallest = start;

  function* improve(move: Move): Generator<Case, boolean, boolean> {
    let refusals = 0;
    for (const candidate of move(smallest)) {
      const text = writeContest(candidate);
      if (proposed.has(text) || candidate.length === 0 || !candidate.every(isValid)) continue;
      proposed.add(text);
      if (yield candidate) {
        smallest = candidate;
        return true;
      }
      if (++refusals === PATIENCE) break;
    }
    return false;
  }

  for (let before; before !== smallest;) {
    before = smallest;
    for (const move of MOVES) while (yield* improve(move));
  }
}

function isValid(puzzle: Puzzle): boolean {
  const { words } = puzzle;
  const isWellListed =
    new Set(words).size === words.length && words.every(({ length }) => length >= SHORTEST);
  return isWellListed && solve(puzzle, 1).every(({ count }) => count === 1);
}

/** `most`, half of it, and so on down to 1. */
function halvings(most: number): number[] {
  return most < 1 ? [] : [most, ...halvings(most === 1 ? 0 : Math.ceil(most / 2))];
}

/** Ranges to cut from so many items, leaving `fewest`: from each end, and then from the middle. */
function* cuts(count: number, fewest: number): Generator<readonly [from: number, to: number]> {
  const sizes = halvings(Math.min(count - fewest, Math.ceil(count / 2)));
  for (const size of sizes) yield* [[count - size, count] as const, [0, size] as const];
  for (const size of sizes)
    for (let from = size; from + size < count; from += size) yield [from, from + size];
}

function* fewerPuzzles(puzzles: Case): Iterable<Case> {
  for (const [from, to] of cuts(puzzles.length, 1)) yield puzzles.toSpliced(from, to - from);
}

/** A word is changed in every puzzle that lists it, since the bug may be that it is listed twice. */
function withWords(puzzles: Case, change: (word: string) => string | readonly string[]): Case {
  return puzzles
    .map((puzzle) => ({ ...puzzle, words: puzzle.words.flatMap(change) }))
    .filter(({ words }) => words.length > 0);
}

function distinctWords(puzzles: Case): string[] {
  return [...new Set(puzzles.flatMap(({ words }) => words))];
}

function* fewerWords(puzzles: Case): Iterable<Case> {
  const words = distinctWords(puzzles);
  for (const [from, to] of cuts(words.length, 1)) {
    const dropped = new Set(words.slice(from, to));
    yield withWords(puzzles, (word) => (dropped.has(word) ? [] : word));
  }
}

function* shorterWords(puzzles: Case): Iterable<Case> {
  const words = distinctWords(puzzles).sort((a, b) => b.length - a.length);
  // Related words stay related only if all are cut alike.
  for (const group of [words, ...words.map((word) => [word])]) {
    const cut = (trim: (word: string) => string): Case => {
      const trimmed = new Map<string, string>();
      for (const word of group) {
        if (trimmed.has(word) || trim(word).length < SHORTEST) continue;
        trimmed.set(word, trim(word)).set(reverse(word), reverse(trim(word)));
      }
      return withWords(puzzles, (word) => trimmed.get(word) ?? word);
    };
    for (const size of halvings(group[0].length - SHORTEST)) {
      yield cut((word) => word.slice(0, Math.max(SHORTEST, word.length - size)));
      yield cut((word) => word.slice(size));
    }
  }
}

function placementsOf(puzzle: Puzzle): Placement[] {
  return solve(puzzle, 1).map(({ placements }) => placements[0]);
}

function spell(grid: Grid, placement: Placement): string {
  return lettersAlong(grid, placement).join('');
}

/** A word that loses a cell keeps its length and its direction, and is read again from the new grid. */
function* smallerGrids(puzzles: Case): Iterable<Case> {
  for (const [index, puzzle] of puzzles.entries()) {
    const rows = rowTexts(puzzle.grid);
    const placements = placementsOf(puzzle);
    for (const [side, axis] of [['rows', 'row'] as const, ['columns', 'column'] as const]) {
      for (const [from, to] of cuts(puzzle.grid[side], CONTEST_LIMITS[side].min)) {
        const grid = gridFromRows(
          side === 'rows'
            ? rows.toSpliced(from, to - from)
            : rows.map((row) => row.slice(0, from) + row.slice(to)),
        );
        const moved = (at: number): number =>
          at < from ? at : Math.max(from, at - (to - from)) % grid[side];
        const words = placements.map((placement) =>
          spell(grid, { ...placement, [axis]: moved(placement[axis]) }),
        );
        yield puzzles.with(index, { ...puzzle, grid, words });
      }
    }
  }
}

/** One letter in every cell that no word uses. That shows the words, and lets shorter ones be unique. */
function* plainerLetters(puzzles: Case): Iterable<Case> {
  for (const inAlphabetOrder of [true, false]) {
    yield puzzles.map((puzzle) => {
      const { cells, columns } = puzzle.grid;
      const placements = placementsOf(puzzle);
      const used = [...new Set(placements.flatMap((placement) => cellIndexesOf(puzzle.grid, placement)))];
      const letters = new Map(
        used.map((cell, at) => [cell, inAlphabetOrder ? ALPHABET.at(at) : cells[cell]]),
      );
      const taken = [...letters.values()];
      const filler = [FILLER, ...ALPHABET].find((letter) => !taken.includes(letter));
      if (filler === undefined) return puzzle;
      const grid = gridFromLetters(
        Array.from(cells, (_, cell) => letters.get(cell) ?? filler),
        columns,
      );
      return { ...puzzle, grid, words: placements.map((placement) => spell(grid, placement)) };
    });
  }
}

/** Where some unused cells matter, as a decoy's do, the rest are cleared a few at a time. */
function* plainerCells(puzzles: Case): Iterable<Case> {
  for (const [index, puzzle] of puzzles.entries()) {
    const { cells, columns } = puzzle.grid;
    const used = coveredBy(puzzle.grid, placementsOf(puzzle));
    const spare = Array.from(cells, (_, cell) => cell).filter(
      (cell) => !used.has(cell) && cells[cell] !== FILLER,
    );
    for (const [from, to] of spare.length <= FEW_CELLS ? cuts(spare.length, 0) : []) {
      const cleared = new Set(spare.slice(from, to));
      const letters = Array.from(cells, (letter, cell) => (cleared.has(cell) ? FILLER : letter));
      yield puzzles.with(index, { ...puzzle, grid: gridFromLetters(letters, columns) });
    }
  }
}
