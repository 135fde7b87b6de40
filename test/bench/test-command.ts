import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../../scripts/build';
import { DIST } from '../../scripts/paths';
import { contestPuzzles, usualPuzzleCount } from '../../src/contest/test-data';
import { DEFAULT_CONTEST } from '../../src/core/contest';
import { writeContest } from '../../src/format/layouts/contest/layout';
import { RIGHT_PYTHON, WRONG_PYTHON } from '../unit/support/solution-files';
import { interleave } from './measure';
import { atMost, milliseconds } from './rows';

const FILES = 100;
const CLASS = { students: 20, tests: 10 };

/** Past any version manager's slow wrapper, which would flatter us. */
function runIn(cwd, program, ...args) {
  const python = execFileSync('python3', ['-c', 'import os, sys; print(os.path.dirname(sys.executable))']);
  const env = { PATH: `${String(python).trim()}:/usr/bin:/bin` };
  return () => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** `count` files of random puzzles, without those at the start of generated data that are aimed at bugs. */
function writeInputs(folder, count, puzzlesEach) {
  mkdirSync(folder);
  const usual = usualPuzzleCount(DEFAULT_CONTEST);
  const puzzles = contestPuzzles({ count: usual + count * puzzlesEach, seed: 1 }).slice(usual);
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, `${index}.in`), writeContest(puzzles.splice(0, puzzlesEach)));
}

function oneSolutionRows(cwd) {
  writeInputs(join(cwd, 'small'), FILES, 1);
  writeFileSync(join(cwd, 'right.py'), RIGHT_PYTHON);
  const test = [process.execPath, join(DIST, 'cli.js'), 'test', 'small', '--solution', 'right.py'];
  const [loop, ...ours] = interleave([
    runIn(cwd, 'sh', '-c', 'for file in small/*.in; do python3 right.py < "$file"; done'),
    runIn(cwd, ...test),
    runIn(cwd, ...test, '--jobs', '1'),
  ]);
  return ours.map(({ time, result }, index) => {
    assert.match(result, /100 of 100 tests passed/);
    return {
      workload: ['`wsp test` on 100 small files, in Python', 'the same, with `--jobs 1`'][index],
      ours: milliseconds(time),
      against: `${milliseconds(loop.time)}, a shell loop`,
      ...atMost(1.5, time / loop.time),
    };
  });
}

/** A quarter of the class has a bug, so that finding the pattern is timed too. */
function classRow(cwd) {
  const { students, tests } = CLASS;
  writeInputs(join(cwd, 'data'), tests, 10);
  mkdirSync(join(cwd, 'class'));
  for (let student = 0; student < students; student++)
    writeFileSync(join(cwd, 'class', `${student}.py`), student % 4 === 0 ? WRONG_PYTHON : RIGHT_PYTHON);
  const jobs = Math.min(availableParallelism(), 4);
  const pairs = 'for program in class/*; do for input in data/*; do echo $program $input; done; done';
  const [loop, ours] = interleave([
    runIn(cwd, 'sh', '-c', `${pairs} | xargs -n 2 -P ${jobs} sh -c 'exec python3 "$0" < "$1"'`),
    runIn(
      cwd,
      'sh',
      '-c',
      '"$0" "$1" test data --solution class || true',
      process.execPath,
      join(DIST, 'cli.js'),
    ),
  ]);
  assert.match(ours.result, /15 of 20 solutions passed every test/);
  return {
    workload: `a class of ${students} on ${tests} tests`,
    ours: milliseconds(ours.time),
    against: `${milliseconds(loop.time)}, only running them`,
    ...atMost(1.2, ours.time / loop.time),
  };
}

export async function inScratchFolder(rowsOf) {
  await build();
  const cwd = mkdtempSync(join(tmpdir(), 'wsp-bench-'));
  try {
    return [rowsOf(cwd)].flat();
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const testCommandRows = () => inScratchFolder(oneSolutionRows);
export const classRows = () => inScratchFolder(classRow);
