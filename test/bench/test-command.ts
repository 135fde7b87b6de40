import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../../scripts/build';
import { DIST } from '../../scripts/paths';
import { contestPuzzles } from '../../src/contest/test-data';
import { writeContest } from '../../src/format/layouts/contest/write-contest';
import { RIGHT_PYTHON } from '../unit/support/solution-files';
import { interleave } from './measure';
import { atMost, milliseconds } from './rows';

const FILES = 100;

export async function testCommandRows() {
  await build();
  const cwd = mkdtempSync(join(tmpdir(), 'wsp-bench-'));
  try {
    for (const [index, puzzle] of contestPuzzles({ count: 10 + FILES, seed: 1 })
      .slice(10)
      .entries()) {
      writeFileSync(join(cwd, `${index}.in`), writeContest([puzzle]));
    }
    writeFileSync(join(cwd, 'right.py'), RIGHT_PYTHON);
    // Past any version manager's slow wrapper, which would flatter us.
    const folder = execFileSync('python3', ['-c', 'import os, sys; print(os.path.dirname(sys.executable))']);
    const options = { cwd, encoding: 'utf8', env: { PATH: `${String(folder).trim()}:/usr/bin:/bin` } };
    const test = [join(DIST, 'cli.js'), 'test', '.', '--solution', 'right.py'];
    const [loop, ...ours] = interleave([
      () => execFileSync('sh', ['-c', 'for file in *.in; do python3 right.py < "$file"; done'], options),
      () => execFileSync(process.execPath, test, options),
      () => execFileSync(process.execPath, [...test, '--jobs', '1'], options),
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
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
