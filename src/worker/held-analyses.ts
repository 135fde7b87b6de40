import { analyse } from '../language/analyse';
import type { Analysis, AnalysisOptions } from '../language/analysis';
import { runQuery, type QueryName } from './queries';

const held = new Map<string, Analysis>();

export function hold({ key, text, options }: { key: string; text: string; options: AnalysisOptions }): void {
  // The old one goes first, so that two large analyses are never in memory together.
  held.delete(key);
  held.set(key, analyse(text, options));
}

export function query({
  key,
  name,
  args,
}: {
  key: string;
  name: QueryName;
  args: readonly unknown[];
}): unknown {
  const analysis = held.get(key);
  if (!analysis) throw new Error(`The worker holds no analysis of ${key}.`);
  return runQuery(analysis, name, args);
}

export function release(key: string): void {
  held.delete(key);
}
