import { IS_FULL } from './measure';

/** A quick run has too few rounds to show that a goal is missed. */
const MISSED = IS_FULL ? 'NO' : 'unsure: try --full';

export interface Row {
  workload: string;
  ours: string;
  /** What `ours` is compared with: a peer, or a smaller input. */
  against: string;
  result: string;
  goal: string;
  reached: boolean;
}

export const milliseconds = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
const times = (ratio: number) => `${ratio.toFixed(ratio < 1 ? 2 : 1)}×`;

export function atLeast(goal: number, ratio: number) {
  return { result: times(ratio), goal: `${goal}× or more`, reached: ratio >= goal };
}

export function atMost(goal: number, ratio: number) {
  return { result: times(ratio), goal: `${goal}× or less`, reached: ratio <= goal };
}

/** In Markdown, ready for the manual. */
export function formatTable(section: string, rows: Row[]) {
  const lines = [
    [section, 'wsp', 'against', 'result', 'goal', 'reached'],
    ...rows.map((row) => [
      row.workload,
      row.ours,
      row.against,
      row.result,
      row.goal,
      row.reached ? 'yes' : MISSED,
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
