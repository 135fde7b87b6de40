import { analyse } from '../language/analyse';
import type { AnalysisOptions } from '../language/analysis';
import { runQuery, type QueryName } from './queries';

/** Analyses a text on the caller's own thread, and gives the function that answers queries about it. */
export function analyseInPlace(
  text: string,
  options: AnalysisOptions,
): (name: QueryName, args: readonly unknown[]) => unknown {
  const analysis = analyse(text, options);
  return (name, args) => runQuery(analysis, name, args);
}
