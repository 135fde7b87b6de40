/** Reports offensive words that the grid spells by accident, each at its first cell. */
import { findBlockedWords, type BlockedWord } from '../../core/blocked-words';
import { cellsOf } from '../../core/placement';
import { describeCell, describePlacement, shortened } from '../../core/wording';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import type { Fix } from '../../format/problems/problem';
import type { SolvedPuzzle } from '../analysis';
import { cellEdits, findCellChange } from './cell-change';
import type { Check, CheckContext } from './check';

export const blocked: Check = { solved: checkBlockedWords };

function checkBlockedWords(context: CheckContext, puzzle: SolvedPuzzle): void {
  if (!context.options.blockedWords) return;
  const spanOfCell = cellSpanFinder(context.text, puzzle.source);
  for (const found of findBlockedWords(puzzle, context.options.blockedWords)) {
    const { word, placement } = found;
    context.problems.addDeferred(
      { code: 'blocked-word', severity: 'warning', span: spanOfCell(placement) },
      () => ({
        message: `The grid spells ${shortened(word)} by accident, ${describePlacement(puzzle.grid, placement)}.`,
        fixes: () => breakUp(context, puzzle, found),
      }),
    );
  }
}

function breakUp({ text, options }: CheckContext, puzzle: SolvedPuzzle, { placement }: BlockedWord): Fix[] {
  const change = findCellChange(puzzle, cellsOf(puzzle.grid, placement), options.blockedWords);
  if (!change) return [];
  const title = `Change ${describeCell(change.cell)}, which no word uses, to ${change.letter}`;
  return [{ title, edits: cellEdits(text, puzzle, [change]) }];
}
