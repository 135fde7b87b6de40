import assert from 'node:assert/strict';
import { analyse } from '../../../../src/language/analyse';
import { fixesFor } from '../../support/apply-fix';
import { expectProblems } from '../../support/expect-problems';

const counted = (...words) => `1\n4 5\nMOTHQ\nZAXIV\nWARPK\nBEEST\n${words.length}\n${words.join('\n')}\n`;
const codes = (text, options = {}) => analyse(text, options).problems.map(({ code }) => code);

describe("another judge's file", () => {
  it('has one problem, though it has small letters and a palindrome too', () => {
    expectProblems(`
      1
      4 5
      mothq
      zaxiv
      warpk
      beest
      4
      bee
      mars
      ^^^^ error other-rules: mars and oxp run diagonally, but the contest has no diagonals. This file may follow other rules.
      oxp
      ee
    `);
  });

  it('is fixed by directives, which keep wrap on only if a word needs it', () => {
    const [flat, wrapping] = [counted('MARS', 'BEE'), counted('MARS', 'HQMO')];
    assert.deepEqual(fixesFor(flat, 'other-rules'), {
      'Set @directions all and @wrap off': `@directions all\n@wrap off\n${flat}`,
    });
    assert.deepEqual(fixesFor(wrapping, 'other-rules'), {
      'Set @directions all': `@directions all\n${wrapping}`,
    });
    for (const text of [flat, wrapping])
      assert.deepEqual(codes(Object.values(fixesFor(text, 'other-rules'))[0]), [], text);
  });

  it('is not suspected if a word is nowhere, or if the rules were asked for', () => {
    assert.deepEqual(codes(counted('MARS', 'JUNGLE')), ['word-not-found', 'word-not-found']);
    assert.deepEqual(codes(counted('MARS'), { strict: true }), ['word-not-found']);
    assert.deepEqual(codes(counted('MARS'), { directions: ['R', 'D', 'L', 'U'] }), ['word-not-found']);
  });
});
