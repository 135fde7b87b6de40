/** What the list says about a word. Rows and columns count from 1, as on the board. */
import { STEPS } from '../../core/direction';
import type { Cell, GridSize } from '../../core/grid';
import { wordLength } from '../../core/letters';
import { lastCell, type Placement } from '../../core/placement';
import { counted, describePlacement, describeWraps, shortened } from '../../core/wording';
import type { PreviewWord } from './entries';

const PLACEMENTS_SPOKEN = 4;

function cellNumbers({ row, column }: Cell): string {
  return `${row + 1},${column + 1}`;
}

/** For example `← 2,11 to 2,3`, `49 letters` and `wraps twice`. */
export function placementFacts(grid: GridSize, placement: Placement): string[] {
  const { direction, length } = placement;
  const wraps = describeWraps(grid, placement);
  return [
    `${STEPS[direction].arrow} ${cellNumbers(placement)} to ${cellNumbers(lastCell(grid, placement))}`,
    counted(length, 'letter'),
    ...(wraps === undefined ? [] : [wraps]),
  ];
}

export function factsOf(grid: GridSize, { word, placements, nearMiss }: PreviewWord): string[] {
  const first = placements.at(0);
  if (first) return placementFacts(grid, first);
  const nearly = nearMiss ? [`nearly ${STEPS[nearMiss.direction].arrow} ${cellNumbers(nearMiss)}`] : [];
  return [...nearly, counted(wordLength(word), 'letter')];
}

/** For a word that is pointed at in the picture, for example `5. UNDERFUND wraps twice`. */
export function tooltipOf(grid: GridSize, { label, word, placements }: PreviewWord): string {
  const wraps = placements.length === 1 ? describeWraps(grid, placements[0]) : undefined;
  return `${label}. ${shortened(word)}${wraps === undefined ? '' : ` ${wraps}`}`;
}

export function describeEntry(grid: GridSize, { word, placements, count, isMissing, score }: PreviewWord): string {
  if (count === 0) return isMissing ? `${word} is not in the grid.` : word;
  const spoken = placements
    .slice(0, PLACEMENTS_SPOKEN)
    .map((placement) => describePlacement(grid, placement));
  const rest = count > spoken.length ? [counted(count - spoken.length, 'more place')] : [];
  return `${word} runs ${[...spoken, ...rest].join('; and ')}.${score === undefined ? '' : ` ${counted(score, 'point')}.`}`;
}
