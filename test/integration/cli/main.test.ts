import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { SAMPLE, SAMPLE_ANSWER } from '../../unit/support/fixtures';
import { CLI, scratchFile } from '../support/run-wsp';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

describe('cli.js', () => {
  it('solves, checks and shows its help when it is copied alone', () => {
    const copy = scratchFile('alone.js', readFileSync(CLI));
    const input = scratchFile('alone.wsp', SAMPLE);
    assert.equal(node(copy, 'solve', input).stdout, SAMPLE_ANSWER);
    assert.equal(node(copy, 'check', input).status, 0);
    assert.match(node(copy, '--help').stdout, /solve[^]*check[^]*other subcommands need cli-all\.js/);
  });
});
