/** The last step: the likeliest reading, and any other that is nearly as likely. */
import type { Line } from '../../text/lines';
import { classify, haveOneCase, isRowLike, meanRandomness, runsOf, type Item, type Range } from './classify';
import { surpriseOf } from './found-words';
import { propose } from './propose';
import { alignShapes, cutRows } from './recast';
import { score, type Reading } from './score';

export interface Choice {
  readonly reading: Reading;
  readonly runnerUp?: Range;
}

/** Two scores that are nearer than this make the reading ambiguous. */
const MARGIN = 1.5;

/** `marked` are the lines below `@words`, if the puzzle has it. */
export function choose(text: string, lines: readonly Line[], marked?: readonly Line[]): Choice | undefined {
  const written = classify(text, lines);
  const readings = [written, cutRows(text, written), alignShapes(text, written)].flatMap((items) => {
    const page = items && propose(items, marked);
    return page?.proposals.flatMap((proposal) => score(page, proposal, items !== written)) ?? [];
  });
  const reading = readings.sort((a, b) => b.score - a.score).at(0);
  if (!reading || isAmongWords(reading)) return undefined;
  const { from, to, page } = reading;
  const next = readings.find((other) => other.page === page && (other.from !== from || other.to !== to));
  return { reading, runnerUp: next && reading.score - next.score < MARGIN ? next : undefined };
}

/** In any list, a few words that follow each other have one length. */
function isAmongWords(reading: Reading): boolean {
  const { from, to, model, page } = reading;
  if (page.isMarked || model.isSeparated || page.numbered[0] < from || surpriseOf(page.words, reading) > 0)
    return false;
  const rows = page.items.slice(from, to);
  if (meanRandomness(rows) >= 0.4) return false;
  const isList = (a: Item, b: Item): boolean =>
    !b.isApart && isRowLike(a) && isRowLike(b) && haveOneCase(a, b);
  const block = runsOf(page.items, isList).find((run) => run.from <= from && to <= run.to) ?? reading;
  const even = rows.filter(({ width }) => width === model.width).length;
  const others = block.to - block.from - even;
  const isSurrounded = block.from < from && to < block.to;
  return others > 0 && even <= others + 1 && (isSurrounded || model.letterCase !== 'upper' || others > even);
}
