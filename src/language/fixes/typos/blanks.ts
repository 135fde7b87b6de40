/** Works out lost letters of a grid from the words that would cross them. */
import { STEPS } from '../../../core/direction';
import { cellOfIndex, type Grid } from '../../../core/grid';
import { loopLength, obeysWrap } from '../../../core/loops';
import { patternMaker, type Pattern } from '../../../core/pattern';
import { cellAlong, cellIndexesOf, wrapIndex, type Placement } from '../../../core/placement';
import type { Puzzle } from '../../../core/puzzle';
import type { Rules } from '../../../core/rules';
import { BLANK } from './draft';

interface Fit {
  readonly placement: Placement;
  /** How many of its letters are in the grid already. */
  readonly known: number;
}

/** The grid's cells, with each blank that a missing word needs filled in. The best supported word chooses first. */
export function fillBlanks({ grid, rules, words }: Puzzle): string {
  const cells = grid.cells.split('');
  const blanks = [...cells.keys()].filter((index) => cells[index] === BLANK);
  const fitOf = (pattern: Pattern): Fit | undefined => bestFit(grid, rules, cells, blanks, pattern);
  const fitting = words
    .map(patternMaker(grid, rules))
    .map((pattern) => ({ pattern, known: fitOf(pattern)?.known ?? -1 }))
    .filter(({ known }) => known >= 0)
    .sort((a, b) => b.known - a.known || b.pattern.length - a.pattern.length);
  for (const { pattern } of fitting) {
    const fit = fitOf(pattern);
    if (fit) cellIndexesOf(grid, fit.placement).forEach((index, offset) => (cells[index] = pattern[offset]));
  }
  return cells.join('');
}

function bestFit(
  grid: Grid,
  rules: Rules,
  cells: readonly string[],
  blanks: readonly number[],
  pattern: Pattern,
): Fit | undefined {
  const { rows, columns } = grid;
  let best: Fit | undefined;
  for (const direction of rules.directions) {
    const { down, right } = STEPS[direction];
    // A word that laps its loop must repeat itself, and then its first lap decides.
    const lap = Math.min(pattern.length, loopLength(grid, direction));
    if (!pattern.startsWith(pattern.slice(lap))) continue;
    for (const blank of blanks) {
      const { row, column } = cellOfIndex(grid, blank);
      for (let before = 0; before < lap; before++) {
        let known = 0;
        let offset = 0;
        for (; offset < lap; offset++) {
          const step = offset - before;
          const unit =
            cells[wrapIndex(row + down * step, rows) * columns + wrapIndex(column + right * step, columns)];
          if (unit === pattern[offset]) known++;
          else if (unit !== BLANK) break;
        }
        if (offset < lap || known <= (best?.known ?? -1)) continue;
        const through = { row, column, direction, length: pattern.length };
        const placement = { ...through, ...cellAlong(grid, through, -before) };
        if (obeysWrap(grid, rules, placement)) best = { placement, known };
      }
    }
  }
  return best;
}
