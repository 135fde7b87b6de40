/** From what the player points at to a run of cells, and from a run to the words that it earns. */
import { STEPS, type Direction } from '../direction';
import { sameCell, type Cell } from '../grid';
import { cellAlong, lastCell, reversed, roomAhead, wraps, type Placement } from '../placement';
import { selectableDirections, wordAlong, wordLengths, type Game } from './game';
import { newFinds, type Find, type Progress } from './progress';

/** In cells from the centre of the first one. It doesn't wrap, so it tells one lap from two. */
export interface Reach {
  readonly down: number;
  readonly right: number;
}

/** To the edge; or, if the grid wraps, far enough for any word and any line. */
export function longestRun(game: Game, start: Cell, direction: Direction): number {
  const { grid, rules } = game;
  if (!rules.wrap) return roomAhead(grid, start, direction);
  return Math.max(grid.rows, grid.columns) + (wordLengths(game).at(-1) ?? 0);
}

/** The run from `start` that ends nearest to the reach, in a direction that can be selected. */
export function snap(game: Game, start: Cell, reach: Reach): Placement {
  const options = selectableDirections(game).map((direction) => {
    const { down, right } = STEPS[direction];
    const pitch = Math.hypot(down, right);
    const along = (reach.down * down + reach.right * right) / pitch;
    return { direction, along, steps: Math.round(along / pitch) };
  });
  const { direction, steps } = options.reduce((best, option) => (option.along > best.along ? option : best));
  const { row, column } = start;
  return { row, column, direction, length: Math.min(steps + 1, longestRun(game, start, direction)) };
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
  const { grid, rules } = game;
  const { row, column } = first;
  const runsOf = (length: number): Placement[] =>
    selectableDirections(game)
      .map((direction) => ({ row, column, direction, length }))
      .filter((run) => sameCell(lastCell(grid, run), last));
  const staysInside = (run: Placement): boolean => !wraps(grid, run);

  const ofWordLength = wordLengths(game)
    .flatMap(runsOf)
    .filter((run) => rules.wrap || staysInside(run));
  const distance = Math.max(Math.abs(last.row - row), Math.abs(last.column - column));
  return (
    ofWordLength.find((run) => spellsNewWord(game, progress, run)) ??
    ofWordLength.find((run) => wordsSpelled(game, run).length > 0) ??
    runsOf(distance + 1).find(staysInside)
  );
}
