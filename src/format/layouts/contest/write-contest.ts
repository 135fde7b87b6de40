import { DEFAULT_CONTEST } from '../../../core/contest';
import { rowTexts } from '../../../core/grid';
import { wordKey } from '../../../core/letters';
import type { Puzzle } from '../../../core/puzzle';
import { rulesOfContest } from '../../../core/rules';
import { joinLines, ruleDirectives, rulesToState } from '../write-parts';

/** A judge's bytes: bare letters in the contest's case, and a directive only for a rule that is not the contest's. */
export function writeContest(puzzles: readonly Puzzle[]): string {
  const bodies = puzzles.flatMap((puzzle) => {
    const { grid, words } = puzzle;
    const { contest = DEFAULT_CONTEST } = puzzle.rules;
    const isMixed = contest.letters === 'any';
    const inCase = (capitals: string): string =>
      contest.letters === 'lower' ? capitals.toLowerCase() : capitals;
    return [
      ...ruleDirectives(rulesToState(puzzle, rulesOfContest(contest))),
      `${grid.rows} ${grid.columns}`,
      ...rowTexts(grid).map(isMixed ? inMixedCase : inCase),
      String(words.length),
      ...words.map((word) => (isMixed ? word : inCase(wordKey(word)))),
    ];
  });
  return joinLines([String(puzzles.length), ...bodies]);
}

/** A grid keeps only capitals. Where the contest mixes the cases, every other cell is small, so that a program has to ignore case. */
function inMixedCase(row: string, rowIndex: number): string {
  return row.replace(/[A-Z]/g, (letter, column: number) =>
    (rowIndex + column) % 2 === 0 ? letter : letter.toLowerCase(),
  );
}
