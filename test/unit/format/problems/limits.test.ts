import assert from 'node:assert/strict';
import { LIMITS } from '../../../../src/format/problems/limits';
import { parse } from '../../../../src/format/parse';

describe('the limit on puzzles', () => {
  const count = LIMITS.puzzles + 1;
  for (const [layout, text] of Object.entries({
    plain: `${'AB\n---\n'.repeat(count - 1)}AB\n`,
    contest: `${count}\n${'1 2\nAB\n0\n'.repeat(count)}`,
  })) {
    it(`gives one error for a ${layout} file`, () => {
      const messages = parse(text).problems.map(({ code, message }) => `${code}: ${message}`);
      assert.deepEqual(messages, ['too-large: This file has 300,001 puzzles; the limit is 300,000.']);
    });
  }
});

describe("the limit on a file's words", () => {
  it('gives one error for lists that are each within their own limit', () => {
    const puzzle = `abc-def\n${'ab,'.repeat(LIMITS.fileWords / 5)}ab\n`;
    const messages = parse(Array(5).fill(puzzle).join('---\n')).problems.map(({ message }) => message);
    assert.deepEqual(messages, ['This file has 4,000,005 words; the limit is 4,000,000.']);
  });
});

describe('the limits on one plain puzzle', () => {
  for (const [what, make] of Object.entries({
    'small blocks': () => 'AB\nCDE\n\n'.repeat(1_300_000),
    'words on one line': () => `A B\nC D\n\n${'ab,'.repeat(LIMITS.listWords + 9)}`,
  })) {
    it(`gives one error for too many ${what}`, () => {
      assert.deepEqual(
        parse(make()).problems.map(({ code }) => code),
        ['too-large'],
      );
    });
  }
});
