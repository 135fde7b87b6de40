/** What the list says about a word. Rows and columns count from 1, as on the board. */
import { STEPS } from '../../core/direction';
import type { Cell, GridSize } from '../../core/grid';
import { wordLength } from '../../core/letters';
import { loopLength } from '../../core/loops';
import { edgeCrossings, lastCell, type Placement } from '../../core/placement';
import { counted, describePlacement } from '../../core/wording';
import type { Entry } from './entries';

const PLACEMENTS_SPOKEN = 4;

function cellNumbers({ row, column }: Cell): string {
  return `${row + 1},${column + 1}`;
}

/** For example `← 2,11 to 2,3`, `49 letters` and `laps ×2`. The count is of edge crossings, as in the picture. */
export function placementFacts(grid: GridSize, placement: Placement): string[] {
  const { direction, length } = placement;
  const crossings = edgeCrossings(grid, placement);
  const wrapping = crossings === 0 ? [] : [crossings === 1 ? 'wraps' : `wraps ×${crossings}`];
  return [
    `${STEPS[direction].arrow} ${cellNumbers(placement)} to ${cellNumbers(lastCell(grid, placement))}`,
    counted(length, 'letter'),
    ...(length > loopLength(grid, direction) ? [`laps ×${crossings}`] : wrapping),
  ];
}

export function factsOf(grid: GridSize, { word, placements, nearMiss }: Entry): string[] {
  const first = placements.at(0);
  if (first) return placementFacts(grid, first);
  const nearly = nearMiss ? [`nearly ${STEPS[nearMiss.direction].arrow} ${cellNumbers(nearMiss)}`] : [];
  return [...nearly, counted(wordLength(word), 'letter')];
}

export function describeEntry(grid: GridSize, { word, placements, count, isMissing, score }: Entry): string {
  if (count === 0) return isMissing ? `${word} is not in the grid.` : word;
  const spoken = placements
    .slice(0, PLACEMENTS_SPOKEN)
    .map((placement) => describePlacement(grid, placement));
  const rest = count > spoken.length ? [counted(count - spoken.length, 'more place')] : [];
  return `${word} runs ${[...spoken, ...rest].join('; and ')}.${score === undefined ? '' : ` ${counted(score, 'point')}.`}`;
}
