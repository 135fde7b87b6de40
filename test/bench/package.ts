import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../scripts/paths';
import { interleave } from './measure';
import { atMost, milliseconds } from './rows';
import { inScratchFolder } from './test-command';
import { contestPuzzles, contestText } from './workloads';

const PUZZLES = 40_000;
/** As many words as keep that many puzzles within the limit on a file's size. */
const WORDS = 15;

function run(cwd, program, args, stdin: number | 'ignore' = 'ignore') {
  return execFileSync(program, args, { cwd, env: {}, maxBuffer: Infinity, stdio: [stdin, 'pipe', 'pipe'] });
}

const wsp = (cwd, ...args) => run(cwd, process.execPath, [join(DIST, 'cli.js'), ...args]);

function makingRow(cwd) {
  let count = 0;
  const [ours, data] = interleave([
    () => wsp(cwd, 'package', `package${count++}`, '--seed', '1'),
    () => wsp(cwd, 'generate', '--contest', '--seed', '1'),
  ]);
  return {
    workload: '`wsp package` for the default rules',
    ours: milliseconds(ours.time),
    against: `${milliseconds(data.time)}, \`wsp generate --contest\``,
    ...atMost(5, ours.time / data.time),
  };
}

/** The package's own solution, compiled as a judge would, is the peer that a contestant would pick. */
function solvingRow(cwd) {
  const [input, solution] = [join(cwd, 'many.in'), join(cwd, 'solution')];
  writeFileSync(input, contestText(contestPuzzles(PUZZLES, WORDS)));
  wsp(cwd, 'package', 'peer', '--seed', '1');
  execFileSync('g++', ['-O2', '-o', solution, join(cwd, 'peer/submissions/accepted/solution.cpp')]);
  const [ours, peer] = interleave([
    () => wsp(cwd, 'solve', input),
    () => {
      const stdin = openSync(input, 'r');
      try {
        return run(cwd, solution, [], stdin);
      } finally {
        closeSync(stdin);
      }
    },
  ]);
  assert.ok(ours.result.equals(peer.result), 'The C++ solution prints another report.');
  return {
    workload: '`wsp solve` on 40,000 puzzles of 12×20',
    ours: milliseconds(ours.time),
    against: `${milliseconds(peer.time)}, the package's C++ solution`,
    ...atMost(1, ours.time / peer.time),
  };
}

export const packageRows = () => inScratchFolder((cwd) => [makingRow(cwd), solvingRow(cwd)]);
