import assert from 'node:assert/strict';
import { readShape } from '../../../src/format/shape-file';

describe('a drawn shape', () => {
  for (const [form, text] of [
    ['dots', '.#.\n###\n#..'],
    ['spaced dots, with a byte order mark and CRLF', '\ufeff. # .\r\n# # #\r\n# . .\r\n'],
    ['an indent, trailing spaces and blank lines', '\n  .#.  \n\n  ###\n  #..\n\n'],
    ['spaces for none', '   #\n  ###\n  #\n'],
    ['spaces for none, spaced', '  #\n# # #\n#\n'],
  ]) {
    it(`reads with ${form}`, () => {
      assert.deepEqual(readShape(text), { rows: 3, columns: 3, cells: '.#.####..' });
    });
  }

  for (const [text, line, mistake] of [
    ['###\n\n#x#\n', 3, /found "x"/],
    ['.#.\n##\n', 2, /Expected 3 marks, as in the first row; found 2/],
    ['...\n', 1, /no cell/],
    ['', 1, /no cell/],
  ]) {
    it(`names the mistake in ${JSON.stringify(text)}`, () => {
      assert.equal(readShape(text).line, line);
      assert.match(readShape(text).mistake, mistake);
    });
  }
});
