import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SAMPLE } from '../support/fixtures';
import { scratchFile, wsp } from '../support/run-wsp';

describe('wsp solve --words', () => {
  it("finds a second file's words after the puzzle's own, and names that file in their problems", () => {
    scratchFile('pets.txt', '\ufeffdog\r\nd+g\r\n');
    const { status, stdout, stderr } = wsp(['solve', '-', '--words', 'pets.txt'], 'CAT\nDOG\n\ncat');
    assert.equal(status, 1);
    assert.match(stdout, /^cat\ndog\nFound cat at \(0,0\)-\(0,2\)\nFound dog at \(1,0\)-\(1,2\)\n/);
    assert.equal(stderr, 'pets.txt:2:2: error: Expected a letter; found "+". [not-a-letter]\n');
  });

  it('refuses to read both files from standard input', () => {
    assert.equal(wsp(['solve', '-', '--words', '-']).status, 2);
  });
});

describe('wsp export to a layout', () => {
  it('takes a contest file to plain and back', () => {
    const plain = wsp(['export', '-', '--to', 'plain'], SAMPLE).stdout;
    assert.equal(wsp(['export', '-', '--to', 'contest'], plain).stdout, SAMPLE);
  });

  it('gives the reason for a refusal, and keeps the output file', () => {
    const kept = scratchFile('kept.wsp', 'old');
    const { status, stderr } = wsp(['export', '-', '--to', 'dash', '-o', kept], 'C A T');
    assert.deepEqual([status, readFileSync(kept, 'utf8')], [1, 'old']);
    assert.match(stderr, /Puzzle 1 has one row/);
  });
});
