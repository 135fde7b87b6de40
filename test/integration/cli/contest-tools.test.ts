import assert from 'node:assert/strict';
import { SAMPLE, SAMPLE_ANSWER } from '../../unit/support/fixtures';
import { scratchFile, wsp } from '../support/run-wsp';

describe('the contest commands', () => {
  before(() => scratchFile('sample.in', SAMPLE));
  const wrong = SAMPLE_ANSWER.replace('U 4 3', 'L 4 3');

  it('check --strict fails what check forgives', () => {
    const untidy = SAMPLE.replace('AGE', 'AGE ');
    assert.equal(wsp(['check', '-'], untidy).status, 0);
    assert.deepEqual(wsp(['check', '--strict', '-'], untidy), {
      status: 1,
      stdout: '',
      stderr: '<stdin>:20:4: error: Expected no trailing space; found a space. [not-strict]\n',
    });
  });

  it('judge exits 0 only for an accepted output', () => {
    assert.deepEqual(wsp(['judge', 'sample.in', '-'], SAMPLE_ANSWER), {
      status: 0,
      stdout: 'Accepted.\n',
      stderr: '',
    });
    const { status, stdout } = wsp(['judge', 'sample.in', '-'], wrong);
    assert.equal(status, 1);
    assert.match(stdout, /^<stdin>:3: puzzle 1: .+ \[direction\]\nWrong answer: 1 mistake\.\n$/);
  });

  it('judge --json gives the public fields alone', () => {
    const { verdict, mistakes } = JSON.parse(wsp(['judge', 'sample.in', '-', '--json'], wrong).stdout);
    assert.deepEqual(
      [verdict, mistakes.map(Object.keys)],
      ['wrong', [['puzzle', 'word', 'line', 'kind', 'message']]],
    );
  });

  it('judge refuses an input with errors', () => {
    const { status, stdout, stderr } = wsp(
      ['judge', '-', scratchFile('a.out', wrong)],
      SAMPLE.replace('AGE', 'AXE'),
    );
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /\[word-not-found\]\nwsp: Can't judge: <stdin> has errors/);
  });

  it('coverage counts all its files together', () => {
    const missed = (args, input = '') =>
      JSON.parse(wsp(['coverage', '--json', ...args], input).stdout).missed;
    const alone = missed(['sample.in']);
    assert.ok(alone.includes('wrap-R'));
    assert.ok(!missed(['sample.in', '-'], '1\n3 3\nABC\nDEF\nGHI\n1\nBCA\n').includes('wrap-R'));
  });

  it('generate --contest writes 24 valid puzzles, and names a seed that it chose', () => {
    const { stdout, stderr } = wsp(['generate', '--contest']);
    assert.deepEqual([stdout.split('\n')[0], wsp(['check', '--strict', '-'], stdout).status], ['24', 0]);
    assert.equal(wsp(['generate', '--contest', '--seed', /--seed (\d+)/.exec(stderr)[1]]).stdout, stdout);
  });

  it('generate --contest refuses what it would have to ignore', () => {
    for (const extra of [
      ['--size', '50x5'],
      ['--title', 'T'],
      ['--trap', 'decoy', '--count', '2'],
      ['sample.in'],
    ]) {
      assert.equal(wsp(['generate', '--contest', ...extra]).status, 2, extra.join(' '));
    }
  });
});
