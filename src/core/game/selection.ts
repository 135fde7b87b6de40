/** From what the player points at to a run of cells, and from a run to the words that it earns. */
import type { Direction } from '../direction';
import { sameCell, type Cell } from '../grid';
import { cellAlong, lastCell, reversed, wraps, type Placement } from '../placement';
import { runToward, withinRules, type PointerOffset } from '../runs';
import { selectableDirections, wordAlong, wordLengths, type Game } from './game';
import { newFinds, type Find, type Progress } from './progress';

/** As far as the rules allow; on a line that can be lapped, far enough for any word. */
export function longestRun(game: Game, start: Cell, direction: Direction): number {
  const length = Math.max(game.grid.rows, game.grid.columns) + (wordLengths(game).at(-1) ?? 0);
  return withinRules(game, { ...start, direction, length }).length;
}

/** The run from `start` that ends nearest to the reach, in a direction that can be selected. */
export function snap(game: Game, start: Cell, reach: PointerOffset): Placement {
  const run = runToward(start, reach, selectableDirections(game));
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
 * The run that two clicked ends stand for. In a wrapping grid many runs have the same ends, so one
 * that spells a word is meant, a new word first; failing that, the straight way between them.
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
