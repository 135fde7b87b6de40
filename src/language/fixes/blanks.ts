/** Works out lost letters of a grid from the words that would cross them. */
import { STEPS } from '../../core/direction';
import { cellOfIndex } from '../../core/grid';
import { loopLength, obeysWrap } from '../../core/loops';
import { patternMaker, type Pattern } from '../../core/pattern';
import { cellAlong, cellIndexesOf, wrapIndex, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';

/** Stands for a cell whose letter is not known. It is in no word. */
export const BLANK = '?';

/** The grid's cells, with each blank that a missing word needs filled in. The best supported word chooses first. */
export function fillBlanks({ grid, rules, words }: Puzzle): string {
  const { rows, columns } = grid;
  const cells = grid.cells.split('');
  const blanks = [...cells.keys()].filter((at) => cells[at] === BLANK).map((at) => cellOfIndex(grid, at));

  /** Of the placements through a blank, the one with the most letters that are in the grid already. */
  const bestFit = (pattern: Pattern): { pattern: Pattern; known: number; placement?: Placement } => {
    let best: ReturnType<typeof bestFit> = { pattern, known: -1 };
    for (const direction of rules.directions) {
      const { down, right } = STEPS[direction];
      // A word that laps its loop must repeat itself, and then its first lap decides.
      const lap = Math.min(pattern.length, loopLength(grid, direction));
      if (!pattern.startsWith(pattern.slice(lap))) continue;
      for (const blank of blanks) {
        const unitAt = (steps: number): string =>
          cells[
            wrapIndex(blank.row + down * steps, rows) * columns +
              wrapIndex(blank.column + right * steps, columns)
          ];
        for (let before = 0; before < lap; before++) {
          let known = 0;
          let offset = 0;
          for (; offset < lap; offset++) {
            const unit = unitAt(offset - before);
            if (unit === pattern[offset]) known++;
            else if (unit !== BLANK) break;
          }
          if (offset < lap || known <= best.known) continue;
          const through = { ...blank, direction, length: pattern.length };
          const placement = { ...through, ...cellAlong(grid, through, -before) };
          if (obeysWrap(grid, rules, placement)) best = { pattern, known, placement };
        }
      }
    }
    return best;
  };

  const fits = words.map(patternMaker(grid, rules)).map(bestFit);
  for (const { pattern, known } of fits.sort(
    (a, b) => b.known - a.known || b.pattern.length - a.pattern.length,
  )) {
    // An earlier word may have taken its blanks.
    const placement = known >= 0 && bestFit(pattern).placement;
    if (placement) cellIndexesOf(grid, placement).forEach((at, offset) => (cells[at] = pattern[offset]));
  }
  return cells.join('');
}
