/**
 * A cache of the latest analysis of each file in use, by its model's key. A worker holds those of long texts, and the
 * extension host holds the rest.
 */
import { analyseAfterEdit } from '../language/analyse';
import type { Analysis, AnalysisOptions } from '../language/analysis';
import { runQuery, type QueryName } from './queries';

const LONGEST_REUSED = 20_000_000;

const held = new Map<string, Analysis>();

interface Query {
  readonly key: string;
  readonly name: QueryName;
  readonly args: readonly unknown[];
}

interface TextToAnalyse {
  readonly key: string;
  readonly text: string;
  readonly options: AnalysisOptions;
}

export function analyseAndHold({ key, text, options }: TextToAnalyse): void {
  // The previous analysis saves most of the work, but two of the very largest would not fit in memory together.
  const previous = text.length <= LONGEST_REUSED ? held.get(key) : undefined;
  held.delete(key);
  held.set(key, analyseAfterEdit(text, options, previous));
}

export function query({ key, name, args }: Query): unknown {
  const analysis = held.get(key);
  if (!analysis) throw new Error(`There is no analysis of ${key}.`);
  return runQuery(analysis, name, args);
}

export function release(key: string): void {
  held.delete(key);
}
