import assert from 'node:assert/strict';
import { LIMITS } from '../../../../src/format/problems/limits';
import { parse } from '../../../../src/format/parse';

const problemsIn = (text) => parse(text).problems.map(({ code, message }) => `${code}: ${message}`);

describe('a file past a limit', () => {
  // Files that reach the real limits take half a minute to read.
  const real = { ...LIMITS };
  before(() => Object.assign(LIMITS, { puzzles: 3000, listWords: 1000, fileWords: 4000 }));
  after(() => Object.assign(LIMITS, real));

  for (const [layout, text] of Object.entries({
    plain: `${'AB\n---\n'.repeat(3000)}AB\n`,
    contest: `3001\n${'1 2\nAB\n0\n'.repeat(3001)}`,
  })) {
    it(`has one error for too many puzzles in the ${layout} layout`, () =>
      assert.deepEqual(problemsIn(text), ['too-large: This file has 3,001 puzzles; the limit is 3,000.']));
  }

  it('has one error for lists that are each within their own limit', () => {
    const puzzle = `abc-def\n${'ab,'.repeat(800)}ab\n`;
    assert.deepEqual(problemsIn(Array(5).fill(puzzle).join('---\n')), [
      'too-large: This file has 4,005 words; the limit is 4,000.',
    ]);
  });

  it('has one error for too many words on one line', () =>
    assert.match(problemsIn(`A B\nC D\n\n${'ab,'.repeat(1009)}`).join('\n'), /^too-large: .*1,000\b.*$/));
});

describe('a plain puzzle of a million small blocks', () => {
  it('has one error', () =>
    assert.match(problemsIn('AB\nCDE\n\n'.repeat(1_300_000)).join('\n'), /^too-large: .*$/));
});
