import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../support/fixtures';
import { CLI, scratchFile, scratchFolder, wsp } from '../support/run-wsp';

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

describe('a file that the command writes', () => {
  for (const args of ['solve big.in -o big.ans', 'answers big.in', 'check --strict --fix big.in']) {
    it(`is left as it was when the disk takes only part of it: wsp ${args}`, () => {
      const input = wsp(['generate', '--contest', '--count', '50', '--seed', '1']).stdout;
      const files = { 'big.in': input.replaceAll('\n', '\r\n'), 'big.ans': 'kept\n' };
      const cwd = scratchFolder(args, files);
      const limited = ['-c', `ulimit -f 2; exec "$@" ${args}`, 'sh', process.execPath, CLI];
      const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
      assert.match(stderr, /Can't write big\.\w+: the file has reached the largest size allowed/);
      assert.deepEqual([status, filesIn(cwd)], [2, files]);
    });
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    it(`is finished, and the run stops, when ${signal} comes in the middle of it`, () => {
      const interrupter = scratchFile(
        'interrupter.js',
        `const fs = require('node:fs'), { renameSync } = fs;
        fs.renameSync = (...paths) => (process.kill(process.pid, '${signal}'), renameSync(...paths));`,
      );
      const inputs = Object.fromEntries([...'abcde'].map((name) => [`${name}.in`, SAMPLE]));
      const cwd = scratchFolder(signal, inputs);
      const result = spawnSync(process.execPath, ['-r', interrupter, CLI, 'answers', '.'], { cwd });
      const written = Object.entries(filesIn(cwd)).filter(([name]) => !(name in inputs));
      assert.equal(result.signal, signal);
      assert.deepEqual(written[0], ['a.ans', SAMPLE_ANSWER]);
      // Node may look for signals only after the next file.
      assert.match(written.map(([name]) => name).join(), /^a\.ans(,b\.ans)?$/);
    });
  }

  it('keeps its permissions', () => {
    const path = scratchFile('shared.txt', '');
    chmodSync(path, 0o660);
    const { mode } = statSync(path);
    wsp(['solve', '-', '-o', path], SAMPLE);
    assert.deepEqual([statSync(path).mode, readFileSync(path, 'utf8')], [mode, SAMPLE_ANSWER]);
  });
});
