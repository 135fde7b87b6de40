import assert from 'node:assert/strict';
import { analyse } from '../../src/language/analyse';
import { bytesKept, interleave } from './measure';
import { atMost, megabytes, milliseconds } from './rows';
import { contestPuzzles, contestText, largePuzzle, plainText } from './workloads';

const GOAL = 12;

function compare(workload, texts) {
  const runs = texts.map((text) => () => analyse(text));
  const row = (what, format, [small, large]) => ({
    workload: `${workload}: ${what}`,
    ours: format(large),
    against: format(small),
    ...atMost(GOAL, large / small),
  });
  const times = interleave(runs).map(({ time }) => time);
  return [row('time', milliseconds, times), row('memory kept', megabytes, runs.map(bytesKept))];
}

/** A letter typed into a word in the middle of the file, which moves all that follows. */
export function keystrokeRows() {
  const text = contestText(contestPuzzles(10_000));
  const before = analyse(text);
  const { start } = before.puzzles[5000].source.words[0];
  const typed = Buffer.from(`${text.slice(0, start)}Q${text.slice(start)}`).toString();
  const [again, whole] = interleave([() => analyse(typed, {}, before), () => analyse(typed)]);
  const messages = ({ result }) => result.problems.map(({ message }) => message);
  assert.deepEqual(messages(again), messages(whole));
  return [
    {
      workload: 'one keystroke in 10,000 contest puzzles',
      ours: milliseconds(again.time),
      against: `${milliseconds(whole.time)}, a whole analysis`,
      ...atMost(0.2, again.time / whole.time),
    },
  ];
}

export function growthRows() {
  return [
    ...compare(
      'ten times the puzzles',
      [1000, 10_000].map((count) => contestText(contestPuzzles(count))),
    ),
    ...compare(
      'ten times the cells',
      [632, 2000].map((side) => plainText(largePuzzle(side))),
    ),
  ];
}
