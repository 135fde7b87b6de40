import { formatNumber, listedUpTo } from '../../core/wording';
import { writeReport } from '../../format/reports/report';
import { isSolved, puzzleIndexAt, solvedAmong, type Analysis } from '../analysis';
import { diagnosticOf, gridErrorOf, type Diagnostic } from '../features/diagnostics';
import { reportCountsFromZero } from './puzzle-view';

interface ReportNote {
  readonly message: string;
  readonly isWarning: boolean;
  /** The error that the note is about. */
  readonly error?: Diagnostic;
}

/** The report that `wsp solve` gives, for the whole file or for the puzzle at one index. */
export function answersOf(analysis: Analysis, index?: number): string {
  return writeReport(solvedAmong(analysis, index), analysis.layout.report);
}

/**
 * That report for the screen, without the puzzle at `hidden`, which is being played. The notes say what is
 * missing. They are kept out of the text, because a judge compares that byte for byte.
 */
export function answersToShow(
  analysis: Analysis,
  index?: number,
  hidden?: number,
): { text: string; notes: ReportNote[] } {
  const isAsked = (at: number): boolean => (index ?? at) === at;
  const isShown = (at: number): boolean => isAsked(at) && at !== hidden;
  const text = answersOf({ ...analysis, puzzles: analysis.puzzles.filter((_, at) => isShown(at)) });
  const notes = whyIncomplete(analysis, isShown);
  if (hidden !== undefined && isAsked(hidden) && hidden < analysis.puzzles.length)
    notes.push({
      message: `Puzzle ${formatNumber(hidden + 1)} is left out until you close its game`,
      isWarning: true,
    });
  if (text !== '' && reportCountsFromZero(analysis))
    notes.push({ message: 'Rows and columns count from 0', isWarning: false });
  return { text, notes };
}

function whyIncomplete(analysis: Analysis, isShown: (index: number) => boolean): ReportNote[] {
  const { puzzles, problems } = analysis;
  const warn = (message: string, error?: Diagnostic): ReportNote[] => [{ message, isWarning: true, error }];
  if (puzzles.length === 0) return warn('There is no puzzle in the file', gridErrorOf(analysis, 0));
  const broken = [...puzzles.keys()].filter((at) => isShown(at) && !isSolved(puzzles[at]));
  if (broken.length > 0) {
    const numbers = listedUpTo(3, broken, (at) => formatNumber(at + 1));
    const which =
      broken.length === 1 ? `puzzle ${numbers} has a broken grid` : `puzzles ${numbers} have broken grids`;
    return warn(`Incomplete: ${which}`, gridErrorOf(analysis, broken[0]));
  }
  // Any other error, such as a wrong count or a word that can't be read, may have cost words or puzzles too.
  const error = problems.find(
    ({ severity, span }) => severity === 'error' && isShown(puzzleIndexAt(analysis, span.start)),
  );
  return error ? warn('May be incomplete: the input has errors', diagnosticOf(error)) : [];
}
