/** Works out lost letters of a grid from the words that would cross them. */
import { STEPS } from '../../../core/direction';
import { cellOfIndex, type Grid } from '../../../core/grid';
import { loopLength, obeysWrap } from '../../../core/loops';
import { patternMaker, type Pattern } from '../../../core/pattern';
import { cellIndexesOf, type Placement } from '../../../core/placement';
import type { Puzzle } from '../../../core/puzzle';
import type { Rules } from '../../../core/rules';
import { BLANK } from './draft';

const BLANK_CODE = BLANK.charCodeAt(0);

interface Fit {
  readonly placement: Placement;
  /** How many of its letters are in the grid already. */
  readonly known: number;
}

/** The grid's cells, with each blank that a missing word needs filled in. The best supported word chooses first. */
export function fillBlanks({ grid, rules, words }: Puzzle): string {
  const cells = grid.cells.split('').map((unit) => unit.charCodeAt(0));
  const blanks = [...cells.keys()].filter((index) => cells[index] === BLANK_CODE);
  const fitOf = (pattern: Pattern): Fit | undefined => bestFit(grid, rules, cells, blanks, pattern);
  const fitting = words
    .map(patternMaker(grid, rules))
    .map((pattern) => ({ pattern, known: fitOf(pattern)?.known ?? -1 }))
    .filter(({ known }) => known >= 0)
    .sort((a, b) => b.known - a.known || b.pattern.length - a.pattern.length);
  for (const { pattern } of fitting) {
    const fit = fitOf(pattern);
    if (fit)
      cellIndexesOf(grid, fit.placement).forEach(
        (index, offset) => (cells[index] = pattern.charCodeAt(offset)),
      );
  }
  return cells.map((code) => String.fromCharCode(code)).join('');
}

function step(index: number, by: number, size: number): number {
  const next = index + by;
  return next < 0 ? size - 1 : next === size ? 0 : next;
}

function bestFit(
  grid: Grid,
  rules: Rules,
  cells: readonly number[],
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
      // Each turn starts one cell further back.
      for (
        let before = 0, top = row, left = column;
        before < lap;
        before++, top = step(top, -down, rows), left = step(left, -right, columns)
      ) {
        let known = 0;
        let offset = 0;
        for (
          let r = top, c = left;
          offset < lap;
          offset++, r = step(r, down, rows), c = step(c, right, columns)
        ) {
          const unit = cells[r * columns + c];
          if (unit === pattern.charCodeAt(offset)) known++;
          else if (unit !== BLANK_CODE) break;
        }
        if (offset < lap || known <= (best?.known ?? -1)) continue;
        const placement = { row: top, column: left, direction, length: pattern.length };
        if (obeysWrap(grid, rules, placement)) best = { placement, known };
      }
    }
  }
  return best;
}
