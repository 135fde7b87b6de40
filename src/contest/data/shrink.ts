/**
 * Makes a failing input small enough to debug by hand, while it stays strictly valid under its contest's rules. It works
 * like the shrinking of property-based testing: each step proposes smaller inputs, the biggest cut first, and the caller
 * says which still fail. The steps repeat until none helps.
 *
 * When a grid changes, each word keeps its path and is read again from the new letters, so it survives the change. Say that
 * a program never wraps to the right. Here is each input that still fails, with its first row and its words:
 *
 *     OPXLO  LOOP, CAT, OWN   the original, with a 3×5 grid
 *     OPXLO  LOOP             fewer words
 *     CDXAB  ABCD             plainer letters: unused cells become X
 *     CDX    CDXC             fewer columns
 *     CDX    DXC              a shorter word (CDX was tried first, but doesn't wrap, so it passes)
 *     CAB    ABC              plainer letters again
 */
import { DEFAULT_CONTEST, isWithinBounds, type Contest } from '../../core/contest';
import { gridFromLetters, gridFromRows, rowTexts, type Grid } from '../../core/grid';
import { cellIndexesOf, coveredBy, type Placement } from '../../core/placement';
import { solve, type Puzzle } from '../../core/puzzle';
import { writeContest } from '../../format/layouts/contest/layout';
import { reverse } from '../word-tests';
import { ALPHABET, FILLER, fitPath, isAllowedWord, spell } from './puzzle-builder';

type FailingInput = readonly Puzzle[];
/** Proposes smaller or plainer inputs, the biggest change first. They need not be valid. */
type ShrinkStep = (puzzles: FailingInput, contest: Contest) => Iterable<FailingInput>;

/** Each proposal costs a run of the user's program, so a step ends after this many in a row that don't fail. */
const PATIENCE = 20;
/** Shrinking ends once the proposals add up to this many characters. Only a huge input that can barely shrink gets there. */
const EFFORT = 30_000_000;
/** Unused cells are cleared in groups only if there are at most this many, since each group costs a run. */
const FEW_CELLS = 20;
const SHRINK_STEPS: readonly ShrinkStep[] = [
  fewerPuzzles,
  fewerWords,
  plainerLetters,
  smallerGrids('rows', 'row'),
  smallerGrids('columns', 'column'),
  shorterWords,
  plainerCells,
];

/**
 * Yields ever smaller inputs, each strictly valid and none twice. The caller passes `true` to `next` if the input still
 * fails. The last such input is the smallest so far, so the caller may stop at any time.
 */
export function* shrink(start: FailingInput): Generator<FailingInput, void, boolean> {
  const { contest = DEFAULT_CONTEST } = start[0].rules;
  const proposed = new Set([writeContest(start)]);
  let smallest = start;
  let effort = 0;

  function* improve(step: ShrinkStep): Generator<FailingInput, boolean, boolean> {
    let passes = 0;
    for (const candidate of step(smallest, contest)) {
      const text = writeContest(candidate);
      if ((effort += text.length) > EFFORT) break;
      if (proposed.has(text) || !isValid(candidate, contest)) continue;
      proposed.add(text);
      if (yield candidate) {
        smallest = candidate;
        return true;
      }
      if (++passes === PATIENCE) break;
    }
    return false;
  }

  for (let before; before !== smallest;) {
    before = smallest;
    for (const step of SHRINK_STEPS) while (yield* improve(step));
  }
}

/** Sizes need no check, because no step makes a grid too small or anything larger. */
function isValid(puzzles: FailingInput, contest: Contest): boolean {
  const isWellListed = ({ words }: Puzzle): boolean =>
    isWithinBounds(contest.words, words.length) &&
    new Set(words.map((word) => word.toUpperCase())).size === words.length;
  const hasAnswers = (puzzle: Puzzle): boolean =>
    solve(puzzle, 1).every(({ count }, index) => isAllowedWord(contest, puzzle.words[index], count));
  return (
    isWithinBounds(contest.puzzles, puzzles.length) &&
    puzzles.every(isWellListed) &&
    puzzles.every(hasAnswers)
  );
}

/** `most`, half of it, and so on down to 1. */
function halvings(most: number): number[] {
  return most < 1 ? [] : [most, ...halvings(most === 1 ? 0 : Math.ceil(most / 2))];
}

/** Ranges to cut from `count` items that leave at least `fewest`: first from each end, and then from the middle. */
function* cuts(count: number, fewest: number): Generator<readonly [from: number, to: number]> {
  const sizes = halvings(Math.min(count - fewest, Math.ceil(count / 2)));
  for (const size of sizes) yield* [[count - size, count] as const, [0, size] as const];
  for (const size of sizes)
    for (let from = size; from + size < count; from += size) yield [from, from + size];
}

