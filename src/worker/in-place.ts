import { analyseAfterEdit } from '../language/analyse';
import type { Analysis, AnalysisOptions } from '../language/analysis';
import { runQuery, type QueryName } from './queries';

export interface InPlaceAnalysis {
  readonly analysis: Analysis;
  readonly answer: (name: QueryName, args: readonly unknown[]) => unknown;
}

/** Analyses a text on the caller's own thread. `previous` is of an earlier version, and shows what was just typed. */
export function analyseInPlace(
  text: string,
  options: AnalysisOptions,
  previous?: InPlaceAnalysis,
): InPlaceAnalysis {
  const analysis = analyseAfterEdit(text, options, previous?.analysis);
  return { analysis, answer: (name, args) => runQuery(analysis, name, args) };
}
