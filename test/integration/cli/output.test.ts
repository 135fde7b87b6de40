import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { text as textOf } from 'node:stream/consumers';
import { SAMPLE, SAMPLE_ANSWER } from '../../unit/support/fixtures';
import { CLI, scratchFile, wsp } from '../support/run-wsp';

/** Runs the command with a file, opened with these flags, as its standard output. */
function wspInto(path, flags, args) {
  const descriptor = openSync(path, flags);
  const result = spawnSync(process.execPath, [CLI, ...args], {
    input: SAMPLE,
    stdio: ['pipe', descriptor, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(descriptor);
  return result;
}

describe("the command's output", () => {
  it('is added to a log that is already its standard output', () => {
    const log = scratchFile('log.txt', 'kept\n');
    wspInto(log, 'a', ['solve', '-', '-o', log]);
    assert.equal(readFileSync(log, 'utf8'), `kept\n${SAMPLE_ANSWER}`);
  });

  it('fails with exit 2 when it cannot be written', () => {
    const { status, stderr } = wspInto(scratchFile('locked.txt', ''), 'r', ['solve', '-']);
    assert.deepEqual([status, /^wsp: Can't write the output/.test(stderr)], [2, true]);
  });

  describe('when it is larger than a pipe', () => {
    const rows = Array(1000).fill('QZ'.repeat(500)).join('\n');
    const solveLarge = () =>
      spawn(process.execPath, [CLI, 'solve', scratchFile('large.wsp', rows), '--layout', 'plain']);

    it('arrives whole', async () => {
      assert.ok((await textOf(solveLarge().stdout)) === `${rows.toLowerCase()}\n`);
    });

    it('may be cut short by its reader, as by `head`', async () => {
      const command = solveLarge();
      command.stdout.once('data', () => command.stdout.destroy());
      const [messages, [status]] = await Promise.all([textOf(command.stderr), once(command, 'exit')]);
      assert.equal(status, 0);
      assert.match(messages, /^wsp: note: No words are listed\..*\n$/);
    });
  });

  it('doubts a word that is not found in a grid with the wrong number of rows', () => {
    const solve = (word) => wsp(['solve', '-'], `1\n4 3\nCAT\nDEF\nGHI\n1\n${word}\n`);
    assert.match(solve('DOG').stdout, /^NOT FOUND DOG$/m);
    assert.match(solve('DOG').stderr, /note: In puzzle 1, a word that is not found may be there/);
    assert.doesNotMatch(solve('CAT').stderr, /note/);
  });

  it("spells out control characters from a file or an argument, and keeps JSON's meaning", () => {
    const text = '@title a\x1b[2J\x9bb\nC A T\nD O G\nP I G\n\ncat\nd\x07og\n';
    const [json, ...others] = [
      ['solve', '-', '--json'],
      ['solve', '-'],
      ['export', '-', '--to', 'dash'],
      ['solve', '\x1b[2J'],
      ['\x1b[2J'],
    ].map((args) => wsp(args, text));
    for (const { stdout, stderr } of [json, ...others]) assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
    assert.equal(JSON.parse(json.stdout).puzzles[0].title, 'a\x1b[2J\x9bb');
  });

  it('is a quick refusal when puzzles times words are too many', () => {
    const words = scratchFile('many.txt', 'abc\n'.repeat(30_000));
    const { status, stderr } = wsp(
      ['solve', '-', '--words', words],
      Array(101).fill('A B C\nD E F\n').join('---\n'),
    );
    assert.deepEqual([status, /3,030,000 words in all.*too-large/.test(stderr)], [1, true]);
  });

  it('of find has a total, and scores when they are asked for', () => {
    const dictionary = scratchFile('scores.txt', 'cat,5\ndog,1.5\n');
    const { stdout, stderr } = wsp(
      ['find', '-', '--min', '3', '--dictionary', dictionary, '--scores'],
      'C A T\nD O G\n',
    );
    assert.equal(stdout, 'cat from (0,0) to (0,2): 5 points\ndog from (1,0) to (1,2): 1.5 points\n');
    assert.equal(stderr, '2 words, 6.5 points.\n');
  });
});
