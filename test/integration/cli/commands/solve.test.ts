import assert from 'node:assert/strict';
import { scratchFile, wsp } from '../../support/run-wsp';

describe('wsp solve --words', () => {
  it("finds a second file's words after the puzzle's own, and names that file in their problems", () => {
    scratchFile('pets.txt', '\ufeffdog\r\nd+g\r\n');
    const { status, stdout, stderr } = wsp(['solve', '-', '--words', 'pets.txt'], 'CAT\nDOG\n\ncat');
    assert.equal(status, 1);
    assert.match(stdout, /^cat\ndog\nFound cat at \(0,0\)-\(0,2\)\nFound dog at \(1,0\)-\(1,2\)\n/);
    assert.equal(stderr, 'pets.txt:2:2: error: Expected a letter; found "+". [not-a-letter]\n');
  });

  it('is suggested when a grid has no list', () => {
    assert.deepEqual(wsp(['solve', '-'], 'C A T\nD O G\n'), {
      status: 0,
      stdout: 'cat\ndog\n',
      stderr:
        'wsp: note: No words are listed. Name a list with --words, or search a dictionary with wsp find.\n',
    });
  });

  it('refuses to read both files from standard input', () => {
    assert.equal(wsp(['solve', '-', '--words', '-']).status, 2);
  });
});
