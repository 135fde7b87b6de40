/** Runs an automaton along every line of a grid, against a direction, and tallies the keys that start in it. */
import type { Direction } from '../direction';
import type { Grid } from '../grid';
import { forEachLoop } from '../loops';
import type { Automaton } from './automaton';
import type { MatchCounter } from './tally';

/** The directions that a sweep in reading order runs against. */
export const BACKWARD: readonly Direction[] = ['L', 'U', 'UR', 'UL'];

/**
 * Where in `states` each line through a cell is: at the cell's index plus its offset. The row's own line is at 0.
 */
interface LineOffsets {
  readonly column: number;
  readonly rising: number;
  readonly falling: number;
}

/**
 * For lines that stop at the edges, with a tally for each `BACKWARD` direction that is wanted. All lines advance
 * together: each cell is read once, and steps that don't wait for each other overlap in the processor.
 */
export function sweepLines(grid: Grid, automaton: Automaton, tallies: readonly (MatchCounter | undefined)[]): void {
  const { rows, columns, cells } = grid;
  const { codeOfUnit, endingOfState, fitsTable } = automaton;
  const diagonals = rows + columns;
  const states = new Int32Array(1 + columns + 2 * diagonals);
  const advance = (axis: number, line: number, code: number, cell: number): void => {
    const tally = tallies[axis];
    if (!tally) return;
    states[line] = automaton.next(states[line], code);
    if (endingOfState[states[line]] !== 0) tally.add(endingOfState[states[line]], cell);
  };

  for (let row = 0, cell = 0; row < rows; row++) {
    const end = cell + columns;
    const column = 1 - cell;
    const offsets = {
      column,
      rising: column + columns + row,
      falling: column + columns + diagonals + rows - row,
    };
    for (states[0] = 0; cell < end; cell++) {
      if (fitsTable) cell = skim(automaton, cells, cell, end, states, offsets);
      if (cell === end) break;
      const code = codeOfUnit[cells.charCodeAt(cell)];
      advance(0, 0, code, cell);
      advance(1, cell + offsets.column, code, cell);
      advance(2, cell + offsets.rising, code, cell);
      advance(3, cell + offsets.falling, code, cell);
    }
  }
}

/**
 * Reads on up to the first cell where a key ends, and gives that cell. This is the search's hottest
 * loop, so it is on its own, to be compiled early, and calls nothing.
 */
function skim(
  { table, width, codeOfUnit, endingOfState }: Automaton,
  cells: string,
  start: number,
  end: number,
  states: Int32Array,
  { column, rising, falling }: LineOffsets,
): number {
  let cell = start;
  for (; cell < end; cell++) {
    const code = codeOfUnit[cells.charCodeAt(cell)];
    const ofRow = table[states[0] * width + code];
    const ofColumn = table[states[cell + column] * width + code];
    const ofRising = table[states[cell + rising] * width + code];
    const ofFalling = table[states[cell + falling] * width + code];
    if (endingOfState[ofRow] | endingOfState[ofColumn] | endingOfState[ofRising] | endingOfState[ofFalling])
      break;
    states[0] = ofRow;
    states[cell + column] = ofColumn;
    states[cell + rising] = ofRising;
    states[cell + falling] = ofFalling;
  }
  return cell;
}

/** For lines that wrap. Each is read once round, and then on for as far as a key may cross its start. */
export function sweepLoops(grid: Grid, automaton: Automaton, direction: Direction, tally: MatchCounter): void {
  const { codeOfUnit, endingOfState, longestKey } = automaton;
  const endings = new Int32Array(grid.cells.length);
  forEachLoop(grid, direction, Math.max(0, longestKey - 1), (cells) => {
    for (let step = 0, state = 0; step < cells.length; step++) {
      state = automaton.next(state, codeOfUnit[grid.cells.charCodeAt(cells[step])]);
      if (endingOfState[state] !== 0) endings[cells[step]] = endingOfState[state];
    }
  });
  for (let cell = 0; cell < endings.length; cell++) {
    if (endings[cell] !== 0) tally.add(endings[cell], cell);
  }
}
