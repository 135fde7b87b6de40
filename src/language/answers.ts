import { defaultReportStyle, writeReport } from '../format/reports/report';
import { isSolved, type Analysis } from './analysis';

/** The report that `wsp solve` gives, for the whole file or for the puzzle at one index. */
export function answersOf({ layout, puzzles }: Analysis, index?: number): string {
  const chosen = index === undefined ? puzzles : puzzles.slice(index, index + 1);
  return writeReport(chosen.filter(isSolved), defaultReportStyle(layout));
}
