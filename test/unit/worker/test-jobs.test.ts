import assert from 'node:assert/strict';
import { blamedLine, gistOfErrors } from '../../../src/contest/run/test-result';
import { prepareTest, reportTest } from '../../../src/worker/test-jobs';

const PUZZLE = '3 3\nABC\nDEF\nGHI\n1\nCAB\n';
const text = `2\n${PUZZLE.replace('CAB', 'CAX')}${PUZZLE}`;

describe('a test in the editor', () => {
  it('runs one valid puzzle of a file with errors, but not the whole file or the broken one', () => {
    assert.deepEqual(prepareTest({ text, index: 1 }), { input: `1\n${PUZZLE}`, words: 1 });
    assert.deepEqual([prepareTest({ text }).line, prepareTest({ text, index: 0 }).line], [6, 6]);
  });

  it("places a mistake at its word, with the puzzle's number in the file", () => {
    const execution = { end: 'finished', output: 'Word search puzzle #1:\r\nL 1 3 CAB\r\n' };
    const { mistakes, difference } = reportTest({ text, index: 1, execution, tokens: true });
    assert.deepEqual(
      mistakes.map(({ puzzle, start, kind }) => [puzzle, start.line, kind]),
      [[2, 12, 'direction']],
    );
    assert.deepEqual(difference, {
      expected: 'Word search puzzle #1:\nR 1 3 CAB\n\n',
      actual: 'Word search puzzle #1:\nL 1 3 CAB\n',
    });
  });

  it('finds the line that a compiler or a stack trace blames, and its reason', () => {
    const python = 'File "/a/s.py", line 20, in <module>\nFile "/a/s.py", line 7, in find\nIndexError';
    const compiler = "/a/s.cpp: In function 'main':\n/a/s.cpp:3:5: error: oops\n/a/s.cpp:9:1: error: more";
    assert.deepEqual([python, compiler, 'debug'].map(gistOfErrors), ['IndexError', 'error: oops', '']);
    assert.deepEqual(
      [blamedLine(python, 's.py'), blamedLine(compiler, 's.cpp'), blamedLine('', 's.c')],
      [6, 2, undefined],
    );
  });
});
