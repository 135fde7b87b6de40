/** The last step: the likeliest reading, and any other that is nearly as likely. */
import { haveOneCase, isHugeGrid, isWrittenAlike, runsOf, type Item, type Range } from './classify';
import { isKeyFor } from './other-grids';
import { propose, type Reading } from './propose';
import { candidateWords, mostForWords, scoreLook, scoreWords, type Page } from './score';

export interface Choice {
  readonly reading: Reading;
  readonly runnerUp?: Reading;
  /** Runs of several lines that are written alike. */
  readonly runs: readonly Range[];
}

/** Two scores that are nearer than this leave the reading in doubt. */
const MARGIN = 1.5;
const READINGS_SEARCHED = 12;
const RUNS_COMPARED = 20;

export function choose(text: string, page: Page): Choice | undefined {
  const { items } = page;
  const byLook = propose(text, items)
    .map((reading) => ({ reading, score: scoreLook(page, reading) }))
    .sort((a, b) => b.score - a.score);
  if (byLook.length === 0) return undefined;
  const runs = runsOf(
    items,
    (a, b) => isWrittenAlike(a, b) || (a.kind !== b.kind && Math.min(a.width, b.width) === 1),
  )
    .filter(({ from, to }) => to - from > 1)
    .slice(0, RUNS_COMPARED);
  const looksBest = byLook[0].reading;
  const isDoubted = (reading: Reading): boolean => !page.marked && isAmongWords(items, reading);
  if (byLook.length === 1 && !isDoubted(looksBest)) return { reading: looksBest, runs };

  const candidates = isHugeGrid(items, looksBest) ? [] : candidateWords(page, looksBest.rows);
  const models = new Set<Item>();
  const searched: { reading: Reading; score: number; words: number }[] = [];
  let highest = -Infinity;
  for (const [rank, { reading, score }] of byLook.entries()) {
    const isWorthSearch = rank < READINGS_SEARCHED || !models.has(reading.model);
    models.add(reading.model);
    if (!isWorthSearch || score + mostForWords(reading, candidates) <= highest - MARGIN) continue;
    const words = scoreWords(items, reading, candidates, runs);
    searched.push({ reading, score: score + words, words });
    highest = Math.max(highest, score + words);
  }
  const [best, ...others] = searched.sort((a, b) => b.score - a.score);

  const { reading } = best;
  if (best.words <= 0 && isDoubted(reading)) return undefined;
  // Which of two copies of a grid is read makes no difference.
  const runnerUp = others.find(
    ({ reading: other }) =>
      (other.from !== reading.from || other.to !== reading.to) &&
      !(other.rows.length === reading.rows.length && isKeyFor(reading.rows, other.rows)),
  );
  return {
    reading,
    runs,
    runnerUp: runnerUp && best.score - runnerUp.score < MARGIN ? runnerUp.reading : undefined,
  };
}

/** In any list, a few words that follow each other have one length. */
function isAmongWords(items: readonly Item[], { from, to, model, header }: Reading): boolean {
  const block = runsOf(items, haveOneCase).find((run) => run.from <= from && to <= run.to);
  const rows = items.slice(from, to);
  const randomness = rows.reduce((sum, row) => sum + row.randomness, 0) / rows.length;
  if (!block || header.size || model.isSeparated || randomness >= 0.4) return false;
  const even = rows.filter(({ width }) => width === model.width).length;
  const others = block.to - block.from - even;
  const isSurrounded = block.from < from && to < block.to;
  return others > 0 && even <= others + 1 && (isSurrounded || model.letterCase !== 'upper' || others > even);
}
