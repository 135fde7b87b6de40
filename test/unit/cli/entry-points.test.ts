import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../support/fixtures';
import { CLI, scratchFile, wsp } from '../support/run-wsp';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

describe('cli.js', () => {
  it('solves, checks and shows its help when it is copied alone', () => {
    const copy = scratchFile('alone.js', readFileSync(CLI));
    const input = scratchFile('alone.wsp', SAMPLE);
    assert.equal(node(copy, 'solve', input).stdout, SAMPLE_ANSWER);
    assert.equal(node(copy, 'check', input).status, 0);
    assert.match(node(copy, '--help').stdout, /solve[^]*check[^]*other subcommands need cli-all\.js/);
  });

  it('runs once when Node keeps the symlink that it was run through', () => {
    const input = scratchFile('linked.wsp', SAMPLE);
    const link = join(dirname(input), 'linked-dist');
    symlinkSync(dirname(CLI), link, 'junction');
    const args = ['coverage', input, '--json'];
    const { stdout } = node('--preserve-symlinks-main', join(link, 'cli.js'), ...args);
    assert.deepEqual(JSON.parse(stdout), JSON.parse(wsp(args).stdout));
  });
});
