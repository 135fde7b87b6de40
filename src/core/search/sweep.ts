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
  const states = new Int32Array(rows + columns);
  for (let row = 0; row < rows; row++) {
    const firstLine = down === 0 ? row : right < 0 ? rows - row : right * row;
    readRow(
      automaton,
      codes,
      row * columns,
      (row + 1) * columns,
      states,
      firstLine,
      down === 0 ? 0 : 1,
      tally,
    );
  }
}

/** The search's hottest loop, on its own so that it is compiled early. */
function readRow(
  automaton: Automaton,
  codes: Uint16Array,
  start: number,
  end: number,
  states: Int32Array,
  firstLine: number,
  linesPerCell: number,
  tally: Tally,
): void {
  const { table, width, tableStates, endingOfState } = automaton;
  for (let cell = start, line = firstLine; cell < end; cell++, line += linesPerCell) {
    const from = states[line];
    const state =
      from < tableStates ? table[Math.imul(from, width) + codes[cell]] : automaton.next(from, codes[cell]);
    states[line] = state;
    const ending = endingOfState[state];
    if (ending !== 0) tally.add(ending, cell);
  }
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
