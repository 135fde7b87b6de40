import { cellOfIndex } from '../../core/grid';
import { occurrences } from '../../core/occurrences';
import { coveredBy, type Placement } from '../../core/placement';
import { describeCell, describePlacement, formatNumber, shortened } from '../../core/wording';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import type { Explanation, Fix } from '../../format/problems/problem';
import type { SolvedPuzzle } from '../analysis';
import { cellEdits, findCellChange } from './cell-change';
import type { CheckContext } from './check';

const LINKED_PLACEMENTS = 10;

export function explainAmbiguous(context: CheckContext, puzzle: SolvedPuzzle, index: number): Explanation {
  const { grid, rules, words, matches, source } = puzzle;
  const { count, placements } = matches[index];
  const found = occurrences(grid, rules, placements, LINKED_PLACEMENTS + 1);
  const isWholeList = found.length <= LINKED_PLACEMENTS && count === placements.length;
  const [first, second] = found.slice(0, 2).map((placement) => describePlacement(grid, placement));
  const where = isWholeList && found.length === 2 ? `: ${first}; and ${second}` : '';
  const spanOfCell = cellSpanFinder(context.text, source);
  return {
    message: `${shortened(words[index])} should be in the grid once, but has ${formatNumber(isWholeList ? found.length : count)} placements${where}.`,
    related: found.slice(0, LINKED_PLACEMENTS).map((placement) => ({
      span: spanOfCell(placement),
      message: `Runs ${describePlacement(grid, placement)}`,
    })),
    fixes: () => (isWholeList ? found.flatMap((kept) => keepOnly(context, puzzle, index, found, kept)) : []),
  };
}

/** Changes a cell that every other copy of the word crosses, if there is one that no word needs. */
function keepOnly(
  { text, options }: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  copies: readonly Placement[],
  kept: Placement,
): Fix[] {
  const { grid, words } = puzzle;
  const keptCells = coveredBy(grid, [kept]);
  const others = copies.filter((copy) => copy !== kept).map((copy) => coveredBy(grid, [copy]));
  const cells = [...others[0]]
    .filter((cell) => !keptCells.has(cell) && others.every((other) => other.has(cell)))
    .map((cell) => cellOfIndex(grid, cell));

  const change = findCellChange(puzzle, cells, options.blockedWords, words[index]);
  if (!change) return [];
  const title = `Keep the one ${describePlacement(grid, kept)}: change ${describeCell(change.cell)} to ${change.letter}`;
  return [{ title, edits: cellEdits(text, puzzle, [change]) }];
}
