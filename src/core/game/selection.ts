/**
 * Turns what a player drags or clicks into a run of cells, and a run into the words that it earns. In a hunt, the
 * player can also light letters one by one, by clicking them.
 */
import type { Direction } from '../direction';
import { cellIndex, sameCell, type Cell } from '../grid';
import { cellAlong, cellsOf, lastCell, reversed, wraps, type Placement } from '../placement';
import { runToward, withinRules, type PointerOffset } from '../runs';
import { selectableDirections, wordAlong, wordLengths, type Game } from './game';
import { newFinds, type Find, type Progress } from './progress';

/**
 * The length of the longest run that can be selected from a cell. On a loop with no end, it is enough for any word.
 */
export function longestRun(game: Game, start: Cell, direction: Direction): number {
  const length = Math.max(game.grid.rows, game.grid.columns) + (wordLengths(game).at(-1) ?? 0);
  return withinRules(game, { ...start, direction, length }).length;
}

/** Snaps a drag to the selectable run from `start` that ends nearest to the pointer. */
export function snap(game: Game, start: Cell, offset: PointerOffset): Placement {
  const run = runToward(start, offset, selectableDirections(game));
  return { ...run, length: Math.min(run.length, longestRun(game, start, run.direction)) };
}

/** The words that the whole run spells, from either end. */
function wordsSpelled(game: Game, run: Placement): Find[] {
  return [run, reversed(game.grid, run)].flatMap((placement) => {
    const word = wordAlong(game, placement);
    return word ? [{ word, placement }] : [];
  });
}

/** What selecting a run earns: the word that it spells, or in a hunt every word inside it. */
export function wordsSelected(game: Game, run: Placement): Find[] {
  if (game.mode === 'list') {
    // If the list has both STOP and POTS, one selection earns both.
    return wordsSpelled(game, run);
  }
  return Array.from({ length: run.length }, (_, offset) => offset).flatMap((offset) =>
    wordLengths(game)
      .filter((length) => offset + length <= run.length)
      .flatMap((length) =>
        wordsSpelled(game, { ...cellAlong(game.grid, run, offset), direction: run.direction, length }),
      ),
  );
}

export function spellsNewWord(game: Game, progress: Progress, run: Placement): boolean {
  return newFinds(progress, wordsSpelled(game, run)).length > 0;
}

/**
 * The run between two clicked cells. In a wrapping grid many runs have the same ends, so this prefers one that
 * spells a new word, then one that spells any word, and then the straight line that crosses no edge.
 */
export function runBetween(game: Game, progress: Progress, first: Cell, last: Cell): Placement | undefined {
  const { grid } = game;
  const { row, column } = first;
  const runsOf = (length: number): Placement[] =>
    selectableDirections(game)
      .map((direction) => ({ row, column, direction, length }))
      .filter((run) => sameCell(lastCell(grid, run), last) && withinRules(game, run).length === length);
  const staysInside = (run: Placement): boolean => !wraps(grid, run);

  const ofWordLength = wordLengths(game).flatMap(runsOf);
  const distance = Math.max(Math.abs(last.row - row), Math.abs(last.column - column));
  return (
    ofWordLength.find((run) => spellsNewWord(game, progress, run)) ??
    ofWordLength.find((run) => wordsSpelled(game, run).length > 0) ??
    runsOf(distance + 1).find(staysInside)
  );
}

/** The letters that the player has clicked on in a hunt. */
interface LitLetters {
  /** The lit cells, in the order in which they were clicked. */
  readonly cells: readonly Cell[];
  /** The cells of the latest find. They are no longer lit, but still count in a run, so NOMAD can go on to NOMADIC. */
  readonly spent: readonly Cell[];
}

export const NONE_LIT: LitLetters = { cells: [], spent: [] };

interface Toggled {
  readonly lit: LitLetters;
  /** The new words that this click found. */
  readonly finds: readonly Find[];
}

/** Turns a letter on or off. If that completes a new word, the word is found and its letters go out. */
export function toggleLetter(game: Game, progress: Progress, lit: LitLetters, cell: Cell): Toggled {
  const others = without(lit.cells, [cell]);
  if (others.length < lit.cells.length) return { lit: { ...lit, cells: others }, finds: [] };

  const cells = [...others, cell];
  const findsIn = (run: Placement): Find[] => newFinds(progress, wordsSelected(game, run));
  const earning = [
    ...runsThrough(game, [...cells, ...lit.spent], cell),
    ...runOfEnds(game, progress, others, cell),
  ].filter((run) => findsIn(run).length > 0);
  if (earning.length === 0) return { lit: { ...lit, cells }, finds: [] };

  const spent = earning.flatMap((run) => cellsOf(game.grid, run));
  return {
    lit: { cells: without(cells, spent), spent },
    finds: newFinds(progress, earning.flatMap(findsIn)),
  };
}

/** The unbroken run of lit letters through a cell, along each line. */
function runsThrough(game: Game, lit: readonly Cell[], cell: Cell): Placement[] {
  const { grid } = game;
  const isLit = new Set(lit.map((other) => cellIndex(grid, other)));
  const extended = (run: Placement): Placement => {
    const most = longestRun(game, run, run.direction);
    let { length } = run;
    while (length < most && isLit.has(cellIndex(grid, cellAlong(grid, run, length)))) length++;
    return { ...run, length };
  };
  return selectableDirections(game).map((direction) =>
    extended(reversed(grid, extended({ ...cell, direction, length: 1 }))),
  );
}

/** Treats the last two clicks as a word's first and last letters, unless a letter between them is lit. */
function runOfEnds(game: Game, progress: Progress, lit: readonly Cell[], cell: Cell): Placement[] {
  const previous = lit.at(-1);
  const run = previous && runBetween(game, progress, previous, cell);
  if (!run) return [];
  const between = without(cellsOf(game.grid, run), [previous, cell]);
  return without(between, lit).length === between.length ? [run] : [];
}

function without(cells: readonly Cell[], removed: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !removed.some((other) => sameCell(cell, other)));
}
