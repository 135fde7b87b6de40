/** Guesses at a letter that was changed, or swapped with the next, in a grid that is even. */
import { cellIndex, EMPTY_CELL, type Grid } from '../../../core/grid';
import { firstLap } from '../../../core/loops';
import { patternMaker } from '../../../core/pattern';
import { cellAlong, type Placement } from '../../../core/placement';
import type { Puzzle } from '../../../core/puzzle';
import { describeCell } from '../../../core/wording';
import { findNearMisses } from '../../checks/not-found/near-misses';
import { RARITY } from '../rarity';
import { spliced, type Draft } from './draft';
import type { Guess, Proposal } from './proposal';

/** New units for one cell, or for two that adjoin, from this index of `Grid.cells`. */
type Rewrite = readonly [at: number, units: string];

/** Where missing words nearly run: the letter that they need, written in or swapped in from next door. */
export function* rewritesThatFind(puzzle: Puzzle, missing: readonly string[]): Generator<Rewrite> {
  const { grid } = puzzle;
  const patterns = missing.map(patternMaker(grid, puzzle.rules));
  for (const [index, misses] of findNearMisses(puzzle, missing).entries()) {
    for (const { placement, offsets } of misses) {
      if (placement.length !== patterns[index].length) continue;
      const at = cellIndex(grid, cellAlong(grid, placement, offsets[0]));
      const unit = patterns[index][offsets[0]];
      if (offsets.length === 1 && /\p{L}/u.test(unit)) yield [at, unit];
      yield* swapsAt(grid, at).filter(([first, units]) => units[at - first] === unit);
    }
  }
}

/** Where words run that have too many placements: a swap, or one of the grid's other letters. */
export function* rewritesThatBreak(grid: Grid, placements: readonly Placement[]): Generator<Rewrite> {
  const letters = [...new Set(grid.cells)].filter((unit) => /\p{L}/u.test(unit)).slice(0, 4);
  for (const at of placements.flatMap((placement) => firstLap(grid, placement))) {
    yield* swapsAt(grid, at);
    for (const unit of letters) if (unit !== grid.cells[at]) yield [at, unit];
  }
}

function swapsAt({ cells, columns }: Grid, at: number): Rewrite[] {
  return [at - 1, at]
    .filter((first) => first >= 0 && (first + 1) % columns !== 0)
    .map((first): Rewrite => [first, cells[first + 1] + cells[first]])
    .filter(([, units]) => !units.includes(EMPTY_CELL));
}

/** Those that the most words point to come first. */
export function* wrongCells(draft: Draft, rewrites: readonly Rewrite[]): Generator<Guess> {
  const votes = new Map<string, { rewrite: Rewrite; count: number }>();
  for (const rewrite of rewrites)
    votes.set(rewrite.join(), { rewrite, count: (votes.get(rewrite.join())?.count ?? 0) + 1 });
  for (const { rewrite } of [...votes.values()].sort((a, b) => b.count - a.count)) {
    const [at, units] = rewrite;
    const [row, column] = [Math.floor(at / draft.width), at % draft.width];
    const isSwap = units.length === 2;
    const propose = (): Proposal => {
      const edits = units.split('').map((unit, next) => draft.setCell(row, column + next, unit));
      const span = { start: edits[0].start, end: edits[edits.length - 1].end };
      const place = isSwap
        ? `row ${row + 1}, columns ${column + 1} and ${column + 2}`
        : describeCell({ row, column });
      return isSwap
        ? {
            title: `Swap the letters at ${place}`,
            cause: `The letters at ${place} seem to be swapped.`,
            span,
            edits,
          }
        : {
            title: `Change ${place} to ${edits[0].text}`,
            cause: `The words fit with ${edits[0].text} at ${place}, which has ${draft.slice(span)}.`,
            span,
            edits,
          };
    };
    yield {
      rows: draft.rows.with(row, spliced(draft.rows[row], column, units.length, units)),
      rarity: isSwap ? RARITY.swappedInGrid : RARITY.changedInGrid,
      freedom: { cells: units.length, letters: isSwap ? 0 : 1 },
      propose,
    };
  }
}
