import { DIRECTIONS, isDiagonal, STEPS, type Direction } from '../core/direction';
import type { Grid } from '../core/grid';
import { edgeCrossings, type Placement } from '../core/placement';
import { CONTEST_LIMITS, CONTEST_RULES, DIRECTION_SETS } from '../core/rules';
import { search } from '../core/search/search';

/** A word in capitals, with its one placement. */
export interface Answer extends Placement {
  readonly word: string;
}

/** Something in test data that a wrong solution gets wrong. */
export interface Trap {
  /** Public: scripts match on it. */
  readonly name: string;
  /** What the data needs. */
  readonly needs: string;
  /** Completes "Without it, the data passes a solution that ...". */
  readonly bug: string;
  readonly isCoveredBy: (grid: Grid, answers: readonly Answer[]) => boolean;
}

const DIAGONAL_RULES = { ...CONTEST_RULES, directions: DIRECTIONS.filter(isDiagonal) };

function someAnswer(holds: (answer: Answer, grid: Grid) => boolean): Trap['isCoveredBy'] {
  return (grid, answers) => answers.some((answer) => holds(answer, grid));
}

function crosses(times: number, ...directions: readonly Direction[]): Trap['isCoveredBy'] {
  return someAnswer(
    (answer, grid) => directions.includes(answer.direction) && edgeCrossings(grid, answer) >= times,
  );
}

function wrapTrap(direction: Direction): Trap {
  const { name } = STEPS[direction];
  return {
    name: `wrap-${direction}`,
    needs: `a word that crosses the edge going ${name}`,
    bug: `never wraps going ${name}`,
    isCoveredBy: crosses(1, direction),
  };
}

function sizeTraps(side: 'rows' | 'columns'): Trap[] {
  const { min, max } = CONTEST_LIMITS[side];
  return [min, max].map((bound) => ({
    name: `${side}-${bound}`,
    needs: `a grid of ${bound} ${side}`,
    bug: bound === min ? `counts on more than ${min} ${side}` : `has room for only ${max - 1} ${side}`,
    isCoveredBy: (grid) => grid[side] === bound,
  }));
}

function lengthTraps(): Trap[] {
  const { min, max } = CONTEST_LIMITS.wordLength;
  return [min, max].map((bound) => ({
    name: `length-${bound}`,
    needs: `a word of ${bound} letters`,
    bug: bound === min ? `counts on more than ${min} letters` : `has room for only ${max - 1} letters`,
    isCoveredBy: someAnswer(({ length }) => length === bound),
  }));
}

export const TRAPS: readonly Trap[] = [
  ...DIRECTION_SETS.straight.map(wrapTrap),
  {
    name: 'laps-row',
    needs: 'a word that crosses the left or right edge twice',
    bug: 'wraps a row only once, as by writing it out twice',
    isCoveredBy: crosses(2, 'R', 'L'),
  },
  {
    name: 'laps-column',
    needs: 'a word that crosses the top or bottom edge twice',
    bug: 'wraps a column only once, as by writing it out twice',
    isCoveredBy: crosses(2, 'D', 'U'),
  },
  {
    name: 'last-row',
    needs: 'a word that starts in the last row',
    bug: 'stops looking one row early',
    isCoveredBy: someAnswer(({ row }, { rows }) => row === rows - 1),
  },
  {
    name: 'last-column',
    needs: 'a word that starts in the last column',
    bug: 'stops looking one column early',
    isCoveredBy: someAnswer(({ column }, { columns }) => column === columns - 1),
  },
  {
    name: 'decoy',
    needs: 'a word that matches elsewhere in all but its last letter',
    bug: 'never compares the last letter',
    isCoveredBy: (grid, answers) => {
      const beginnings = answers.map(({ word }) => word.slice(0, -1));
      return search(grid, beginnings, CONTEST_RULES, 1).some(({ count }) => count > 1);
    },
  },
  {
    name: 'diagonal',
    needs: 'a word that also runs along a diagonal',
    bug: 'searches the diagonals too',
    isCoveredBy: (grid, answers) => {
      const words = answers.map(({ word }) => word);
      return search(grid, words, DIAGONAL_RULES, 1).some(({ count }) => count > 0);
    },
  },
  ...sizeTraps('rows'),
  ...sizeTraps('columns'),
  ...lengthTraps(),
];
