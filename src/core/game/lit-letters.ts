/** A hunt's letters that are clicked on and off one by one. */
import { cellIndex, sameCell, type Cell } from '../grid';
import { cellAlong, cellsOf, reversed, type Placement } from '../placement';
import { selectableDirections, type Game } from './game';
import { newFinds, type Find, type Progress } from './progress';
import { longestRun, runBetween, wordsSelected } from './selection';

export interface LitLetters {
  /** In the order that they were lit. */
  readonly cells: readonly Cell[];
  /** Those of the latest find. They go out, but still join a run, so that NOMAD can go on to NOMADIC. */
  readonly spent: readonly Cell[];
}

export const NONE_LIT: LitLetters = { cells: [], spent: [] };

export interface Toggled {
  readonly lit: LitLetters;
  /** Only words that had not been found. */
  readonly finds: readonly Find[];
}

function without(cells: readonly Cell[], removed: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !removed.some((other) => sameCell(cell, other)));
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

/** The last two letters lit are also a first and a last letter, unless one between them is lit. */
function runOfEnds(game: Game, progress: Progress, lit: readonly Cell[], cell: Cell): Placement[] {
  const previous = lit.at(-1);
  const run = previous && runBetween(game, progress, previous, cell);
  if (!run) return [];
  const between = without(cellsOf(game.grid, run), [previous, cell]);
  return without(between, lit).length === between.length ? [run] : [];
}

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
