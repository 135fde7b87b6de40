/** Runs an automaton along every line of a grid, against a direction, and tallies the keys that start in it. */
import { STEPS, type Direction } from '../direction';
import type { Automaton } from './automaton';
import type { CodedGrid } from './coded-grid';
import { forEachLoop } from './loops';
import type { Tally } from './tally';

/** The directions that a sweep in reading order runs against. */
export const BACKWARD: readonly Direction[] = ['L', 'U', 'UR', 'UL'];

/**
 * For lines that stop at the edges, in a `BACKWARD` direction. They all advance together, a row at
 * a time: memory is read in order, and steps that don't wait for each other overlap in the processor.
 */
export function sweepLines(grid: CodedGrid, automaton: Automaton, direction: Direction, tally: Tally): void {
  const { rows, columns, codes } = grid;
  const { down, right } = STEPS[direction];
  const { table, width, endingOfState } = automaton;
  const states = new Int32Array(rows + columns);
  const linesPerCell = down === 0 ? 0 : 1;
  const quietStates = Math.min(automaton.tableStates, automaton.firstEndingState);
  for (let row = 0; row < rows; row++) {
    const firstLine = down === 0 ? row : right < 0 ? rows - row : right * row;
    const [start, end] = [row * columns, (row + 1) * columns];
    for (let cell = start; cell < end; cell++) {
      const from = firstLine + (cell - start) * linesPerCell;
      cell = skim(table, width, quietStates, codes, cell, end, states, from, linesPerCell);
      if (cell === end) break;
      const line = firstLine + (cell - start) * linesPerCell;
      states[line] = automaton.next(states[line], codes[cell]);
      if (endingOfState[states[line]] !== 0) tally.add(endingOfState[states[line]], cell);
    }
  }
}

/**
 * Reads on while the states stay below `quietStates`, and gives the cell where it stopped. This is
 * the search's hottest loop, so it is on its own, to be compiled early, and calls nothing.
 */
function skim(
  table: Automaton['table'],
  width: number,
  quietStates: number,
  codes: Uint16Array,
  start: number,
  end: number,
  states: Int32Array,
  firstLine: number,
  linesPerCell: number,
): number {
  let cell = start;
  for (let line = firstLine; cell < end; cell++, line = (line + linesPerCell) | 0) {
    const from = states[line];
    if (from >= quietStates) break;
    const state = table[(Math.imul(from, width) + codes[cell]) | 0];
    if (state >= quietStates) break;
    states[line] = state;
  }
  return cell;
}

/** For lines that wrap. Each is read once round, and then on for as far as a key may cross its start. */
export function sweepLoops(grid: CodedGrid, automaton: Automaton, direction: Direction, tally: Tally): void {
  const { codes } = grid;
  const { endingOfState, longestKey } = automaton;
  const endings = new Int32Array(codes.length);
  forEachLoop(grid, direction, Math.max(0, longestKey - 1), (cells) => {
    for (let step = 0, state = 0; step < cells.length; step++) {
      state = automaton.next(state, codes[cells[step]]);
      if (endingOfState[state] !== 0) endings[cells[step]] = endingOfState[state];
    }
  });
  for (let cell = 0; cell < endings.length; cell++) {
    if (endings[cell] !== 0) tally.add(endings[cell], cell);
  }
}
