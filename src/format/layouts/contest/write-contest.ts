import { rowTexts } from '../../../core/grid';
import { wordKey } from '../../../core/letters';
import type { Puzzle } from '../../../core/puzzle';
import { CONTEST_RULES } from '../../../core/rules';
import { joinLines, ruleDirectives, rulesToState } from '../write-parts';

/** A judge's bytes: words as bare capitals, and a directive only for a rule that is not the contest's. */
export function writeContest(puzzles: readonly Puzzle[]): string {
  const bodies = puzzles.flatMap((puzzle) => [
    ...ruleDirectives(rulesToState(puzzle, CONTEST_RULES)),
    `${puzzle.grid.rows} ${puzzle.grid.columns}`,
    ...rowTexts(puzzle.grid),
    String(puzzle.words.length),
    ...puzzle.words.map(wordKey),
  ]);
  return joinLines([String(puzzles.length), ...bodies]);
}