function* fewerPuzzles(puzzles: FailingInput, contest: Contest): Iterable<FailingInput> {
  for (const [from, to] of cuts(puzzles.length, contest.puzzles.min))
    yield puzzles.toSpliced(from, to - from);
}

/** A word is changed in every puzzle that lists it, since the bug may be that it is listed twice. */
function withWords(
  puzzles: FailingInput,
  change: (word: string) => string | readonly string[],
): FailingInput {
  return puzzles.map((puzzle) => ({ ...puzzle, words: puzzle.words.flatMap(change) }));
}

function distinctWords(puzzles: FailingInput): string[] {
  return [...new Set(puzzles.flatMap(({ words }) => words))];
}

function* fewerWords(puzzles: FailingInput, contest: Contest): Iterable<FailingInput> {
  const words = distinctWords(puzzles);
  for (const [from, to] of cuts(words.length, contest.words.min)) {
    const dropped = new Set(words.slice(from, to));
    const left = withWords(puzzles, (word) => (dropped.has(word) ? [] : word));
    yield left.filter((puzzle) => puzzle.words.length >= contest.words.min);
  }
}

function* shorterWords(puzzles: FailingInput, contest: Contest): Iterable<FailingInput> {
  const shortest = contest.wordLength.min;
  const words = distinctWords(puzzles).sort((a, b) => b.length - a.length);
  // Cut all the words alike first, since a bug may depend on how they are related, as a word and its reversal are.
  for (const group of words.length > 0 ? [words, ...words.map((word) => [word])] : []) {
    const cut = (trim: (word: string) => string): FailingInput => {
      const trimmed = new Map<string, string>();
      for (const word of group) {
        if (trimmed.has(word) || trim(word).length < shortest) continue;
        trimmed.set(word, trim(word)).set(reverse(word), reverse(trim(word)));
      }
      return withWords(puzzles, (word) => trimmed.get(word) ?? word);
    };
    for (const size of halvings(group[0].length - shortest)) {
      yield cut((word) => word.slice(0, Math.max(shortest, word.length - size)));
      yield cut((word) => word.slice(size));
    }
  }
}

/** The first placement of each word. An absent word has none. */
function placementsOf(puzzle: Puzzle): (Placement | undefined)[] {
  return solve(puzzle, 1).map(({ placements }) => placements.at(0));
}

/** Each word is read again from its path in the new grid, in the case that it had. One with no path stays as it is. */
function withGrid(puzzle: Puzzle, grid: Grid, paths: readonly (Placement | undefined)[]): Puzzle {
  const words = puzzle.words.map((word, index) => {
    const path = paths[index];
    const inCase = (letter: string, at: number): string =>
      /[a-z]/.test(word.charAt(at)) ? letter.toLowerCase() : letter;
    return path ? spell(grid, path).replace(/./g, inCase) : word;
  });
  return { ...puzzle, grid, words };
}

/** Cuts rows or columns. A word that loses a cell keeps its direction, and its length if there is still room. */
function smallerGrids(side: 'rows' | 'columns', axis: 'row' | 'column'): ShrinkStep {
  return function* (puzzles, contest) {
    for (const [index, puzzle] of puzzles.entries()) {
      const rows = rowTexts(puzzle.grid);
      const placements = placementsOf(puzzle);
      for (const [from, to] of cuts(puzzle.grid[side], contest[side].min)) {
        const grid = gridFromRows(
          side === 'rows'
            ? rows.toSpliced(from, to - from)
            : rows.map((row) => row.slice(0, from) + row.slice(to)),
        );
        const moved = (at: number): number =>
          at < from ? at : Math.max(from, at - (to - from)) % grid[side];
        const paths = placements.map(
          (at) => at && fitPath(contest, grid, { ...at, [axis]: moved(at[axis]) }),
        );
        yield puzzles.with(index, withGrid(puzzle, grid, paths));
      }
    }
  };
}

/**
 * Fills every unused cell with one letter, which makes the words stand out and lets shorter ones be unique. It first tries
 * to rename the used cells A, B, C and so on too.
 */
function* plainerLetters(puzzles: FailingInput): Iterable<FailingInput> {
  for (const inAlphabetOrder of [true, false]) {
    yield puzzles.map((puzzle) => {
      const { cells, columns } = puzzle.grid;
      const placements = placementsOf(puzzle);
      const used = [...new Set(placements.flatMap((at) => (at ? cellIndexesOf(puzzle.grid, at) : [])))];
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
      return withGrid(puzzle, grid, placements);
    });
  }
}

/** Clears unused cells a few at a time, for when some of them matter, as a decoy's do. */
function* plainerCells(puzzles: FailingInput): Iterable<FailingInput> {
  for (const [index, puzzle] of puzzles.entries()) {
    const { cells, columns } = puzzle.grid;
    const used = coveredBy(
      puzzle.grid,
      placementsOf(puzzle).flatMap((at) => at ?? []),
    );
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
