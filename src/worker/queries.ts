/** The table of queries, and the types that let the extension call them as methods. */
import { rulesThatFit } from '../contest/contest-templates';
import { compareWithSavedAnswers } from '../contest/test-input';
import { describeFile, describePuzzle, type Analysis } from '../language/analysis';
import {
  editsToAddWords,
  editsToSetRules,
  requestToShuffle,
  shuffledEdits,
} from '../language/edits/puzzle-edits';
import {
  appendContestPuzzles,
  conversionChange,
  fixAllChange,
  formatChange,
} from '../language/edits/rewrites';
import { retitled, standalone } from '../language/edits/standalone';
import { completeWord } from '../language/features/completion';
import {
  diagnose,
  firstError,
  firstGridError,
  gridErrorOf,
  skippedText,
} from '../language/features/diagnostics';
import { findPuzzle } from '../language/features/find-puzzle';
import { hintsIn } from '../language/features/hints';
import { hoverAt } from '../language/features/hover';
import { lensesAround } from '../language/features/lenses';
import { locate, spanOfLocation, wordCellsAt } from '../language/features/locate';
import { foldsOf, outlineOf } from '../language/features/outline';
import { repairsAt } from '../language/features/quick-fixes';
import { catalogueOf } from '../language/views/catalogue';
import { playable } from '../language/views/playable';
import { answersOf, answersToShow, viewPuzzle } from '../language/views/puzzle-view';
import { minimalInputOf, missingPartError } from './contest-jobs';
import { pictureOf, puzzlesToPrint, reviewForPrint } from './print-jobs';

/**
 * All that the editor can ask of an analysis. Arguments and answers are plain data, and answers are
 * small, so a large analysis can stay in the worker and never has to be copied.
 */
const QUERIES = {
  answersOf,
  answersToShow,
  appendContestPuzzles,
  catalogueOf,
  compareWithSavedAnswers,
  completeWord,
  conversionChange,
  describeFile,
  describePuzzle,
  diagnose,
  editsToAddWords,
  editsToSetRules,
  gridErrorOf,
  findPuzzle,
  firstError,
  firstGridError,
  fixAllChange,
  foldsOf,
  formatChange,
  hintsIn,
  hoverAt,
  lensesAround,
  locate,
  minimalInputOf,
  missingPartError,
  outlineOf,
  pictureOf,
  puzzlesToPrint,
  repairsAt,
  requestToShuffle,
  reviewForPrint,
  rulesThatFit,
  playable,
  shuffledEdits,
  skippedText,
  spanOfLocation,
  standalone,
  viewPuzzle,
  withTitle: ({ text }: Analysis, title: string) => retitled(text, title),
  wordCellsAt,
};

export type QueryName = keyof typeof QUERIES;
export type QueryArguments<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Analysis, ...infer Rest] ? Rest : never;
type QueryResult<Name extends QueryName> = ReturnType<(typeof QUERIES)[Name]>;

/** The queries as methods, such as `snapshot.ask.hoverAt(offset)`. Go to Definition on one leads to the table above. */
export type Queries = {
  readonly [Name in keyof typeof QUERIES]: (...args: QueryArguments<Name>) => Promise<QueryResult<Name>>;
};

export function runQuery(analysis: Analysis, name: QueryName, args: readonly unknown[]): unknown {
  const query = QUERIES[name] as (analysis: Analysis, ...args: readonly unknown[]) => unknown;
  return query(analysis, ...args);
}
