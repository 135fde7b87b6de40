import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { writeGenerated } from '../../../src/format/edits/generated';
import { FRUIT, made } from '../support/generating';
import { scratchFile, wsp } from '../support/run-wsp';

describe('wsp generate', () => {
  const list = FRUIT.join('\n');

  it('passes every flag on, and keeps notes out of the puzzle', () => {
    scratchFile('block.txt', 'ea, le');
    const flags =
      '--size 9x12 --seed 3 --count 2 --title Fruit --message Yum --block block.txt --directions R,D --wrap on';
    const { puzzles } = made(FRUIT, {
      size: { rows: 9, columns: 12 },
      seed: 3,
      count: 2,
      title: 'Fruit',
      message: 'Yum',
      blocked: ['ea', 'le'],
      rules: { directions: ['R', 'D'], wrap: true },
    });
    assert.deepEqual(wsp(['generate', '-', ...flags.split(' ')], `${list}\nPLUM`), {
      status: 0,
      stdout: writeGenerated(puzzles),
      stderr: 'wsp: note: "plum" is in the list more than once, and is kept once.\n',
    });
  });

  it('chooses a seed that makes the same puzzle again', () => {
    const { stdout } = wsp(['generate', '-'], list);
    assert.equal(wsp(['generate', '-', '--seed', /seed (\d+)/.exec(stdout)[1]], list).stdout, stdout);
  });

  it('exits 1 and keeps the output file when the list is invalid or does not fit', () => {
    const kept = scratchFile('kept.wsp', 'keep me');
    for (const [words, message] of [
      ['cat\nb4t', /^<stdin>:2:2: error: .*not-a-letter/],
      ['elephant', /"elephant".*8×8/],
    ]) {
      const { status, stderr } = wsp(['generate', '-', '--size', '4', '-o', kept], words);
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
    assert.equal(readFileSync(kept, 'utf8'), 'keep me');
  });

  it('exits 2 on wrong usage', () => {
    for (const args of [[], ['-', '--size', '0x4'], ['-', '--block', '-'], ['-', '--layout', 'dash']]) {
      assert.equal(wsp(['generate', ...args], list).status, 2);
    }
  });
});
