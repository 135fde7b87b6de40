import { isSolved, type Analysis } from '../language/analysis';
import { answersOf } from '../language/answers';
import { diagnose, faultOf, firstError } from '../language/diagnostics';
import { lensesAround } from '../language/lenses';
import { locate, spanOfLocation } from '../language/locate';
import { viewPuzzle } from '../language/puzzle-view';

/**
 * All that the editor can ask of an analysis. Arguments and answers are plain data, and answers are
 * small, so a large analysis can stay in the worker and never has to be copied.
 */
const QUERIES = {
  answersOf,
  countPuzzles: ({ puzzles }: Analysis) => puzzles.length,
  countSound: ({ puzzles }: Analysis) => puzzles.filter(isSolved).length,
  diagnose,
  faultOf,
  firstError,
  lensesAround,
  locate,
  spanOfLocation,
  viewPuzzle,
};

export type QueryName = keyof typeof QUERIES;
export type QueryArguments<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Analysis, ...infer Rest] ? Rest : never;
export type Answer<Name extends QueryName> = ReturnType<(typeof QUERIES)[Name]>;

export function runQuery(analysis: Analysis, name: QueryName, args: readonly unknown[]): unknown {
  const query = QUERIES[name] as (analysis: Analysis, ...args: readonly unknown[]) => unknown;
  return query(analysis, ...args);
}
