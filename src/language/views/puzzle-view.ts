/** One puzzle as the preview shows it, and a file's answers as a report shows them. */
import type { Grid } from '../../core/grid';
import type { Placement } from '../../core/placement';
import type { Rules } from '../../core/rules';
import { formatNumber, listedUpTo } from '../../core/wording';
import { readOrigin } from '../../format/edits/generated';
import { reportFormOf, writeReport } from '../../format/reports/report';
import { positionFinder } from '../../format/text/span';
import { isSolved, puzzleIndexAt, solvedAmong, type Analysis, type SolvedPuzzle } from '../analysis';
import { nearMissOf } from '../checks/near-misses';
import { diagnosticOf, gridErrorOf, type Diagnostic } from '../features/diagnostics';
import { summarise } from '../features/lenses';
import { placesOf } from '../features/locate';

const WORDS_SHOWN = 2000;
const OCCURRENCES_SHOWN = 50;
const PLACEMENTS_SHOWN = 4000;
const CELLS_IN_REPORT = 2500;
/** Each near miss takes a search of its own, so a larger grid gets fewer. */
const NEAR_MISSES = { most: 50, cellsSearched: 1_000_000 };

export interface WordView {
  readonly word: string;
  /** One placement for each of the first occurrences. */
  readonly placements: readonly Placement[];
  /** How often the word occurs. If it has too many placements to compare, it is the number of those. */
  readonly count: number;
  /** It is not in the grid, and no lost row could explain that. */
  readonly isMissing?: boolean;
  /** The word's line in the report. A word that may be on a lost row has none. */
  readonly reportLine?: string;
  readonly clue?: string;
  /** Where a missing word nearly lies. */
  readonly nearMiss?: Placement;
}

export interface Picture {
  readonly title?: string;
  readonly summary: string;
  readonly grid: Grid;
  readonly rules: Rules;
  readonly words: readonly WordView[];
  /** How many words of a very long list are left out of `words`. */
  readonly moreWords: number;
  /** What the generator hid in the unused cells. */
  readonly message?: string;
  /** The lines above the report's answers. They are left out if they would repeat a large grid. */
  readonly reportHeading?: string;
  readonly hasWrongRowCount?: boolean;
  readonly reportCountsFromZero: boolean;
  /** For a judge's input, the page plays down the features that are meant for players. */
  readonly isJudgeInput: boolean;
}

/** One puzzle as a page shows it: a picture, or why there is none. */
export interface PuzzleView {
  readonly index: number;
  /** How many puzzles the file has. */
  readonly total: number;
  readonly picture?: Picture;
  readonly gridError?: { readonly message: string; readonly line: number };
}

interface ReportNote {
  readonly message: string;
  readonly isWarning: boolean;
  /** The error that the note is about. */
  readonly error?: Diagnostic;
}

/** An index past the end gives the last puzzle. */
export function viewPuzzle(analysis: Analysis, wanted: number): PuzzleView {
  const total = analysis.puzzles.length;
  const index = Math.max(0, Math.min(wanted, total - 1));
  const puzzle = analysis.puzzles.at(index);
  if (puzzle?.grid) return { index, total, picture: pictureOf(analysis, puzzle) };

  const gridError = gridErrorOf(analysis, index);
  if (!gridError) return { index, total };
  const { line } = positionFinder(analysis.text)(gridError.span.start);
  return { index, total, gridError: { message: gridError.message, line } };
}

function pictureOf(analysis: Analysis, puzzle: SolvedPuzzle): Picture {
  const { layout } = analysis;
  const { title, grid, rules, hasWrongRowCount } = puzzle;
  const form = reportFormOf(layout.report, rules);
  const shown = puzzle.words.slice(0, WORDS_SHOWN);
  const most = Math.min(OCCURRENCES_SHOWN, Math.floor(PLACEMENTS_SHOWN / shown.length));
  let searchesLeft = Math.min(NEAR_MISSES.most, Math.floor(NEAR_MISSES.cellsSearched / grid.cells.length));
  const words = shown.map((word, index): WordView => {
    const { shown: placements, count } = placesOf(puzzle, index, most);
    const isMissing = count === 0 && !hasWrongRowCount;
    const nearMiss =
      isMissing && !rules.contest?.absentWords && searchesLeft-- > 0 ? nearMissOf(puzzle, word) : undefined;
    const reportLine = count > 0 || isMissing ? form.answer(grid, word, placements.at(0)) : undefined;
    return { word, placements, count, isMissing, reportLine, clue: puzzle.clues?.[index], nearMiss };
  });
  return {
    title,
    summary: summarise(puzzle),
    grid,
    rules,
    words,
    reportCountsFromZero: reportCountsFromZero(analysis),
    hasWrongRowCount,
    isJudgeInput: layout.isJudgeInput,
    message: readOrigin(analysis.text, puzzle)?.message,
    moreWords: puzzle.words.length - shown.length,
    reportHeading:
      layout.report === 'contest' || grid.cells.length <= CELLS_IN_REPORT
        ? form.heading?.(puzzle)
        : undefined,
  };
}

/** The report that `wsp solve` gives, for the whole file or for the puzzle at one index. */
export function answersOf(analysis: Analysis, index?: number): string {
  return writeReport(solvedAmong(analysis, index), analysis.layout.report);
}

/**
 * The same report for the screen, without the puzzle at `hidden`, which is being played. The notes say what is missing.
 * They are kept out of the text, because a judge compares that byte for byte.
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

function reportCountsFromZero({ layout, puzzles }: Analysis): boolean {
  return reportFormOf(layout.report, puzzles.at(0)?.rules).countFrom === 0;
}
