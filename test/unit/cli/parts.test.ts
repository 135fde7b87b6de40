import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SAMPLE } from '../support/fixtures';
import { CLI, scratchFile, wsp } from '../support/run-wsp';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

describe('the parts that the command loads on demand', () => {
  it('are asked for by a copy of cli.js that lacks them', () => {
    const copy = scratchFile('alone.js', readFileSync(CLI));
    for (const args of [['--help'], ['check', '*.none']]) {
      const { status, stderr } = node(copy, ...args);
      assert.match(stderr, /^wsp: this needs the cli-\*\.js files beside cli\.js.*\n$/);
      assert.equal(status, 2);
    }
  });

  it('do not start it again when Node keeps the symlink that it was run through', () => {
    const input = scratchFile('linked.wsp', SAMPLE);
    const link = join(dirname(input), 'linked-dist');
    symlinkSync(dirname(CLI), link, 'junction');
    const args = ['coverage', input, '--json'];
    const { stdout } = node('--preserve-symlinks-main', join(link, 'cli.js'), ...args);
    assert.deepEqual(JSON.parse(stdout), JSON.parse(wsp(args).stdout));
  });
});
