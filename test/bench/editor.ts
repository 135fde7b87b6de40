/** How long the extension host is blocked, in a real VS Code, beside how long the whole analysis takes. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../../scripts/build';
import { bundleForHost } from '../../scripts/bundle-for-host';
import { stageExtension } from '../../scripts/stage';
import { inheritedTestOptions } from '../../scripts/test-options';
import { findVsCode } from '../../scripts/vscode/find-vscode';
import { runInHost } from '../../scripts/vscode/run-in-host';
import { Random } from '../../src/core/random';
import { analyse } from '../../src/language/analyse';
import { IS_FULL, median } from './measure';
import { milliseconds, type Row } from './rows';
import { contestPuzzles, contestText, largePuzzle, plainText, worstCasePuzzle } from './workloads';

const UNNOTICED_MS = 50;
const ACTIVATION_MS = 100;
/** A pause also counts the time that the host waits for a core, so one window says little. */
const WINDOWS = IS_FULL ? 5 : 1;

function binaryText() {
  const random = new Random(4);
  // Without a NUL, or VS Code would refuse to open it.
  return Array.from({ length: 2_000_000 }, () => String.fromCharCode(random.between(1, 255))).join('');
}

function scenarios() {
  const uniform = worstCasePuzzle();
  return [
    { name: '10,000 contest puzzles', text: contestText(contestPuzzles(10_000)) },
    { name: '1000×1000, 1,000 words', text: plainText(largePuzzle()) },
    { name: '1000×1000 of one letter', text: plainText({ ...uniform, words: [...uniform.words, 'AAA'] }) },
    { name: '100,000 broken rows', text: `1\n100000 3\n${'A?C\n'.repeat(100_000)}1\nABC\n` },
    { name: 'a binary file of 2 MB', text: binaryText() },
    { name: 'fast typing, 12×20', text: contestText(contestPuzzles(10)), keystrokes: 60 },
    { name: 'fast typing, 1000×1000', text: plainText(largePuzzle()), keystrokes: 60 },
  ];
}

function timeAnalysis(text) {
  const start = performance.now();
  analyse(text);
  return performance.now() - start;
}

export async function editorRows(): Promise<Row[]> {
  const vscode = await findVsCode(inheritedTestOptions());
  await build();
  const extension = await stageExtension();
  const folder = await bundleForHost(extension, ['test/bench/editor-host.ts']);
  const all = scenarios();
  const wholes = all.map(({ text }) => timeAnalysis(text));
  for (const [index, { text }] of all.entries()) writeFileSync(join(folder, `${index}.txt`), text);
  writeFileSync(join(folder, 'keystrokes.json'), JSON.stringify(all.map(({ keystrokes = 1 }) => keystrokes)));
  const windows: number[][] = [];
  while (windows.length < WINDOWS) {
    await runInHost(vscode, extension, join(folder, 'editor-host.js'));
    windows.push(JSON.parse(readFileSync(join(folder, 'blocks.json'), 'utf8')));
  }

  const rows = all.map(({ name }, index) => ({
    workload: name,
    against: `${milliseconds(wholes[index])} analysis`,
    ...withinTime(
      Math.max(UNNOTICED_MS, wholes[index] / 10),
      windows.map((window) => window[index]),
    ),
  }));
  const activations = windows.map((window) => window.at(-1));
  return [...rows, { workload: 'activation', against: '', ...withinTime(ACTIVATION_MS, activations) }];
}

function withinTime(allowed: number, times: number[]) {
  const time = median(times);
  return {
    ours: `${milliseconds(time)}, at worst ${milliseconds(Math.max(...times))}`,
    result: `${Math.round((time / allowed) * 100)}% of the goal`,
    goal: `${milliseconds(allowed)} or less`,
    reached: time <= allowed,
  };
}
