import { describeRules } from '../../core/rules';
import { counted, describeSize, formatNumber } from '../../core/wording';
import type { AnalysedPuzzle } from '../analysis';

/** How a puzzle was read, such as `6×12 · straight, wraps · 5 of 5 found`. */
export function summarise(puzzle: AnalysedPuzzle, { showFound = true } = {}): string {
  if (!puzzle.grid) return `grid has a mistake · ${describeRules(puzzle.rules)}`;
  if (puzzle.hasWrongRowCount) return `wrong number of rows · ${describeRules(puzzle.rules)}`;
  const total = puzzle.words.length;
  const found = puzzle.matches.filter(({ count }) => count > 0).length;
  const outcome = showFound
    ? `${formatNumber(found)} of ${formatNumber(total)} found`
    : counted(total, 'word');
  return `${describeSize(puzzle.grid)} · ${describeRules(puzzle.rules)} · ${total === 0 ? 'no words' : outcome}`;
}
