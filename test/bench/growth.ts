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
