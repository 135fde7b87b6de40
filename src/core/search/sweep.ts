/** Runs an automaton along every line of a grid, against a direction, and notes in each cell the ending read there. */
import { STEPS, type Direction } from '../direction';
import type { Automaton } from './automaton';
import type { CodedGrid } from './coded-grid';
import { forEachLoop } from './lines';

/** Lines that stop at the edges all advance together: steps that don't wait for each other overlap in the processor. */
export function sweepLines(
  { rows, columns, codes }: CodedGrid,
  automaton: Automaton,
  direction: Direction,
  endings: Int32Array,
): void {
  const { down, right } = STEPS[direction];
  // A front is a row, or a column when the lines are rows.
  const [fronts, breadth, frontStride, cellStride] =
    down === 0 ? [columns, rows, 1, columns] : [rows, columns, columns, 1];
  const drift = down === 0 ? 0 : right;
  const states = new Int32Array(breadth + fronts);
  const { endingOfState } = automaton;

  for (let done = 0; done < fronts; done++) {
    let cell = ((down || right) > 0 ? fronts - 1 - done : done) * frontStride;
    const firstLine = drift < 0 ? fronts - done : drift * done;
    for (let line = firstLine; line < firstLine + breadth; line++, cell += cellStride) {
      const state = automaton.next(states[line], codes[cell]);
      states[line] = state;
      if (endingOfState[state] !== 0) endings[cell] = endingOfState[state];
    }
  }
}

/** Lines that wrap are loops. Each is read once round, and then on for the `longestKey` that may cross its start. */
export function sweepLoops(
  grid: CodedGrid,
  automaton: Automaton,
  direction: Direction,
  endings: Int32Array,
  longestKey: number,
): void {
  const { codes } = grid;
  const { endingOfState } = automaton;
  forEachLoop(grid, direction, Math.max(0, longestKey - 1), (cells) => {
    for (let step = 0, state = 0; step < cells.length; step++) {
      state = automaton.next(state, codes[cells[step]]);
      if (endingOfState[state] !== 0) endings[cells[step]] = endingOfState[state];
    }
  });
}
