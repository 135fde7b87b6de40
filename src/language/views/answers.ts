import { writeReport } from '../../format/reports/report';
import { solvedAmong, type Analysis } from '../analysis';

/** The report that `wsp solve` gives, for the whole file or for the puzzle at one index. */
export function answersOf(analysis: Analysis, index?: number): string {
  return writeReport(solvedAmong(analysis, index), analysis.layout.report);
}

/** That report for the screen, with a line in place of the answers of the puzzle at `hidden`. */
export function answersToShow(
  analysis: Analysis,
  index: number | undefined,
  hidden: number | undefined,
): string {
  const played = hidden === undefined ? undefined : analysis.puzzles.at(hidden);
  if (!played || (index ?? hidden) !== hidden) return answersOf(analysis, index);
  const note = `Puzzle ${played.number} is left out while it is being played. Close the game to see its answers.\n`;
  const puzzles = index === undefined ? analysis.puzzles.filter((puzzle) => puzzle !== played) : [];
  const rest = answersOf({ ...analysis, puzzles });
  return rest === '' ? note : `${note}\n${rest}`;
}
